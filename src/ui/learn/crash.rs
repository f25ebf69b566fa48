//! For a program that hangs or crashes: what in this deal could cause it.

use yew::prelude::*;

use super::{mistakes, sides};
use crate::game::{Ending, Outcome};
use crate::language::{Grouped, say};
use crate::lesson::{Hazards, Mistakes, Moment};
use crate::ui::markup::{all, heading, note, panel, paragraph};
use crate::ui::page::Page;

pub fn view(page: &Page, ending: &Ending, hazards: &Hazards) -> Html {
    let (lang, turns) = (page.lang, Grouped(ending.turns));
    let fact = |title: &str, text: &str, turn: Option<u32>| {
        all(vec![heading(title), paragraph(text), turn.map(|turn| sides::jump(page, turn)).unwrap_or_default()])
    };
    let length = match ending.outcome {
        Outcome::Endless { start, .. } => say!(
            lang,
            "*不会*。第 {0} 手的局面和第 {1} 手相同。程序要记下出现过的局面，或者限制手数。",
            "*No*. Turn {0} repeats turn {1}. A program must remember positions, or limit its turns.",
            turns,
            Grouped(start)
        ),
        Outcome::Undecided => say!(
            lang,
            "到第 {0} 手还没结束，程序看起来就像卡住了。",
            "Not within {0} turns, so a program may seem to hang.",
            turns
        ),
        _ => say!(
            lang,
            "会，共 {0} 手。正确的程序不会卡住。",
            "Yes, after {0} turn(s). A right program does not hang on it.",
            turns
        ),
    };
    let arrays = match hazards.overflow {
        Some(Moment { turn, player, .. }) => say!(
            lang,
            "*不够*。第 {0} 手时 {1} 的 `tail` 越过了数组末尾（假溢出）。请改用循环队列。",
            "*No*. At turn {0}, {1}’s `tail` runs past the end. Use a ring buffer.",
            Grouped(turn),
            player
        ),
        None => say!(lang, "够用。", "Yes.").into(),
    };
    let book = match hazards.high_card {
        Some(Moment { turn, card: rank, .. }) => say!(
            lang,
            "*不够*。第 {0} 手会访问 `book[{1}]`。请声明成 `book[14]`。",
            "*No*. Turn {0} reads `book[{1}]`. Declare `book[14]`.",
            Grouped(turn),
            rank.value()
        ),
        None => say!(lang, "够用：没有打出大于 9 的牌。", "Yes: no card above 9 is played.").into(),
    };
    let mut parts = vec![
        fact(say!(lang, "这副牌会结束吗？", "Does this deal end?"), &length, None),
        fact(
            say!(lang, "1,000 格的数组够用吗？", "Is a 1,000-slot array enough?"),
            &arrays,
            hazards.overflow.map(|found| found.turn),
        ),
        fact(say!(lang, "book[10] 够用吗？", "Is book[10] enough?"), &book, hazards.high_card.map(|found| found.turn)),
    ];
    let mut causes = |title: &str, mistakes: Mistakes| {
        if !mistakes.is_empty() {
            parts.push(all(vec![heading(title), mistakes::titles(page, mistakes)]));
        }
    };
    if ending.outcome.is_over() {
        causes(say!(lang, "会让这副牌永不结束的错误", "Mistakes under which this deal never ends"), hazards.hanging);
    }
    causes(
        say!(lang, "会让 1,000 格的数组越界的错误", "Mistakes under which it outgrows 1,000 slots"),
        hazards.overflowing,
    );
    if let Some(Moment { turn, card: rank, .. }) = hazards.stale_flag {
        let text = say!(
            lang,
            "如果收牌后没有把中间那些牌的 `book[]` 清零，第 {0} 手打出 {1} 时，程序会去找一张不在桌上的牌，栈空了还在出栈，导致数组越界。每次出栈后都要写 `book[taken] = 0`。",
            "If a capture leaves `book[]` set for the cards between the pair, then at turn {0} the program looks for a {1} that is not on the table, and pops past the bottom of the stack. Follow each pop with `book[taken] = 0`.",
            Grouped(turn),
            page.faces().of(rank)
        );
        parts.push(fact(say!(lang, "会让程序崩溃的错误", "A mistake that crashes on it"), &text, Some(turn)));
    }
    parts.push(note(say!(
        lang,
        "数组和每种错误都最多检查 20,000 手。",
        "The arrays and each mistake are tried for at most 20,000 turns."
    )));
    panel("hazards", say!(lang, "卡死或崩溃", "Hangs and crashes"), parts)
}
