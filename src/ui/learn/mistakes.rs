//! Each mistake in words: what the program does, what it should do, and how to mend it.

use yew::prelude::*;

use super::sides;
use crate::game::{Parting, Preset, Rules, Switch};
use crate::language::{Grouped, Lang, say};
use crate::lesson::{Mistake, Mistakes, fix};
use crate::ui::markup::{all, bullets, heading, note, paragraph};
use crate::ui::page::Page;
use crate::ui::rules::preset_name;

/// What a program that has this value of a switch does, to follow "it" or "should".
fn behaviour(lang: Lang, switch: Switch, value: usize) -> &'static str {
    match (switch, value) {
        (Switch::Pickup, 0) => {
            say!(lang, "从上往下收牌，刚打出的牌最先入队", "pick up from the top down, the played card first")
        }
        (Switch::Pickup, _) => {
            say!(lang, "从下往上收牌，刚打出的牌最后入队", "pick up from the bottom up, the played card last")
        }
        (Switch::Match, 0) => say!(lang, "把两张相同的牌和中间的牌全部收走", "take both equal cards and all between"),
        (Switch::Match, 1) => say!(lang, "收牌时把桌上那张相同的牌留下", "leave the equal card on the table"),
        (Switch::Match, _) => say!(lang, "只收走两张相同的牌", "take only the two equal cards"),
        (Switch::Next, 0) => say!(lang, "收牌之后换对方出牌", "pass the turn after a capture"),
        (Switch::Next, _) => say!(lang, "让收牌的人接着再出", "let the capturer move again"),
        (_, 0) => say!(lang, "牌一出完就结束，不等对方再出", "end the game as soon as a hand is empty"),
        (_, 1) => say!(lang, "A 出完了牌，还让 B 再出一手", "let B play after A has run out"),
        (_, _) => say!(lang, "等轮到没牌的人时才结束", "end the game when a player must move with no card"),
    }
}

/// What the program does, and what it should do.
fn words(lang: Lang, mistake: Mistake, rules: Rules) -> (&'static str, &'static str) {
    if let Some((switch, value)) = mistake.switch(rules) {
        return (behaviour(lang, switch, value), behaviour(lang, switch, rules.get(switch)));
    }
    match mistake {
        Mistake::NeverCaptures => (
            say!(lang, "从不设置 book[]，所以从不收牌", "never set book[], and so never capture"),
            say!(
                lang,
                "每放一张牌到桌上，就把它的 book[] 置为 1",
                "set a card’s book[] flag when it goes on the table"
            ),
        ),
        Mistake::HandAsStack => (
            say!(lang, "从队尾出牌，把手牌当成了栈", "play from the back of the hand, as if it were a stack"),
            say!(lang, "从队首出牌：先进先出", "play from the front: first in, first out"),
        ),
        Mistake::WinnerSwapped => (
            say!(lang, "牌都对，赢家的名字却写反了", "print the right cards under the wrong winner"),
            say!(lang, "输出手里还有牌的那个人", "name the player who still has cards"),
        ),
        Mistake::LastCardDropped => (
            say!(lang, "输出手牌时漏了最后一张", "print the winner’s hand without its last card"),
            say!(lang, "从 head 一直输出到 tail - 1", "print every card from head to tail - 1"),
        ),
        Mistake::TableReversed => (
            say!(lang, "从栈顶开始输出桌上的牌", "print the table top first"),
            say!(lang, "从栈底开始输出", "print it bottom first"),
        ),
        _ => (
            say!(lang, "收牌后没有清除中间那些牌的 book[]", "leave book[] set for the cards between the pair"),
            say!(lang, "每收走一张牌，就把它的 book[] 清零", "clear the flag of every card that it takes"),
        ),
    }
}

pub fn titles(page: &Page, mistakes: Mistakes) -> Html {
    let title = |mistake| say!(page.lang, "{0}", "To {0}", words(page.lang, mistake, page.link.rules).0).into();
    bullets(mistakes.iter().map(title).collect())
}

/// Only the mistakes of the first explanation are `marked` with their ids.
pub fn card(page: &Page, mistake: Mistake, partings: &[(Mistake, Parting)], marked: bool) -> Html {
    let (lang, rules) = (page.lang, page.link.rules);
    let (does, should) = words(lang, mistake, rules);
    let mut parts = vec![
        heading(&say!(lang, "可能的错误：{0}", "Your program seems to {0}", does)),
        paragraph(&say!(lang, "应该：*{0}*。", "It should *{0}*.", should)),
    ];
    if let Some((switch, value)) = mistake.switch(rules)
        && let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.rules().get(switch) == value)
    {
        let name = preset_name(lang, preset);
        parts.push(note(&say!(
            lang,
            "这也可能只是对题目的另一种理解：“{0}”就是这样规定的。",
            "This may be just another reading of the exercise: “{0}” has that rule.",
            name
        )));
    }
    parts.push(note(say!(
        lang,
        "正确的写法（`p` 是出牌的人，`w` 是赢家，`enqueue` 是入队）：",
        "The fix (`p` is the mover, `w` the winner, and `enqueue` adds to the tail):"
    )));
    parts.push(html! { <pre class="code" tabindex="0">{ fix(mistake, rules, page.learning.language) }</pre> });
    match partings.iter().find(|parting| parting.0 == mistake) {
        Some((_, Parting { turn, ours, theirs })) => {
            parts.push(paragraph(&say!(
                lang,
                "只有这一个错误时，从*第 {0} 手*开始出错。这一手出完后：",
                "With this mistake alone, the two games part at *turn {0}*. After it:",
                Grouped(*turn)
            )));
            parts.push(sides::both(page, sides::side(page, ours, theirs), sides::side(page, theirs, ours)));
            parts.push(sides::jump(page, *turn));
        }
        None if Mistakes::IN_PLAY.has(mistake) => {
            parts.push(note(say!(
                lang,
                "在这副牌上，它只有和别的错误一起才会显现。",
                "On this deal it shows only together with the other mistakes."
            )));
        }
        None => {}
    }
    html! { <div class="mistake stack" data-mistake={marked.then(|| mistake.id())}>{ all(parts) }</div> }
}
