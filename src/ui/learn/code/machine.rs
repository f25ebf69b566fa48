use std::rc::Rc;

use yew::prelude::*;

use super::commentary::{comment_on, why_it_stops};
use super::listing_view::ListingView;
use crate::game::History;
use crate::language::say;
use crate::lesson::{Change, Line, Listing, Memory, next_run};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::learn::memory::{MemoryView, Stepper};
use crate::ui::state::{Anchor, Code, CodeAction, Game};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub listing: Listing,
    pub code: Code,
    pub game: Rc<Game>,
    pub history: Rc<History>,
    /// Is given the element that holds the listing's text.
    pub source: NodeRef,
}

/// Where the learner asks the listing to run to.
#[derive(Clone, Copy)]
enum Goal {
    /// The index of a line of the text.
    Place(usize),
    Capture,
}

/// The listing, its memory and the buttons that step it, in no more than one screen.
#[component]
pub fn Machine(&Props { ref listing, code, ref game, ref history, ref source }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let (number, steps) = code.lines_run(game);
    let mut memory = Memory::after(history, number.saturating_sub(1));
    let change = steps.iter().fold(Change::Nothing, |_, &step| memory.run(step));
    let last = steps.last().copied();
    let is_over = game.result().is_some() && last.is_some_and(|step| matches!(step.line, Line::TestEmpty(_)));
    let is_done = game.result().is_some() && code.has_finished_turn(game);
    let says = match (last, why_it_stops(&history.ending, lang)) {
        (_, Some(why)) if is_over => why,
        (Some(step), _) => say!(lang, "*第 {number} 手*：{}", "*Turn {number}*: {}", comment_on(step, &memory, lang)),
        (None, _) => say!(
            lang,
            "牌已经读进两个队列。点“下一行”开始，或者点一行代码直接运行到那里。",
            "The deal is in the queues. Press Next line, or tap a line to run to it."
        ),
    };
    let run_to = Callback::from({
        let history = Rc::clone(history);
        let listing = listing.clone();
        let send = send.clone();
        let may_end = !game.hiding();
        move |goal| {
            let found = next_run(&history, number, steps.len(), may_end, |line| match goal {
                Goal::Place(place) => listing.place(line) == place,
                Goal::Capture => line == Line::EnqueueCard,
            });
            match (found, goal) {
                (Some((turn, lines_run)), _) => send.emit(CodeAction::RunTo { turn, lines_run }),
                (None, Goal::Place(_)) => {
                    browser::toast(&say!(lang, "接下来不会停在这一行", "The next turns do not stop on this line"))
                }
                (None, Goal::Capture) => browser::toast(&say!(lang, "后面没有收牌了", "There are no more captures")),
            }
        }
    });
    html! {
        <div id={Anchor::Machine}>
            <ListingView text={listing.text.clone()} lit={last.map(|step| listing.place(step.line))}
                start={listing.place(Line::FIRST)} frame={source} ontap={run_to.reform(Goal::Place)} />
            <MemoryView picture={memory.whole_picture(change, &game.written.deal, code.ring)}>
                if !memory.output.is_empty() {
                    <div class="printed" tabindex="0">
                        <pre data-testid="printed" class={(change == Change::Output).then_some("changed")}>{ &memory.output }</pre>
                    </div>
                }
            </MemoryView>
            <Stepper {says} is_playing={game.playing} leads={!is_done} onback={send.with(|()| CodeAction::LineBack)}
                onforward={send.with(|()| CodeAction::LineForward)}>
                <button class="soft" data-testid="next-capture" onclick={run_to.reform(|_| Goal::Capture)}>
                    { say!(lang, "下次收牌", "Next capture") }
                </button>
            </Stepper>
        </div>
    }
}
