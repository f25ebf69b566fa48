//! The end of a game, with the answer that a right program prints.

use yew::prelude::*;

use crate::game::Outcome;
use crate::language::{Grouped, outcome_labels, say};
use crate::notation::{Answer, Lesson};
use crate::ui::copy;
use crate::ui::markup::{all, div, heading, named_button, paragraph};
use crate::ui::page::Page;
use crate::ui::state::Verb;

pub fn view(page: &Page) -> Html {
    let (Some(outcome), Some(history)) = (page.result(), &page.history) else { return Html::default() };
    let (lang, ending, turns) = (page.lang, &history.ending, Grouped(history.turns()));
    let summary = match outcome {
        Outcome::Won(_) | Outcome::Draw => say!(lang, "共 {0} 手。", "After {0} turn(s).", turns),
        Outcome::Endless { start, length } => say!(
            lang,
            "第 {0} 手和第 {1} 手之后的局面完全相同，此后每 {2} 手重复一次。不检查循环的程序会卡死，或者写出数组的边界。",
            "The position after turn {0} is the one after turn {1}, so those {2} turn(s) repeat for ever. A program that does not check for this hangs, or writes past its arrays.",
            turns,
            Grouped(start),
            Grouped(length)
        ),
        Outcome::Undecided => say!(
            lang,
            "到上限 {0} 手时，牌局既没有结束，也没有重复。",
            "At the limit of {0} turns it has neither ended nor repeated.",
            turns
        ),
    };
    let mut parts = vec![paragraph(&summary)];
    if !page.link.embed {
        let answer = Answer::usual_for(history.rules.preset()).print(&page.link.typed.deal, history.rules, ending);
        let different = named_button(
            "different",
            "",
            say!(lang, "我的答案不对？", "My answer is different"),
            page.click(Verb::Lesson(Lesson::Check)),
        );
        parts.push(heading(say!(lang, "程序应当输出", "A program should print")));
        parts.push(copy::block(lang, "answer", &answer));
        parts.push(div("row", vec![different]));
    }
    html! {
        <section id="result" class="panel" data-testid="result" data-outcome={outcome.key()}>
            <h2>{ outcome_labels(lang)[outcome.index()] }</h2>{ all(parts) }
        </section>
    }
}
