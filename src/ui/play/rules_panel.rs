use std::rc::Rc;

use yew::prelude::*;

use super::comparison::Comparison;
use crate::game::{End, History, Jack, Match, Next, Pickup, Rules};
use crate::language::{Lang, say};
use crate::notation::WrittenDeal;
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::{PresetMenu, SwitchMenus};
use crate::ui::state::ScreenAction;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub written: Rc<WrittenDeal>,
    pub rules: Rules,
    pub history: Option<Rc<History>>,
    /// Whether results must be kept back.
    pub hiding: bool,
    pub comparing: bool,
}

/// The rules in force, and the way to compare them with others.
#[component]
pub fn RulesPanel(&Props { ref written, rules, ref history, hiding, comparing }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <section id="rules" class="panel">
            <div class="heading">
                <h2>{ say!(lang, "玩法", "How to play") }</h2>
                <PresetMenu {rules} />
            </div>
            <Prose text={in_brief(rules, lang)} />
            <button class="disclosure" data-testid="compare" aria-expanded={comparing.to_string()}
                onclick={send.click(ScreenAction::ToggleComparison)}>
                { say!(lang, "书上的答案不一样？", "Does your book disagree?") }
            </button>
            if comparing {
                if hiding {
                    <Prose note=true text={say!(lang, "现在不剧透，所以规则对比藏起来了。", "The comparison of rules is hidden, since it would be a spoiler.")} />
                } else if let Some(history) = history {
                    <Comparison {written} {history} />
                }
                <SwitchMenus {rules} />
            }
        </section>
    }
}

/// Two sentences: what a turn does, and who loses.
pub fn in_brief(rules: Rules, lang: Lang) -> String {
    let taken = match rules.matching {
        Match::Take => say!(lang, "这两张连同中间的牌", "both cards and all between"),
        Match::Leave => say!(lang, "那张牌上面的牌", "the cards above that one"),
        Match::Pair => say!(lang, "这两张牌", "those two cards"),
    };
    let order = match rules.pickup {
        Pickup::Top => say!(lang, "从上往下", "top first"),
        Pickup::Bottom => say!(lang, "从下往上", "deepest first"),
    };
    let again = match rules.next {
        Next::Pass => String::new(),
        Next::Again => say!(lang, "，再接着出", ", and play again"),
    };
    let jack = match rules.jack {
        Jack::Plain => String::new(),
        Jack::Sweep => say!(lang, "；J 能收走桌上所有的牌", "; a jack captures the whole table"),
    };
    let loser = match rules.end {
        End::Now => say!(lang, "先没牌的人输", "The first to run out loses"),
        End::Round => {
            say!(lang, "每次 B 出完后，没牌的人输（先看 B）", "After B’s turn an empty hand loses (B’s first)")
        }
        End::Turn => say!(lang, "轮到自己却没牌的人输", "Whoever must play and cannot loses"),
    };
    say!(
        lang,
        "两人轮流把*队首*的牌放到*栈顶*。如果桌上已有同点数的牌，就把{taken}{order}收走，排到自己的*队尾*{again}{jack}。{loser}。不看花色。",
        "In turn, put your *head* card on *top* of the stack; if its rank is there already, capture {taken}, {order}, for your *tail*{again}{jack}. {loser}, and suits do not count."
    )
}
