use std::rc::Rc;

use yew::prelude::*;

use crate::game::{History, Outcome};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::{Answer, Lesson, Named, TypedDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::UndealtNotice;
use crate::ui::state::Verb;
use crate::ui::widgets::CopyBlock;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    pub typed: Rc<TypedDeal>,
    /// Leaves the program's answer out.
    #[prop_or_default]
    pub brief: bool,
    #[prop_or_default]
    pub undealt: bool,
}

/// The end of a game, with the answer that a right program prints.
#[component]
pub fn OutcomePanel(Props { history, typed, brief, undealt }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let History { ending, rules, .. } = &**history;
    let turns = lang.turns(ending.turns);
    let summary = match ending.outcome {
        Outcome::Won(_) | Outcome::Draw => say!(lang, "共 {turns}。", "After {turns}."),
        Outcome::Endless { start, length } => say!(
            lang,
            "第 {0} 手和第 {1} 手之后的局面完全相同，此后每 {2}重复一次。不检查循环的程序会卡死，或者写出数组的边界。",
            "The position after turn {0} is the one after turn {1}, so those {2} repeat for ever. A program that does not check for this hangs, or writes past its arrays.",
            Grouped(ending.turns),
            Grouped(start),
            lang.turns(length)
        ),
        Outcome::Undecided => {
            say!(
                lang,
                "到上限 {turns}时，牌局既没有结束，也没有重复。",
                "At the limit of {turns} it has neither ended nor repeated."
            )
        }
    };
    let kind = ending.outcome.kind();
    html! {
        <section id="result" class="panel" data-testid="result" data-outcome={kind.key()}>
            if *undealt {
                <UndealtNotice />
            }
            <h2>{ kind.name(lang) }</h2>
            <p>{ summary }</p>
            if !brief {
                <h3>{ say!(lang, "程序应当输出", "A program should print") }</h3>
                <CopyBlock id="answer" text={Answer::usual_for(rules.preset()).print(&typed.deal, *rules, ending)} />
                <div class="row">
                    <button data-testid="different" onclick={send.click(Verb::Lesson(Lesson::Check))}>
                        { say!(lang, "我的答案不对？", "My answer is different") }
                    </button>
                </div>
            }
        </section>
    }
}
