use yew::prelude::*;

use crate::ui::context::use_send;
use crate::ui::state::{Choices, ExploreAction, Fold};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fold: Fold,
    pub choices: Choices,
    pub summary: AttrValue,
    pub children: Html,
}

/// A `details` that the state keeps open, so that the page is as tall when Back returns to it.
#[component]
pub fn Folded(&Props { fold, choices, ref summary, ref children }: &Props) -> Html {
    let send = use_send();
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        send.emit(ExploreAction::Choose(Choices { unfolded: choices.unfolded ^ fold, ..choices }));
    };
    html! {
        <details open={choices.unfolded.contains(fold)}>
            <summary {onclick}>{ summary }</summary>
            <div class="flow">{ children.clone() }</div>
        </details>
    }
}
