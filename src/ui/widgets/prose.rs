use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// See [`rich`].
    pub text: AttrValue,
    /// Set for small print.
    #[prop_or_default]
    pub note: bool,
}

/// A paragraph of our own.
#[component]
pub fn Prose(Props { text, note }: &Props) -> Html {
    html! { <p class={note.then_some("note")}>{ rich(text) }</p> }
}

/// One of our own sentences, with `*strong*` and `` `code` `` marks. Never for users' text.
pub fn rich(sentence: &str) -> Html {
    let strong = |text: &str| alternate(text, '*', |plain| plain.into(), |marked| html! { <b>{ marked }</b> });
    alternate(sentence, '`', strong, |marked| html! { <code>{ marked }</code> })
}

fn alternate(text: &str, mark: char, outside: impl Fn(&str) -> Html, inside: impl Fn(&str) -> Html) -> Html {
    text.split(mark)
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { outside(part) } else { inside(part) })
        .collect()
}

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    /// May quote users' text, so it has no marks.
    pub text: AttrValue,
}

/// A message that stands while something is wrong.
#[component]
pub fn Alert(AlertProps { text }: &AlertProps) -> Html {
    html! { <p class="error" role="alert" data-testid="error">{ text }</p> }
}
