use yew::prelude::*;

use super::offline_copy::OfflineCopy;
use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Dialog, ScreenAction};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialog: Option<Dialog>,
}

#[component]
pub fn Footer(&Props { dialog }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <footer>
            <p class="note">
                { say!(lang, "一切都在你的浏览器里计算，不上传任何内容。", "Everything is worked out in your browser. Nothing is uploaded.") }
            </p>
            <OfflineCopy />
            <button class="quiet" data-testid="keys" aria-expanded={(dialog == Some(Dialog::Keys)).to_string()}
                onclick={send.click(ScreenAction::OpenDialog(Dialog::Keys))}>
                { say!(lang, "快捷键", "Keys") }
            </button>
        </footer>
    }
}
