use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub example: AttrValue,
    pub text: Rc<str>,
    pub oninput: Callback<String>,
}

/// A box for what a program printed.
#[component]
pub fn PasteBox(Props { id, label, example, text, oninput }: &Props) -> Html {
    let oninput = oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="flow pasting">
            <span>{ label }</span>
            <textarea data-testid={*id} rows="4" placeholder={example} value={AttrValue::from(Rc::clone(text))}
                autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
        </label>
    }
}
