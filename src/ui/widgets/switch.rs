use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn Switch(Props { label, on, onclick }: &Props) -> Html {
    html! { <button class="switch" aria-pressed={on.to_string()} {onclick}>{ label }</button> }
}
