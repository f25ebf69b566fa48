use std::rc::Rc;

use yew::prelude::*;

use super::jump_button::JumpButton;
use crate::game::{History, Outcome};
use crate::language::{Grouped, say};
use crate::lesson::{Hazards, Mistakes, Moment};
use crate::notation::TypedDeal;
use crate::ui::context::use_lang;
use crate::ui::widgets::{Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub typed: Rc<TypedDeal>,
    pub history: Rc<History>,
}

/// For a program that hangs or crashes: what in this deal could cause it.
#[component]
pub fn HazardsPanel(Props { typed, history }: &Props) -> Html {
    let lang = use_lang();
    let hazards = Hazards::of(&typed.deal, history.rules);
    let fact = |title: String, text: String, moment: Option<Moment>| {
        html! {
            <>
                <h3>{ title }</h3>
                <Prose {text} />
                if let Some(Moment { turn, .. }) = moment {
                    <JumpButton {history} {turn} />
                }
            </>
        }
    };
    let causes = |title: String, mistakes: Mistakes| {
        html! {
            if !mistakes.is_empty() {
                <h3>{ title }</h3>
                <ul class="bullets">{ for mistakes.iter().map(|mistake| html! { <li>{ mistake.does(history.rules, lang) }</li> }) }</ul>
            }
        }
    };
    let last = Grouped(history.turns());
    let turns = lang.turns(history.turns());
    let length = match history.ending.outcome {
        Outcome::Endless { start, .. } => say!(
            lang,
            "*不会*。第 {last} 手的局面和第 {} 手相同。程序要记下出现过的局面，或者限制手数。",
            "*No*. Turn {last} repeats turn {}. A program must remember positions, or limit its turns.",
            Grouped(start)
        ),
        Outcome::Undecided => say!(
            lang,
            "到第 {turns}还没结束，程序看起来就像卡住了。",
            "Not within {turns}, so a program may seem to hang."
        ),
        Outcome::Won(_) | Outcome::Draw => {
            say!(
                lang,
                "会，共 {turns}。正确的程序不会卡住。",
                "Yes, after {turns}. A right program does not hang on it."
            )
        }
    };
    let arrays = match hazards.overflow {
        Some(Moment { turn, player, .. }) => say!(
            lang,
            "*不够*。第 {} 手时 {player} 的 `tail` 越过了数组末尾（假溢出）。请改用循环队列。",
            "*No*. At turn {}, {player}’s `tail` runs past the end. Use a ring buffer.",
            Grouped(turn)
        ),
        None => say!(lang, "够用。", "Yes."),
    };
    let book = match hazards.high_card {
        Some(Moment { turn, card, .. }) => say!(
            lang,
            "*不够*。第 {} 手会访问 `book[{}]`。请声明成 `book[14]`。",
            "*No*. Turn {} reads `book[{}]`. Declare `book[14]`.",
            Grouped(turn),
            card.value()
        ),
        None => say!(lang, "够用：没有打出大于 9 的牌。", "Yes: no card above 9 is played."),
    };
    let stale_flag = hazards.stale_flag.map(|moment| {
        let text = say!(
            lang,
            "如果收牌后没有把中间那些牌的 `book[]` 清零，第 {} 手打出 {} 时，程序会去找一张不在桌上的牌，栈空了还在出栈，导致数组越界。每次出栈后都要写 `book[taken] = 0`。",
            "If a capture leaves `book[]` set for the cards between the pair, then at turn {} the program looks for a {} that is not on the table, and pops past the bottom of the stack. Follow each pop with `book[taken] = 0`.",
            Grouped(moment.turn),
            typed.faces.of(moment.card)
        );
        fact(say!(lang, "会让程序崩溃的错误", "A mistake that crashes on it"), text, Some(moment))
    });
    html! {
        <Panel id="hazards" title={say!(lang, "卡死或崩溃", "Hangs and crashes")}>
            { fact(say!(lang, "这副牌会结束吗？", "Does this deal end?"), length, None) }
            { fact(say!(lang, "1,000 格的数组够用吗？", "Is a 1,000-slot array enough?"), arrays, hazards.overflow) }
            { fact(say!(lang, "book[10] 够用吗？", "Is book[10] enough?"), book, hazards.high_card) }
            if history.ending.outcome.is_over() {
                { causes(say!(lang, "会让这副牌永不结束的错误", "Mistakes under which this deal never ends"), hazards.hanging) }
            }
            { causes(say!(lang, "会让 1,000 格的数组越界的错误", "Mistakes under which it outgrows 1,000 slots"), hazards.overflowing) }
            { stale_flag }
            <Prose note=true text={say!(lang, "数组和每种错误都最多检查 20,000 手。", "The arrays and each mistake are tried for at most 20,000 turns.")} />
        </Panel>
    }
}
