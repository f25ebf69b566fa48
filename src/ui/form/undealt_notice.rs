use yew::prelude::*;

use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, DraftAction};

/// Says that the form holds other hands than the board. It stays in sight, since all that the page shows, shares or
/// prints is about the old deal.
#[component]
pub fn UndealtNotice() -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <aside class="undealt" data-testid="undealt">
            <p>{ say!(lang, "你填的牌还没发，页面上还是原来那副。", "The hands you typed are not dealt yet. The page shows the old deal.") }</p>
            <button class="primary" onclick={send.click(Action::Submit)}>{ say!(lang, "用新牌", "Use them") }</button>
            <button onclick={send.click(DraftAction::Revert)}>{ say!(lang, "还原", "Revert") }</button>
        </aside>
    }
}
