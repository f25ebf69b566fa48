use yew::prelude::*;

use crate::game::{Pickup, Rules};
use crate::language::say;
use crate::lesson::Accuracy;
use crate::notation::Faces;
use crate::ui::context::use_lang;
use crate::ui::state::Answered;
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub answered: Answered,
    pub rules: Rules,
    pub faces: Faces,
}

/// The verdict on an answer. The board above it tells what the turn did.
#[component]
pub fn Feedback(&Props { ref answered, rules, faces }: &Props) -> Html {
    let lang = use_lang();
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
