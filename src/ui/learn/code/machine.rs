use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::commentary::{comment_on, why_it_stops};
use super::memory_view::MemoryView;
use crate::game::{History, Player};
use crate::keyed::Keyed;
use crate::language::say;
use crate::lesson::{Cell, Line, Listing, Memory, Syntax, tokens};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, Code, CodeAction, Game};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub listing: Listing,
    pub code: Code,
    pub game: Rc<Game>,
    pub history: Rc<History>,
    /// Is given the element that holds the listing's text.
    pub source: NodeRef,
}

/// The listing, its memory and the buttons that step it, in no more than one screen.
#[component]
pub fn Machine(&Props { ref listing, code, ref game, ref history, ref source }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let deal = &game.written.deal;
    let (number, steps) = code.lines_run(game);
    let mut memory = Memory::after(history, number.saturating_sub(1));
    let changed = steps.iter().fold(Cell::Nothing, |_, &step| memory.run(step));
    let last = steps.last().copied();
    let is_over = game.result().is_some() && last.is_some_and(|step| matches!(step.line, Line::TestEmpty(_)));
    let is_done = game.result().is_some() && code.has_finished_turn(game);
    let said = match (last, why_it_stops(&history.ending, lang)) {
        (_, Some(why)) if is_over => why,
        (Some(step), _) => say!(lang, "*第 {number} 手*：{}", "*Turn {number}*: {}", comment_on(step, &memory, lang)),
        (None, _) => say!(
            lang,
            "牌已经读进两个队列。点“下一行”开始。",
            "The deal has been read into the queues. Press Next line."
        ),
    };
    let line = listing.place(last.map_or(Line::CallPlay(Player::A), |step| step.line));

    let frame = use_node_ref();
    use_effect({
        let frame = frame.clone();
        move || {
            let Some(frame) = frame.cast::<Element>() else { return };
            follow(&frame, "#listing", &format!("#listing > :nth-child({})", line + 1));
            follow(&frame, ".memory", ".changed");
        }
    });
    html! {
        <div id={Anchor::Machine} ref={frame}>
            <ListingView text={listing.text.clone()} lit={last.map(|_| line)} frame={source} />
            <MemoryView {memory} {changed} ring={code.ring.then(|| Listing::ring_slots(deal))} high={deal.has_high_cards()} />
            <div class="stepping">
                <p class="said" role={(!game.playing).then_some("status")} data-testid="line-says">{ rich(&said) }</p>
                <button data-testid="line-back" onclick={send.click(CodeAction::LineBack)}>{ say!(lang, "上一行", "Line back") }</button>
                <button class={(!is_done).then_some("primary")} data-testid="line-forward" onclick={send.click(CodeAction::LineForward)}>
                    { say!(lang, "下一行", "Next line") }
                </button>
            </div>
        </div>
    }
}

/// Scrolls a pane, and nothing else, until a part of it is well in sight. Both are named by selectors.
fn follow(frame: &Element, pane: &str, part: &str) {
    let find = |selector| frame.query_selector(selector).ok().flatten();
    let Some((pane, part)) = find(pane).zip(find(part)) else { return };
    let window = pane.get_bounding_client_rect();
    let part = part.get_bounding_client_rect();
    if part.top() < window.top() + part.height() || part.bottom() > window.bottom() - part.height() {
        pane.set_scroll_top(pane.scroll_top() + (part.top() - window.top() - window.height() / 3.0) as i32);
    }
}

#[derive(Properties, PartialEq)]
struct ListingProps {
    text: AttrValue,
    /// The line that has just run.
    lit: Option<usize>,
    frame: NodeRef,
}

/// The line numbers come from the styles, so they are never copied.
#[component]
fn ListingView(&ListingProps { ref text, lit, ref frame }: &ListingProps) -> Html {
    let lines = use_memo(text.clone(), |text| Vec::from_iter(text.lines().map(coloured)));
    html! {
        <pre id="listing" ref={frame} class="code" tabindex="0" data-testid="listing">
            for (index, text) in lines.iter().enumerate() {
                <span aria-current={(lit == Some(index)).then_some("step")}>{ text.clone() }{ "\n" }</span>
            }
        </pre>
    }
}

fn coloured(line: &str) -> Html {
    let run = |tokens: &[(Syntax, &str)]| {
        let text: String = tokens.iter().map(|&(_, text)| text).collect();
        match tokens[0].0 {
            Syntax::Plain => text.into(),
            syntax => html! { <span class={syntax.key()}>{ text }</span> },
        }
    };
    tokens(line).chunk_by(|(one, _), (other, _)| one == other).map(run).collect()
}
