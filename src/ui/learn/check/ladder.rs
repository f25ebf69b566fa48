use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use crate::game::Deal;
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
    let rung = |RungStatus { skill, state, .. }: &RungStatus| {
        let (mark, said) = match state {
            RungState::Passed => ("✓", say!(lang, "通过", "passed")),
            RungState::Failed => ("✗", say!(lang, "没通过", "failed")),
            RungState::Untried => ("", say!(lang, "还没试", "not tried")),
        };
        html! {
            <span data-rung={skill.key()} data-state={state.key()}>
                <span class="tick" role="img" aria-label={said}>{ mark }</span>{ skill.name(lang) }
            </span>
        }
    };
    // Rungs that share a deal are climbed together.
    let deals = rungs.iter().map(|rung| &rung.deal).unique();
    let button = |deal: &Deal| {
        html! {
            <button aria-current={(*deal == written.deal).then_some("step")} onclick={send.click(Action::Climb(deal.clone()))}>
                { for rungs.iter().filter(|rung| rung.deal == *deal).map(rung) }
            </button>
        }
    };
    html! {
        <section class="panel">
            <div class="row spread">
                <h2>{ say!(lang, "闯关：通过 {passed} / {}", "The ladder: {passed} of {} passed", rungs.len()) }</h2>
                if can_undo {
                    <button class="soft" onclick={send.click(CheckAction::UndoStartAgain)}>{ say!(lang, "撤销重新开始", "Undo the new start") }</button>
                }
                if started {
                    <button class="quiet" onclick={send.click(CheckAction::StartAgain)}>{ say!(lang, "重新开始", "Start again") }</button>
                }
            </div>
            <p class="note">
                { say!(lang, "每一关考一件事，一副牌有时能过两关。多数错误在前两关就会现形。", "Each rung tests one thing, and a deal may pass two. Most faults show on the first two.") }
            </p>
            <div class="ladder" data-testid="ladder">{ for deals.map(button) }</div>
            <Menu<usize> name="ladder-cards" label={say!(lang, "程序每人读入", "Each hand has")} {choices} chosen={program.cards} {onchoose} />
        </section>
    }
}
