use yew::prelude::*;

use crate::ui::context::use_send;
use crate::ui::state::Verb;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on: bool,
    pub verb: Verb,
}

#[component]
pub fn Switch(Props { label, on, verb }: &Props) -> Html {
    let send = use_send();
    html! { <button class="switch" aria-pressed={on.to_string()} onclick={send.click(verb.clone())}>{ label }</button> }
}
