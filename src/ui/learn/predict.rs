//! Predict: the learner calls each turn before it is played.

use yew::prelude::*;

use crate::game::{Card, Turn};
use crate::language::say;
use crate::lesson::Judgement;
use crate::ui::markup::{all, button, div, named_button, note, paragraph, rich, span, toggle};
use crate::ui::page::Page;
use crate::ui::play;
use crate::ui::state::{Answered, Study};

pub fn view(page: &Page) -> Html {
    let (lang, learning) = (page.lang, &page.learning);
    let (question, controls) = match (page.next_turn(), &learning.picked) {
        (None, _) if page.history.is_none() => return Html::default(),
        (None, _) => (say!(lang, "这局猜完了。", "That was the last turn.").into(), vec![start_over(page)]),
        (Some(turn), None) => (
            say!(
                lang,
                "{0} 要出 *{1}*。会收牌吗？",
                "{0} is about to play *{1}*. Does it capture?",
                turn.player,
                page.faces().of(turn.card.rank())
            ),
            vec![div(
                "row answers",
                vec![
                    named_button("predict-yes", "", say!(lang, "会收牌", "It captures"), page.study(Study::Captures)),
                    named_button("predict-no", "", say!(lang, "不会", "It does not"), page.study(Study::Answer)),
                ],
            )],
        ),
        (Some(turn), Some(picked)) => (
            say!(
                lang,
                "哪些牌会排到 {0} 的队尾？请按入队顺序点选。",
                "Which cards join {0}’s queue? Pick them in that order.",
                turn.player
            ),
            picker(page, &turn, picked),
        ),
    };
    let score = say!(lang, "答对 {0} / {1}", "Score {0} / {1}", learning.right, learning.asked);
    html! {
        <section id="predict" class="panel" aria-labelledby="question">
            <div class="row spread">
                <h2 id="question" tabindex="-1">{ rich(&question) }</h2>
                <span class="note" data-testid="score">{ score }</span>
            </div>
            { all(controls) }
            <div role="status" data-testid="feedback">{ learning.answered.as_ref().map(|answered| feedback(page, answered)) }</div>
        </section>
    }
}

fn start_over(page: &Page) -> Html {
    div("row", vec![button("primary", say!(page.lang, "从头再猜", "Start over"), page.study(Study::StartOver))])
}

/// Every card on the table is offered, and the learner says when to stop, so nothing hints at the answer.
fn picker(page: &Page, turn: &Turn, picked: &[Card]) -> Vec<Html> {
    let lang = page.lang;
    let choice = |card: Card| {
        toggle("choice", page.faces().of(card.rank()), picked.contains(&card), page.study(Study::Pick(card)))
    };
    let table = page.history.as_ref().map(|history| history.position(page.link.turn).table).unwrap_or_default();
    let mut choices = vec![span("note", say!(lang, "桌面", "Table"))];
    choices.extend(table.into_iter().map(choice));
    choices.push(div("row", vec![span("note", say!(lang, "打出的牌", "Played")), choice(turn.card)]));
    let so_far = page.faces().join(picked.iter().map(|card| card.rank()), " ");
    let mut buttons = vec![named_button("predict-undo", "", say!(lang, "撤销", "Undo"), page.study(Study::Unpick))];
    if !picked.is_empty() {
        buttons.push(named_button(
            "predict-done",
            "primary",
            &say!(lang, "确定：{0}", "Answer: {0}", so_far),
            page.study(Study::Answer),
        ));
    }
    vec![div("row choices", choices), div("row answers", buttons)]
}

fn feedback(page: &Page, answered: &Answered) -> Html {
    let (lang, Answered { turn, guess, judgement, scored }) = (page.lang, answered);
    let (said, real) =
        (page.faces().join(guess.iter().map(|card| card.rank()), " "), play::captured(page.faces(), turn));
    let verdict = match judgement {
        Judgement::Right => say!(lang, "*✓ 对了！*", "*✓ Right!* ").into(),
        Judgement::NoCapture => say!(lang, "*✗ 这一手不收牌。*", "*✗ It does not capture.* ").into(),
        Judgement::MissedCapture => say!(lang, "*✗ 这一手会收牌。*", "*✗ It does capture.* ").into(),
        Judgement::WrongCards => say!(lang, "*✗ 收走的是 {0}，不是 {1}。*", "*✗ It takes {0}, not {1}.* ", real, said),
        Judgement::WrongOrder => say!(
            lang,
            "*✗ 牌对了，但顺序是 {0}，不是 {1}。*",
            "*✗ The right cards, but in the order {0}, not {1}.* ",
            real,
            said
        ),
    };
    // The next question already stands above, so this says which turn it is about.
    let about = say!(lang, "第 {0} 手：", "Turn {0}: ", page.link.turn);
    let mut parts = vec![paragraph(&(about + &verdict + &play::whole_turn(page, turn)))];
    if !scored {
        parts.push(note(say!(lang, "这一手已经看过了，不计分。", "This turn had been seen, so it is not scored.")));
        parts.push(start_over(page));
    }
    div(if *judgement == Judgement::Right { "feedback right stack" } else { "feedback stack" }, parts)
}
