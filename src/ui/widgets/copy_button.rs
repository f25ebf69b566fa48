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
}

#[component]
pub fn CopyButton(Props { source, id }: &Props) -> Html {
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
    html! { <button class="copy" data-testid={*id} {onclick}>{ say!(lang, "复制", "Copy") }</button> }
}
