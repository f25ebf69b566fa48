//! Predict: the learner calls each turn before it is played.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Pickup, Rules, Turn};
use crate::language::{Lang, say};
use crate::lesson::Accuracy;
use crate::notation::Faces;
use crate::ui::board::CheeringCat;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Answered, Game, Predict, PredictAction, Score};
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
        (None, _) => html! { <div class="row spread">{ final_score(score, lang) }{ new_deal("primary") }</div> },
        (Some(Turn { player, card, .. }), None) => html! {
            <>
                { ask(say!(lang, "{player} 要出 *{}*。会收牌吗？", "{player} plays *{}* next. Does it capture?", faces.of(card.rank()))) }
                <div class="row answers">
                    <button class="primary" data-testid="predict-yes" onclick={send.click(PredictAction::Captures)}>{ say!(lang, "会收牌", "It captures") }</button>
                    <button class="primary" data-testid="predict-no" onclick={send.click(PredictAction::Answer)}>{ say!(lang, "不会", "It does not") }</button>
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
                    { feedback(answered, game.rules, faces, lang) }
                }
            </div>
        </section>
    }
}

/// The verdict on an answer. The board above it tells what the turn did.
fn feedback(answered: &Answered, rules: Rules, faces: Faces, lang: Lang) -> Html {
    let Answered { number, turn, guess, accuracy, scored } = answered;
    let said = faces.cards(guess);
    let real = faces.cards(&turn.captured);
    let verdict = match accuracy {
        Accuracy::Right => say!(lang, "✓ 对了！", "✓ Right!"),
        Accuracy::NoCapture => say!(lang, "✗ 这一手不收牌。", "✗ It does not capture."),
        Accuracy::MissedCapture => say!(lang, "✗ 这一手会收牌。", "✗ It does capture."),
        Accuracy::WrongCards => say!(lang, "✗ 收走的是 {real}，不是 {said}。", "✗ It takes {real}, not {said}."),
        Accuracy::WrongOrder => {
            say!(lang, "✗ 顺序是 {real}，不是 {said}。", "✗ They go in the order {real}, not {said}.")
        }
    };
    // The next question already stands above, so this says which turn it is about.
    let mut sentences = vec![say!(lang, "第 {number} 手：*{verdict}*", "Turn {number}: *{verdict}*")];
    let first_slip = turn.captured.iter().zip(guess).find(|(real, said)| real.rank() != said.rank());
    if let Some((real, said)) = first_slip.filter(|_| *accuracy == Accuracy::WrongOrder) {
        let real = faces.of(real.rank());
        let said = faces.of(said.rank());
        sentences.push(match rules.pickup {
            Pickup::Top => say!(
                lang,
                "栈是后进先出：{real} 压在 {said} 上面，所以先出来。",
                "A stack is last in, first out: the {real} lay above the {said}, so it comes off first."
            ),
            Pickup::Bottom => say!(
                lang,
                "这种规则从栈的深处收起：{real} 在 {said} 下面，所以先走。",
                "These rules start deep in the stack: the {real} lay under the {said}, so it goes first."
            ),
        });
    }
    if !scored {
        sentences.push(say!(lang, "看过的不计分，可以换副新牌。", "You had seen it. A new deal is scored."));
    }
    html! {
        <p class={classes!("feedback", (*accuracy == Accuracy::Right).then_some("right"))}>{ rich(&lang.sentences(sentences)) }</p>
    }
}

fn final_score(Score { right, asked }: Score, lang: Lang) -> Html {
    let remark = match asked - right {
        _ if asked == 0 => say!(lang, "这局你都看过，所以没有计分。", "You had seen this game, so it was not scored."),
        0 => say!(lang, "全对，真棒！", "Full marks!"),
        missed if missed <= asked / 4 => {
            say!(lang, "很不错，只错了 {missed} 手。", "Well done: you missed only {missed}.")
        }
        _ => say!(lang, "猜完了！换副牌再练一局吧。", "You saw it through. Try another deal."),
    };
    html! {
        <h2 id={Anchor::Question} class="final-score" tabindex="-1">
            <CheeringCat crowned={asked > 0 && right == asked} />
            <span>
                if asked > 0 {
                    <b data-testid="score">{ say!(lang, "答对 {right} / {asked}", "Score {right} / {asked}") }</b>
                }
                { remark }
            </span>
        </h2>
    }
}
