use std::rc::Rc;

use yew::prelude::*;

use super::comparison::Comparison;
use crate::game::{History, Rules};
use crate::language::say;
use crate::notation::{Named, WrittenDeal, rules_in_words};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::ScreenAction;
use crate::ui::widgets::{Panel, Prose, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub written: Rc<WrittenDeal>,
    pub rules: Rules,
    pub history: Option<Rc<History>>,
    /// Whether results must be kept back.
    pub hiding: bool,
    pub comparing: bool,
}

/// The rules in force, in three lines, and the way to compare them with others.
#[component]
pub fn RulesPanel(&Props { ref written, rules, ref history, hiding, comparing }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <Panel id="rules" title={say!(lang, "玩法：{}", "How to play: {}", rules.name(lang))}>
            <ol class="steps">
                for line in rules_in_words(rules, lang) {
                    <li>{ rich(&line) }</li>
                }
            </ol>
            if hiding {
                <Prose note=true text={say!(lang, "现在不剧透，所以规则对比藏起来了。", "The comparison of rules is hidden, since it would be a spoiler.")} />
            } else {
                <button class="disclosure" data-testid="compare" aria-expanded={comparing.to_string()}
                    onclick={send.click(ScreenAction::ToggleComparison)}>
                    { say!(lang, "书上的答案不一样？对比各种规则", "Does the book disagree? Compare the rules") }
                </button>
                if let Some(history) = history.as_ref().filter(|_| comparing) {
                    <Comparison {written} {history} />
                }
            }
        </Panel>
    }
}
