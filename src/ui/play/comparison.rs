use std::rc::Rc;

use yew::prelude::*;

use crate::game::{BATCH_LIMIT, Ending, Outcome, Parting, Preset, Rules};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::{Named, TypedDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Verb;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub typed: Rc<TypedDeal>,
    pub rules: Rules,
}

/// This deal under each preset, and where each game parts from the one on the board.
#[component]
pub fn Comparison(&Props { ref typed, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let row = |preset: Preset| {
        let Ending { outcome, turns, .. } = Ending::of(&typed.deal, preset.rules().into(), BATCH_LIMIT);
        let name = outcome.kind().name(lang);
        let result = match outcome {
            Outcome::Endless { .. } => name,
            _ => say!(lang, "{name}，{}", "{name}, {}", lang.turns(turns)),
        };
        let parting = match Parting::find(&typed.deal, rules.into(), preset.rules().into(), BATCH_LIMIT) {
            Some(Parting { turn, .. }) => html! {
                <button class="pill" onclick={send.click(Verb::Jump(turn, preset.rules()))}>
                    { say!(lang, "第 {} 手", "Turn {}", Grouped(turn)) }
                </button>
            },
            None if preset.rules() == rules => say!(lang, "当前规则", "On the board").into(),
            None if outcome == Outcome::Undecided => say!(lang, "到上限都相同", "Same to the limit").into(),
            None => say!(lang, "完全相同", "Same game").into(),
        };
        html! { <tr><th scope="row">{ preset.name(lang) }</th><td>{ result }</td><td>{ parting }</td></tr> }
    };
    let limit = say!(
        lang,
        "点击手数，就换成那种规则并跳到那一手。这里每局最多算 20,000 手。",
        "A turn’s button switches to those rules and goes there. Each game here is played for at most 20,000 turns."
    );
    html! {
        <div data-testid="comparison">
            <table>
                <tr>
                    <th scope="col">{ say!(lang, "规则", "Rules") }</th>
                    <th scope="col">{ say!(lang, "结果", "Result") }</th>
                    <th scope="col">{ say!(lang, "从哪一手起不同", "First differs at") }</th>
                </tr>
                { for Preset::all().map(row) }
            </table>
            <Prose note=true text={limit} />
        </div>
    }
}
