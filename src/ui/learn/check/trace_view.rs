use std::rc::Rc;

use yew::prelude::*;

use super::jump_button::JumpButton;
use super::sides::{Column, Sides};
use crate::game::History;
use crate::language::{Grouped, say};
use crate::lesson::{Trace, TraceVerdict};
use crate::notation::Faces;
use crate::notation::numbers::piles_of;
use crate::ui::context::use_lang;
use crate::ui::widgets::{Alert, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: Rc<str>,
    pub history: Rc<History>,
    pub faces: Faces,
}

/// The first turn at which a trace leaves the right game.
#[component]
pub fn TraceView(&Props { ref text, ref history, faces }: &Props) -> Html {
    let lang = use_lang();
    let Trace { verdict, cut } = Trace::compare(text, history);
    let alert = |text: String| html! { <Alert {text} /> };
    let prose = |text: String| html! { <Prose {text} /> };
    let finding = match verdict {
        TraceVerdict::NoLines => {
            alert(say!(lang, "没有找到形如“1: A=4 1 B=3 1 T=2”的行。", "No line looks like “1: A=4 1 B=3 1 T=2”."))
        }
        TraceVerdict::Unreadable { line, text } => alert(say!(
            lang,
            "第 {line} 行读不懂：“{text}”。每行应该依次有 A=、B=、T= 和牌。",
            "Line {line} cannot be read: “{text}”. A line needs A=, B= and T=, each with its cards."
        )),
        TraceVerdict::OutOfOrder { line, expected } => alert(say!(
            lang,
            "第 {line} 行应该是第 {expected} 手。每出一张牌就要打印一行。",
            "Line {line} should be turn {expected}. Print one line for each card played."
        )),
        TraceVerdict::Differs { turn, theirs, ours } => html! {
            <>
                { prose(say!(lang, "第一处不同在*第 {} 手*之后：", "The first difference is after *turn {}*:", Grouped(turn))) }
                <Sides right={Column::of_piles(piles_of(&ours), lang)} yours={Column::of_piles(theirs, lang)} {faces} />
                <JumpButton {history} {turn} />
            </>
        },
        TraceVerdict::GoesOn { turn } => prose(say!(
            lang,
            "每一手都对，但牌局在*第 {} 手*就该结束了，你的程序却还在继续。请检查结束的条件。",
            "Every turn is right, but the game is over at *turn {}* and your program goes on. Look at its test for the end.",
            Grouped(turn - 1)
        )),
        TraceVerdict::Agrees { turns } if turns == history.turns() && history.ending.outcome.is_over() => prose(say!(
            lang,
            "每一手都对，所以问题只可能出在最后输出结果的代码里。",
            "Every turn is right, so any fault is in the code that prints the result."
        )),
        TraceVerdict::Agrees { turns } => prose(say!(
            lang,
            "到第 {} 手为止都对，记录到这里就没有了，而牌局还没结束。",
            "The trace is right up to turn {}, and there it stops, though the game goes on.",
            Grouped(turns)
        )),
    };
    html! {
        <div class="flow" data-testid="trace-verdict">
            { finding }
            if cut {
                <Prose note=true text={say!(lang, "记录很长，只比较了前 64 KiB。", "The trace is long: only its first 64 KiB were compared.")} />
            }
        </div>
    }
}
