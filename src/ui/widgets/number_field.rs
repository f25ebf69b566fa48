use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    /// As typed, which need not be a number.
    pub text: AttrValue,
    pub range: RangeInclusive<u32>,
    pub oninput: Callback<String>,
}

#[component]
pub fn NumberField(Props { id, label, text, range, oninput }: &Props) -> Html {
    let oninput = oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="labelled">
            <span>{ label }</span>
            <input type="number" inputmode="numeric" data-testid={*id}
                min={range.start().to_string()} max={range.end().to_string()} value={text} {oninput} />
        </label>
    }
}
