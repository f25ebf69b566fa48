use yew::prelude::*;

use crate::game::Pile;
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::Named;
use crate::ui::context::use_lang;

/// What the timeline's colours mean.
#[component]
pub fn Legend() -> Html {
    let lang = use_lang();
    html! {
        <div class="legend" data-testid="legend">
            { say!(lang, "牌数", "Cards") }
            for pile in Pile::all() {
                <span class={pile.key()}>{ pile.name(lang) }</span>
            }
        </div>
    }
}
