use yew::prelude::*;

use crate::ui::context::use_send;
use crate::ui::state::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on: bool,
    pub action: Action,
}

#[component]
pub fn Switch(Props { label, on, action }: &Props) -> Html {
    let send = use_send();
    html! { <button class="switch" aria-pressed={on.to_string()} onclick={send.click(action.clone())}>{ label }</button> }
}
