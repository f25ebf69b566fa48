use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// May quote users' text, so it has no marks.
    pub text: AttrValue,
}

/// A message that stands while something is wrong.
#[component]
pub fn Alert(Props { text }: &Props) -> Html {
    html! { <p class="error" role="alert" data-testid="error">{ text }</p> }
}
