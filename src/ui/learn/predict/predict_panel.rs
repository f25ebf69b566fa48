use std::rc::Rc;

use yew::prelude::*;

use super::feedback::Feedback;
use super::final_score::FinalScore;
use crate::game::Turn;
use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Game, Predict, PredictAction};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub predict: Rc<Predict>,
    pub game: Rc<Game>,
}

#[component]
pub fn PredictPanel(Props { predict, game }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let faces = game.written.faces;
    let score = predict.score;
    let ask = |question: String| {
        html! {
            <div class="row spread">
                <h2 id={Anchor::Question} tabindex="-1">{ rich(&question) }</h2>
                <span class="note" data-testid="score">{ say!(lang, "答对 {} / {}", "Score {} / {}", score.right, score.asked) }</span>
            </div>
        }
    };
    let new_deal = |class: &'static str| {
        html! {
            <button {class} data-testid="predict-new" onclick={send.with(|_| Action::Shuffle(browser::random()))}>{ say!(lang, "换副新牌", "New deal") }</button>
        }
    };
    let asked = match (game.next_turn(), predict.picked(game.cursor)) {
        (None, _) => html! { <div class="row spread"><FinalScore {score} />{ new_deal("primary") }</div> },
        (Some(Turn { player, card, .. }), None) => html! {
            <>
                { ask(say!(lang, "{player} 要出 *{}*。会收牌吗？", "{player} plays *{}* next. Does it capture?", faces.of(card.rank()))) }
                <div class="row answers">
                    <button class="primary" data-testid="predict-yes" onclick={send.click(PredictAction::Captures)}>{ say!(lang, "会收牌", "It captures") }</button>
                    <button class="primary" data-testid="predict-no" data-once="" onclick={send.click(PredictAction::Answer)}>{ say!(lang, "不会", "It does not") }</button>
                    // Turns that were seen are not scored, so offer some that are.
                    if game.spoilers.seen > game.cursor.turn {
                        { new_deal("") }
                    }
                </div>
            </>
        },
        (Some(Turn { player, card, .. }), Some(picked)) => html! {
            <>
                { ask(say!(lang, "{player} 收走哪些牌？*按入队的顺序点它们*，打出的 {} 也算。", "*Touch the cards in the order that they join {player}’s tail*, the played {} too.", faces.of(card.rank()))) }
                <div class="row answers">
                    <button data-testid="predict-undo" onclick={send.click(PredictAction::Unpick)}>{ say!(lang, "撤销", "Undo") }</button>
                    <button class="primary" data-testid="predict-done" disabled={picked.is_empty()} onclick={send.click(PredictAction::Answer)}>
                        { say!(lang, "确定 {}", "Answer {}", faces.cards(picked)) }
                    </button>
                </div>
            </>
        },
    };
    html! {
        <section id="predict" class="panel" aria-labelledby={Anchor::Question}>
            <div class="flow">{ asked }</div>
            <div role="status" data-testid="feedback">
                if let Some(answered) = predict.answered(game.cursor) {
                    <Feedback answered={answered.clone()} rules={game.rules} {faces} />
                }
            </div>
        </section>
    }
}
