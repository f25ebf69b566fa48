use yew::prelude::*;

use crate::language::say;
use crate::lesson::Step;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::WriteAction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub step: Step,
    pub text: AttrValue,
}

/// Lines to tap, so that the lesson needs no keyboard. One that is used stays where it is, dimmed.
#[component]
pub fn Tray(&Props { step, ref text }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let is_used = |code: &str| text.lines().any(|line| line.starts_with(' ') && line.trim() == code);
    let hint = say!(
        lang,
        "点一下，就加在选中的行后面；点行号可以选别的行。",
        "A tap adds after the marked line; tap a number to mark it."
    );
    html! {
        <div class="tray" role="group" aria-label={say!(lang, "可选的代码行", "Lines to choose from")}>
            <p class="note">{ hint }</p>
            for &code in step.tray() {
                <button class={is_used(code).then_some("used")} onclick={send.click(WriteAction::Insert(code))}>{ code }</button>
            }
        </div>
    }
}
