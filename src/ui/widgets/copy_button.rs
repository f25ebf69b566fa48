use std::time::Duration;

use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement, Node};
use yew::prelude::*;

use crate::language::say;
use crate::ui::browser;
use crate::ui::context::use_lang;

const TOAST_TIME: Duration = Duration::from_secs(3);

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The element whose text is copied.
    pub source: NodeRef,
    #[prop_or_default]
    pub id: Option<&'static str>,
}

#[component]
pub fn CopyButton(Props { source, id }: &Props) -> Html {
    let lang = use_lang();
    let source = source.clone();
    let onclick = move |_| {
        if let Some(node) = source.get() {
            select(&node);
        }
        // Unlike `navigator.clipboard`, this also works on plain http, from a file and inside chat apps.
        if document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false) {
            toast(&say!(lang, "已复制", "Copied"));
        } else {
            toast(&say!(lang, "文字已选中，请长按或按 Ctrl+C 复制", "Selected: press and hold, or Ctrl+C, to copy"));
        }
    };
    html! { <button class="copy" data-testid={*id} {onclick}>{ say!(lang, "复制", "Copy") }</button> }
}

fn select(node: &Node) {
    if let Some(input) = node.dyn_ref::<HtmlInputElement>() {
        input.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(node);
    }
}

fn toast(message: &str) {
    if let Some(toast) = browser::element("toast") {
        toast.set_text_content(Some(message));
        browser::after(TOAST_TIME, move || toast.set_text_content(None)).forget();
    }
}
