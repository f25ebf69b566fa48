use std::rc::Rc;

use yew::prelude::*;

use crate::exercise::Exercise;
use crate::game::History;
use crate::language::say;
use crate::notation::{WrittenDeal, ending_in_words};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Lesson};
use crate::ui::widgets::CopyBlock;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    pub written: Rc<WrittenDeal>,
}

/// The answer that a right program prints.
#[component]
pub fn OutcomePanel(Props { history, written }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let History { ending, rules, .. } = &**history;
    html! {
        <section id={Anchor::Outcome} class="panel" tabindex="-1">
            <h2>{ say!(lang, "正确输出", "A program should print") }</h2>
            <CopyBlock id="answer" text={Exercise::new(*rules).print(&written.deal, ending)} />
            if !ending.outcome.is_over() {
                <p class="note">{ ending_in_words(ending, lang) }</p>
            }
            <div class="row">
                <button class="soft" data-testid="different" onclick={send.click(Action::Lesson(Lesson::Check))}>
                    { say!(lang, "我的答案不对？", "My answer is different") }
                </button>
            </div>
        </section>
    }
}
