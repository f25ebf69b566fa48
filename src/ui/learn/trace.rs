//! The way on from an unexplained output: print every turn, paste it back, and see the first that differs.

use yew::prelude::*;

use super::{language_tabs, sides, text_area};
use crate::game::History;
use crate::language::{Grouped, say};
use crate::lesson::{Trace, TraceVerdict, piles_of, tracing_lines};
use crate::ui::copy;
use crate::ui::markup::{all, error, heading, note, paragraph};
use crate::ui::page::Page;
use crate::ui::state::{Study, Verb};

pub fn view(page: &Page, history: &History, trace: Option<&Trace>) -> Html {
    let lang = page.lang;
    let label = say!(lang, "把打印出来的各行粘贴到这里", "Paste the printed lines here");
    all(vec![
        heading(say!(lang, "找出第一手出错的地方", "Find the first turn that goes wrong")),
        paragraph(say!(
            lang,
            "在 A 和 B 每出完一手的地方都加上这几行（把变量名换成你自己的；0 是 A，1 是 B），再运行一次。",
            "Add these lines after each turn, A’s and B’s alike, with your own variable names (0 is A, 1 is B), and run it again."
        )),
        language_tabs(page),
        copy::block(lang, "tracing", tracing_lines(page.learning.language)),
        text_area(
            "trace",
            label,
            "1: A=… B=… T=…",
            &page.learning.trace,
            page.typing(|text| Verb::Study(Study::Trace(text))),
        ),
        trace.map(|trace| verdict(page, history, trace)).unwrap_or_default(),
    ])
}

pub fn verdict(page: &Page, history: &History, trace: &Trace) -> Html {
    let lang = page.lang;
    let problem = |message: &str| error("trace-error", message);
    let mut parts = match &trace.verdict {
        TraceVerdict::NoLines => vec![problem(say!(
            lang,
            "没有找到形如“1: A=4 1 B=3 1 T=2”的行。",
            "No line looks like “1: A=4 1 B=3 1 T=2”."
        ))],
        TraceVerdict::Unreadable { line, text } => {
            vec![problem(&say!(
                lang,
                "第 {0} 行读不懂：“{1}”。每行应该依次有 A=、B=、T= 和牌。",
                "Line {0} cannot be read: “{1}”. A line needs A=, B= and T=, each with its cards.",
                line,
                text
            ))]
        }
        TraceVerdict::OutOfOrder { line, expected } => {
            vec![problem(&say!(
                lang,
                "第 {0} 行应该是第 {1} 手。每出一张牌就要打印一行。",
                "Line {0} should be turn {1}. Print one line for each card played.",
                line,
                expected
            ))]
        }
        TraceVerdict::Differs { turn, theirs, ours } => {
            let ours = piles_of(ours);
            vec![
                paragraph(&say!(
                    lang,
                    "第一处不同在*第 {0} 手*之后：",
                    "The first difference is after *turn {0}*:",
                    Grouped(*turn)
                )),
                sides::both(page, sides::position(page, &ours, theirs), sides::position(page, theirs, &ours)),
                sides::jump(page, *turn),
            ]
        }
        TraceVerdict::GoesOn { turn } => vec![
            paragraph(&say!(
                lang,
                "每一手都对，但牌局在*第 {0} 手*就该结束了，你的程序却还在继续。请检查结束的条件。",
                "Every turn is right, but the game is over at *turn {0}* and your program goes on. Look at its test for the end.",
                Grouped(turn - 1)
            )),
            sides::jump(page, turn - 1),
        ],
        TraceVerdict::Agrees { turns } => {
            vec![paragraph(&match *turns == history.turns() && history.ending.outcome.is_over() {
                true => say!(
                    lang,
                    "全部 {0} 手都对，所以问题只可能出在最后输出结果的代码里。",
                    "All {0} turn(s) are right, so any fault is in the code that prints the result.",
                    Grouped(*turns)
                ),
                false if trace.cut => {
                    say!(lang, "前 {0} 手都对。", "The first {0} turn(s) are right.", Grouped(*turns))
                }
                false => say!(
                    lang,
                    "前 {0} 手都对，记录到这里就没有了，而牌局还没结束。如果这就是全部输出，程序就是在下一手提前结束或崩溃了。",
                    "The first {0} turn(s) are right, and there the trace stops, though the game goes on. If that is all it printed, the program ends early or crashes at the next turn.",
                    Grouped(*turns)
                ),
            })]
        }
    };
    if trace.cut {
        parts.push(note(say!(
            lang,
            "记录很长，只比较了前 64 KiB。",
            "The trace is long: only its first 64 KiB were compared."
        )));
    }
    html! { <div class="stack" data-testid="trace-verdict">{ all(parts) }</div> }
}
