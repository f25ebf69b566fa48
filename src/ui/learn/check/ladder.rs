use std::rc::Rc;

use yew::prelude::*;

use crate::grading::{RungState, RungStatus};
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::WrittenDeal;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, CheckAction, ProgramSettings};
use crate::ui::widgets::{Choice, Menu};

/// The hand sizes on offer.
const SIZES: [usize; 9] = [4, 5, 6, 7, 8, 9, 10, 13, 26];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rungs: Vec<RungStatus>,
    pub written: Rc<WrittenDeal>,
    pub program: ProgramSettings,
    /// Whether anything has been pasted yet.
    pub started: bool,
    /// Whether "Start again" has removed something.
    pub can_undo: bool,
}

/// The checklist of skills. Each is a short deal.
#[component]
pub fn Ladder(&Props { ref rungs, ref written, program, started, can_undo }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let passed = rungs.iter().filter(|rung| rung.state == RungState::Passed).count();
    let choices = Vec::from(SIZES.map(|cards| Choice::new(cards, cards.to_string(), lang.cards(cards))));
    let onchoose = send.with(move |cards| CheckAction::Program(ProgramSettings { cards, ..program }));
    let rung = |(number, RungStatus { skill, state, deal }): (u32, &RungStatus)| {
        let (mark, said) = match state {
            RungState::Passed => ("✓", say!(lang, "通过", "passed")),
            RungState::Failed => ("✗", say!(lang, "没通过", "failed")),
            RungState::Untried => ("", say!(lang, "还没试", "not tried")),
        };
        html! {
            <button data-rung={skill.key()} data-state={state.key()} aria-current={(*deal == written.deal).then_some("step")}
                onclick={send.click(Action::Climb(deal.clone()))}>
                <span class="tick" role="img" aria-label={said}>{ mark }</span>{ format!("{number}. {}", skill.name(lang)) }
            </button>
        }
    };
    html! {
        <section class="panel">
            <div class="row spread">
                <h2>{ say!(lang, "闯关：通过 {passed} / {}", "The ladder: {passed} of {} passed", rungs.len()) }</h2>
                if can_undo {
                    <button class="soft" onclick={send.click(CheckAction::UndoStartAgain)}>{ say!(lang, "恢复进度", "Bring my ticks back") }</button>
                }
                if started {
                    <button class="quiet" onclick={send.click(CheckAction::StartAgain)}>{ say!(lang, "重新开始", "Start again") }</button>
                }
            </div>
            <p class="note">
                { say!(lang, "从第 1 关开始，每关检查一种情况。", "Start at rung 1. Each checks one case.") }
            </p>
            <div class="ladder" data-testid="ladder">{ for (1..).zip(rungs).map(rung) }</div>
            <Menu<usize> name="ladder-cards" label={say!(lang, "程序每人读入", "Each hand has")} {choices} chosen={program.cards} {onchoose} />
        </section>
    }
}
