use std::rc::Rc;

use yew::prelude::*;

use super::feedback::Feedback;
use super::picker::Picker;
use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, Game, Predict, PredictVerb};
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
    let Some(history) = game.history() else { return Html::default() };
    let faces = game.typed.faces;
    let (question, controls) = match (game.next_turn(), predict.picked(game.cursor)) {
        (None, _) => (
            say!(lang, "这局猜完了。", "That was the last turn."),
            html! {
                <div class="row">
                    <button class="primary" onclick={send.click(PredictVerb::StartOver)}>{ say!(lang, "从头再猜", "Start over") }</button>
                </div>
            },
        ),
        (Some(turn), None) => (
            say!(
                lang,
                "{} 要出 *{}*。会收牌吗？",
                "{} is about to play *{}*. Does it capture?",
                turn.player,
                faces.of(turn.card.rank())
            ),
            html! {
                <div class="row answers">
                    <button data-testid="predict-yes" onclick={send.click(PredictVerb::Captures)}>{ say!(lang, "会收牌", "It captures") }</button>
                    <button data-testid="predict-no" onclick={send.click(PredictVerb::Answer)}>{ say!(lang, "不会", "It does not") }</button>
                </div>
            },
        ),
        (Some(turn), Some(picked)) => (
            say!(
                lang,
                "哪些牌会排到 {} 的队尾？请按入队顺序点选。",
                "Which cards join {}’s queue? Pick them in that order.",
                turn.player
            ),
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
