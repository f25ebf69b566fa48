//! The rules in words: their menus, the rules in force, and the names of presets.

use yew::prelude::*;

use super::markup::{all, details, div, labelled, menu, note, panel, rich};
use super::page::Page;
use super::play::compare;
use super::state::Verb;
use crate::game::{End, Jack, Match, Next, Pickup, Preset, Rules, Switch};
use crate::language::{Lang, say};

pub fn preset_name(lang: Lang, preset: Preset) -> &'static str {
    match preset {
        Preset::Classic => say!(lang, "经典规则", "Classic"),
        Preset::Pairs => say!(lang, "只收一对", "Pairs only"),
        Preset::FirstPrinting => say!(lang, "《啊哈!算法》初印本", "Aha! Algorithms, first printing"),
        Preset::Lanqiao => say!(lang, "蓝桥杯：拉马车", "Lanqiao Cup (拉马车)"),
        Preset::Huawei => say!(lang, "华为OD", "Huawei OD"),
    }
}

pub fn name(lang: Lang, rules: Rules) -> &'static str {
    rules.preset().map_or(say!(lang, "自定义规则", "Custom rules"), |preset| preset_name(lang, preset))
}

/// A switch's question, and an answer for each of its values, separated by `|`.
fn question(lang: Lang, switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Pickup => (
            say!(lang, "收牌的顺序", "Order of picking up"),
            say!(
                lang,
                "从上往下，刚打出的牌在先|从下往上，最深的牌在先",
                "Top down, played card first|Bottom up, deepest card first"
            ),
        ),
        Switch::Match => (
            say!(lang, "收走哪些牌", "What a capture takes"),
            say!(
                lang,
                "两张相同的牌和中间的牌|桌上那张相同的牌不收|只收两张相同的牌",
                "The pair and all between|All but the table’s equal card|The pair alone"
            ),
        ),
        Switch::Next => (
            say!(lang, "收牌之后", "After a capture"),
            say!(lang, "轮到对方|自己接着出", "The turn passes|The same player moves again"),
        ),
        Switch::End => (
            say!(lang, "什么时候判输", "When an empty hand loses"),
            say!(
                lang,
                "牌一出完就输|等 B 出完这一轮|轮到自己却没牌时",
                "At once|After B has played too|When it must move"
            ),
        ),
        Switch::Jack => (
            say!(lang, "J（11）", "A jack (11)"),
            say!(lang, "和别的牌一样|收走桌上所有的牌", "Is like any card|Sweeps the table"),
        ),
    }
}

/// The preset menu, with the switches behind it.
pub fn chooser(page: &Page) -> Html {
    let (lang, rules) = (page.lang, page.link.rules);
    let mut presets: Vec<_> = Preset::ALL.map(|preset| (preset.key(), preset_name(lang, preset))).into();
    if rules.preset().is_none() {
        presets.push(("custom", name(lang, rules)));
    }
    let choose = page
        .send
        .reform(move |index: usize| Verb::Rules(Preset::ALL.get(index).map_or(rules, |preset| preset.rules())));
    let chosen = rules.preset().map_or(Preset::ALL.len(), |preset| preset as usize);
    let switch = |switch: Switch| {
        let (question, answers) = question(lang, switch);
        let options: Vec<_> = switch.values().iter().copied().zip(answers.split('|')).collect();
        let choose = page.send.reform(move |value| Verb::Rules(rules.with(switch, value)));
        labelled(question, menu(switch.key(), &options, rules.get(switch), choose))
    };
    div(
        "rules-chooser",
        vec![
            labelled(say!(lang, "规则", "Rules"), menu("rules", &presets, chosen, choose)),
            details(
                say!(lang, "逐条调整规则", "Adjust the rules one by one"),
                vec![div("switches", Switch::ALL.map(switch).into())],
            ),
        ],
    )
}

fn capture_sentence(lang: Lang, rules: Rules) -> String {
    let taken = match rules.matching {
        Match::Take => say!(lang, "这两张牌和它们中间的牌", "the pair and every card between"),
        Match::Leave => {
            say!(lang, "那张牌上面的所有牌（那张牌留在桌上）", "the cards above that one, which itself stays,")
        }
        Match::Pair => say!(lang, "这两张牌（中间的牌留在桌上）", "the pair alone, not the cards between,"),
    };
    let order = match rules.pickup {
        Pickup::Top => say!(lang, "从上往下", "top card first"),
        Pickup::Bottom => say!(lang, "从下往上", "deepest card first"),
    };
    let mut sentence = say!(
        lang,
        "如果桌上已有相同的牌，就*收牌*：把{0}{1}依次放到自己的队尾。",
        "If an equal card is already there, the player *captures*: {0} go to the tail of their queue, {1}.",
        taken,
        order
    );
    if rules.jack == Jack::Sweep {
        sentence += say!(
            lang,
            "桌上有牌时打出 J（11），收走全部。",
            " A jack (11) captures a table that is not empty, all of it."
        );
    }
    if rules.next == Next::Again {
        sentence += say!(lang, "收牌的人接着再出一张。", " Whoever captures moves again.");
    }
    sentence
}

/// The rules in force, in three lines.
pub fn in_force(page: &Page) -> Html {
    let (lang, rules) = (page.lang, page.link.rules);
    let play = say!(
        lang,
        "每人的手牌是一个*队列*，桌面是一个*栈*。A 先出，两人轮流把队首的牌放到栈顶。",
        "Each hand is a *queue*, the table a *stack*. Starting with A, the players take turns to put their front card on top."
    );
    let end = match rules.end {
        End::Now => {
            say!(lang, "谁出完牌后手里空了，谁就*输*。", "Whoever has no card left after their own turn *loses*.")
        }
        End::Round => say!(
            lang,
            "每当 B 出完、轮到 A 时才判断：B 没牌了就是 B *输*，否则 A 没牌了就是 A 输。",
            "Only when the turn passes from B to A: B *loses* with an empty hand, or else A does."
        ),
        End::Turn => say!(
            lang,
            "轮到谁却没有牌，谁就*输*；两人都没牌是平局。",
            "Whoever must move and has no card *loses*. If neither has one, it is a draw."
        ),
    };
    let lines = [play, &capture_sentence(lang, rules), end].map(|line| html! { <li>{ rich(line) }</li> });
    let comparison = match page.hiding() {
        true => div(
            "row",
            vec![
                note(say!(
                    lang,
                    "现在不剧透：结果和规则对比都藏起来了。",
                    "No spoilers: the result and the comparison of rules are hidden."
                )),
                page.button("pill", say!(lang, "显示出来", "Show them"), Verb::Hide(false)),
            ],
        ),
        false => compare::view(page),
    };
    let title = say!(lang, "玩法：{0}", "How to play: {0}", name(lang, rules));
    panel("rules", &title, vec![html! { <ol class="steps">{ all(lines.into()) }</ol> }, comparison])
}
