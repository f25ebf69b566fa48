use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    /// None while it has no value.
    pub value: Option<String>,
    pub changed: bool,
}

#[component]
pub fn Variable(Props { name, value, changed }: &Props) -> Html {
    let value = value.as_deref().unwrap_or("?");
    html! { <span class={classes!("variable", changed.then_some("changed"))}>{ format!("{name} = {value}") }</span> }
}
