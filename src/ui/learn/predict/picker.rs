use yew::prelude::*;

use crate::game::Card;
use crate::language::say;
use crate::notation::Faces;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::PredictAction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Vec<Card>,
    pub played: Card,
    pub picked: Vec<Card>,
    pub faces: Faces,
}

/// Every card on the table is offered, and the learner says when to stop, so nothing hints at the answer.
#[component]
pub fn Picker(Props { table, played, picked, faces }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let choice = |card: &Card| {
        html! {
            <button class="choice" aria-pressed={picked.contains(card).to_string()} onclick={send.click(PredictAction::Pick(*card))}>
                { faces.of(card.rank()) }
            </button>
        }
    };
    html! {
        <>
            <div class="row choices" role="group" aria-label={say!(lang, "桌上的牌，从栈底起；最后是打出的牌", "The table from its bottom, then the played card")}>
                { for table.iter().map(choice) }
                { choice(played) }
                <span class="note">{ say!(lang, "← 刚打出", "← played") }</span>
            </div>
            <div class="row answers">
                <button data-testid="predict-undo" onclick={send.click(PredictAction::Unpick)}>{ say!(lang, "撤销", "Undo") }</button>
                if !picked.is_empty() {
                    <button class="primary" data-testid="predict-done" onclick={send.click(PredictAction::Answer)}>
                        { say!(lang, "确定：{}", "Answer: {}", faces.cards(picked)) }
                    </button>
                }
            </div>
        </>
    }
}
