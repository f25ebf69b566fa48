use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, ScreenAction};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub children: Html,
}

/// A dialog over the page, which stays usable, so that a link can be shown while the game is stepped. When it closes, the
/// focus goes back to where it was.
#[component]
pub fn DialogFrame(Props { title, children }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    use_effect_with((), |()| {
        let opener = document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok());
        move || _ = opener.map(|opener| opener.focus())
    });
    html! {
        <div id={Anchor::Dialog} class="panel" role="dialog" tabindex="-1" aria-labelledby="dialog-title">
            <div class="row spread">
                <h2 id="dialog-title">{ title }</h2>
                <button class="quiet" onclick={send.click(ScreenAction::CloseDialog)}>{ say!(lang, "关闭", "Close") }</button>
            </div>
            { children.clone() }
        </div>
    }
}
