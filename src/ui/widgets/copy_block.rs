use yew::prelude::*;

use super::CopyButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub text: AttrValue,
}

/// Text to read and copy whole.
#[component]
pub fn CopyBlock(Props { id, text }: &Props) -> Html {
    let source = use_node_ref();
    html! {
        <div class="copyable">
            <pre id={*id} ref={&source} tabindex="0">{ text }</pre>
            <CopyButton {source} />
        </div>
    }
}
