use yew::prelude::*;

use crate::language::say;
use crate::ui::context::{use_lang, use_presenting, use_send};
use crate::ui::state::{Dialog, ScreenAction};
use crate::ui::widgets::{Glyph, Icon};

/// Gives the board the whole screen, and takes it back.
#[component]
pub fn PresentButton() -> Html {
    let lang = use_lang();
    let send = use_send();
    let (glyph, label, action) = if use_presenting() {
        (Glyph::Shrink, say!(lang, "退出全屏", "Leave full screen"), ScreenAction::CloseDialog)
    } else {
        (Glyph::Expand, say!(lang, "全屏", "Full screen"), ScreenAction::OpenDialog(Dialog::FullScreen))
    };
    html! {
        <button class="present" data-testid="present" aria-label={label.clone()} title={label} onclick={send.click(action)}>
            <Icon {glyph} />
        </button>
    }
}
