//! A button that copies, wherever the page is served from.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};
use yew::prelude::*;

use super::browser;
use super::markup::{button, div};
use crate::language::{Lang, say};

/// Text to read and copy whole.
pub fn block(lang: Lang, id: &'static str, text: &str) -> Html {
    div("copyable", vec![html! { <pre {id} tabindex="0">{ text }</pre> }, copy_button(lang, id)])
}

/// A one-line field to copy. It stays selectable, for browsers that let a page copy nothing.
pub fn field(lang: Lang, id: &'static str, label: &'static str, text: String) -> Html {
    let onfocus = Callback::from(move |_| select(id));
    let input =
        html! { <input {id} data-testid={id} type="text" readonly=true aria-label={label} value={text} {onfocus} /> };
    div("row copy-field", vec![input, copy_button(lang, id)])
}

pub fn copy_button(lang: Lang, id: &'static str) -> Html {
    let onclick = Callback::from(move |_| {
        select(id);
        // Unlike `navigator.clipboard`, this also works on plain http, from a file and inside chat apps.
        let copied = browser::document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false);
        toast(match copied {
            true => say!(lang, "已复制", "Copied"),
            false => say!(lang, "文字已选中，请长按或按 Ctrl+C 复制", "Selected: press and hold, or Ctrl+C, to copy"),
        });
    });
    button("copy", say!(lang, "复制", "Copy"), onclick)
}

fn select(id: &str) {
    let Some(element) = browser::element(id) else { return };
    if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        input.select();
    } else if let Ok(Some(selection)) = browser::window().get_selection() {
        let _ = selection.select_all_children(&element);
    }
}

fn toast(message: &str) {
    if let Some(toast) = browser::element("toast") {
        toast.set_text_content(Some(message));
        Timeout::new(3000, move || toast.set_text_content(None)).forget();
    }
}
