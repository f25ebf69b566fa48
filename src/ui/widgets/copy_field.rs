use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::CopyButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub text: AttrValue,
}

/// One line to copy. It stays selectable, for browsers that let a page copy nothing.
#[component]
pub fn CopyField(Props { id, label, text }: &Props) -> Html {
    let source = use_node_ref();
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="row copy-field">
            <input ref={&source} data-testid={*id} type="text" readonly=true aria-label={label} value={text} {onfocus} />
            <CopyButton {source} />
        </div>
    }
}
