use std::rc::Rc;

use yew::prelude::*;

use crate::game::History;
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::{Answer, Named, WrittenDeal, ending_in_words};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Lesson};
use crate::ui::widgets::CopyBlock;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    pub written: Rc<WrittenDeal>,
    /// Leaves the program's answer out.
    #[prop_or_default]
    pub brief: bool,
}

/// The end of a game, with the answer that a right program prints.
#[component]
pub fn OutcomePanel(Props { history, written, brief }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let History { ending, rules, .. } = &**history;
    let kind = ending.outcome.kind();
    html! {
        <section id="result" class="panel" data-testid="result" data-outcome={kind.key()}>
            <h2>{ kind.name(lang) }</h2>
            <p>{ ending_in_words(ending, lang) }</p>
            if !brief {
                <h3>{ say!(lang, "程序应当输出", "A program should print") }</h3>
                <CopyBlock id="answer" text={Answer::usual_for(rules.preset()).print(&written.deal, *rules, ending)} />
                <div class="row">
                    <button data-testid="different" onclick={send.click(Action::Lesson(Lesson::Check))}>
                        { say!(lang, "我的答案不对？", "My answer is different") }
                    </button>
                </div>
            }
        </section>
    }
}
