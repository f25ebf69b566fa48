use yew::prelude::*;

use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{DraftVerb, Verb};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Set on a notice that says again what another says, so that a page has one with the test id.
    #[prop_or_default]
    pub repeated: bool,
}

/// Says that the form holds other hands than the board. It stands wherever a result could be mistaken for theirs.
#[component]
pub fn UndealtNotice(Props { repeated }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <div class="undealt" data-testid={(!repeated).then_some("undealt")}>
            <p>{ say!(lang, "你填的牌还没发，这里还是原来那副。", "The hands you typed are not dealt yet. This is the old deal.") }</p>
            <button class="primary" onclick={send.click(Verb::Submit)}>{ say!(lang, "用新牌", "Use them") }</button>
            <button onclick={send.click(DraftVerb::Revert)}>{ say!(lang, "还原", "Revert") }</button>
        </div>
    }
}
