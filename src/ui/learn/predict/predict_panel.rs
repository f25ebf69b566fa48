use std::rc::Rc;

use yew::prelude::*;

use super::feedback::Feedback;
use super::picker::Picker;
use crate::game::History;
use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Game, Predict, PredictAction};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub predict: Rc<Predict>,
    pub game: Rc<Game>,
    pub history: Rc<History>,
}

#[component]
pub fn PredictPanel(Props { predict, game, history }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let faces = game.written.faces;
    let new_deal = html! {
        <button data-testid="predict-new" onclick={send.with(|_| Action::Shuffle(browser::random()))}>{ say!(lang, "换副新牌", "New deal") }</button>
    };
    let (question, controls) = match (game.next_turn(), predict.picked(game.cursor)) {
        (None, _) => (
            say!(lang, "这局猜完了。", "That was the last turn."),
            html! { <div class="row">{ new_deal.clone() }</div> },
        ),
        (Some(turn), None) => (
            say!(
                lang,
                "{} 要出 *{}*。会收牌吗？",
                "{} plays *{}* next. Does it capture?",
                turn.player,
                faces.of(turn.card.rank())
            ),
            html! {
                <div class="row answers">
                    <button data-testid="predict-yes" onclick={send.click(PredictAction::Captures)}>{ say!(lang, "会收牌", "It captures") }</button>
                    <button data-testid="predict-no" data-once="" onclick={send.click(PredictAction::Answer)}>{ say!(lang, "不会", "It does not") }</button>
                    // The way to turns that count.
                    if game.spoilers.seen > game.cursor.turn {
                        { new_deal }
                    }
                </div>
            },
        ),
        (Some(turn), Some(picked)) => (
            say!(lang, "按入队的顺序，点选 {} 收走的牌。", "Pick {}’s cards in the order they join.", turn.player),
            html! { <Picker table={history.position(game.cursor.turn).table} played={turn.card} picked={picked.clone()} {faces} /> },
        ),
    };
    html! {
        <section id="predict" class="panel" aria-labelledby={Anchor::Question}>
            <div class="row spread">
                <h2 id={Anchor::Question} tabindex="-1">{ rich(&question) }</h2>
                <span class="note" data-testid="score">{ say!(lang, "答对 {} / {}", "Score {} / {}", predict.score.right, predict.score.asked) }</span>
            </div>
            { controls }
            <div role="status" data-testid="feedback">
                if let Some(answered) = predict.answered(game.cursor) {
                    <Feedback answered={answered.clone()} rules={game.rules} {faces} />
                }
            </div>
        </section>
    }
}
