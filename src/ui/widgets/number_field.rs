use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    /// As typed, which need not be a number.
    pub text: AttrValue,
    pub range: RangeInclusive<u32>,
    pub oninput: Callback<String>,
    pub onenter: Callback<()>,
}

#[component]
pub fn NumberField(Props { id, label, text, range, oninput, onenter }: &Props) -> Html {
    let oninput = oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onenter = onenter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if browser::is_enter(&event) {
            onenter.emit(());
        }
    };
    html! {
        <label class="labelled">
            <span>{ label }</span>
            <input type="number" inputmode="numeric" data-testid={*id}
                min={range.start().to_string()} max={range.end().to_string()} value={text} {oninput} {onkeydown} />
        </label>
    }
}
