use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::plain;
use crate::ui::browser;
use crate::ui::context::use_lang;
use crate::ui::state::Anchor;
use crate::ui::widgets::Alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub last: u32,
    pub onpick: Callback<u32>,
}

/// Goes to a turn by its number. Past the end means the end.
#[component]
pub fn TurnField(Props { last, onpick }: &Props) -> Html {
    let lang = use_lang();
    let refused = use_state_eq(|| false);
    let go = Callback::from({
        let refused = refused.setter();
        let onpick = onpick.clone();
        move |field: HtmlInputElement| {
            let digits = plain(&field.value()).replace([',', ' '], "");
            let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
            refused.set(!is_number);
            if is_number && !digits.is_empty() {
                field.set_value("");
                onpick.emit(digits.parse().unwrap_or(u32::MAX));
            }
        }
    });
    // A phone's number pad may have no Enter, so leaving the field goes too.
    let onchange = go.reform(|event: Event| event.target_unchecked_into());
    let onkeydown = move |event: KeyboardEvent| {
        if browser::is_enter(&event) {
            let field: HtmlInputElement = event.target_unchecked_into();
            go.emit(field.clone());
            // The keys drive the game again, unless there is a mistake to mend.
            if let Some(board) = browser::element(Anchor::Board.key()).filter(|_| field.value().is_empty()) {
                browser::focus_in_place(&board);
            }
        }
    };
    html! {
        <>
            <label class="labelled turn-field">
                <span>{ say!(lang, "跳到第几手", "Go to turn") }</span>
                <input data-testid="turn-number" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                    placeholder={format!("0–{}", Grouped(last))} aria-invalid={refused.to_string()} {onchange} {onkeydown} />
            </label>
            if *refused {
                <Alert text={say!(lang, "请填一个整数，比如 14。", "Type a whole number, such as 14.")} />
            }
        </>
    }
}
