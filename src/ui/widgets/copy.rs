use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::language::say;
use crate::ui::browser;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The element whose text is copied.
    pub source: NodeRef,
    #[prop_or_default]
    pub id: Option<&'static str>,
    /// For a button that does not stand beside its text.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub fn CopyButton(Props { source, id, label }: &Props) -> Html {
    let lang = use_lang();
    let source = source.clone();
    let onclick = move |_| {
        if source.get().is_some_and(|node| browser::copy(&node)) {
            browser::toast(&say!(lang, "已复制", "Copied"));
        } else {
            browser::toast(&say!(
                lang,
                "文字已选中，请长按或按 Ctrl+C 复制",
                "Selected: press and hold, or Ctrl+C, to copy"
            ));
        }
    };
    html! { <button class="copy" data-testid={*id} {onclick}>{ label.clone().unwrap_or_else(|| say!(lang, "复制", "Copy").into()) }</button> }
}

#[derive(Properties, PartialEq)]
pub struct BlockProps {
    pub id: &'static str,
    pub text: AttrValue,
}

/// Text to read and copy whole.
#[component]
pub fn CopyBlock(BlockProps { id, text }: &BlockProps) -> Html {
    let source = use_node_ref();
    html! {
        <div class="copyable">
            <pre id={*id} ref={&source} tabindex="0">{ text }</pre>
            <CopyButton {source} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub text: AttrValue,
}

/// One line to copy. It stays selectable, for browsers that let a page copy nothing.
#[component]
pub fn CopyField(FieldProps { id, label, text }: &FieldProps) -> Html {
    let source = use_node_ref();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="row copy-field">
            <input ref={&source} data-testid={*id} type="text" readonly=true aria-label={label} value={text} {onfocus} />
            <CopyButton {source} />
        </div>
    }
}
