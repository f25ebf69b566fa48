use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    /// None until it is first set.
    pub value: Option<i32>,
    pub changed: bool,
}

#[component]
pub fn Variable(&Props { name, value, changed }: &Props) -> Html {
    let value = value.map_or("?".into(), |value| value.to_string());
    html! { <span class={classes!("variable", changed.then_some("changed"))}>{ format!("{name} = {value}") }</span> }
}
