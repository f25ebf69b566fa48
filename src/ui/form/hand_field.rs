use std::rc::Rc;
use std::time::Duration;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::game::Player;
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::numbers;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, Draft, DraftVerb, Verb};
use crate::ui::widgets::{Alert, Chips, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Player,
    pub draft: Rc<Draft>,
}

/// A text area, because a one-line input would drop the line break between two pasted hands.
#[component]
pub fn HandField(&Props { player, ref draft }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let oninput = {
        let send = send.clone();
        move |event: InputEvent| {
            send.emit(DraftVerb::Type(player, event.target_unchecked_into::<HtmlTextAreaElement>().value()));
            if event.input_type().starts_with("insertFrom") {
                send.emit(DraftVerb::Pasted(player));
            } else if !event.is_composing() && event.data().is_some_and(|data| data.chars().count() > 3) {
                // A phone's keyboard inserts its clipboard as typing, with an event for each line. Wait for the last.
                let send = send.clone();
                browser::after(Duration::ZERO, move || send.emit(DraftVerb::Pasted(player))).forget();
            }
        }
    };
    let moves_on = player == Player::A && draft.awaits_b();
    let onkeydown = move |event: KeyboardEvent| {
        if browser::is_enter(&event) {
            event.prevent_default();
            if moves_on { browser::focus(Anchor::InputB.key()) } else { send.emit(Verb::Submit) }
        }
    };

    let text = &draft.texts[player];
    let refused = draft.refused && draft.first_error() == Some(player);
    let reading = match &draft.hands[player] {
        _ if player == Player::A && draft.link().is_some() => {
            html! { <Prose note=true text={say!(lang, "这是一个链接：点“发牌”打开它。", "That is a link: Deal opens it.")} /> }
        }
        Ok(ranks) if ranks.is_empty() => Html::default(),
        Ok(ranks) => html! { <Chips cards={numbers::of(ranks)} faces={draft.faces} /> },
        Err(problem) if refused => html! { <Alert text={problem.message(lang)} /> },
        Err(_) if text.trim().is_empty() => Html::default(),
        Err(problem) => html! { <p class="note">{ problem.message(lang) }</p> },
    };
    let id = Anchor::field_of(player);
    let reading_id = format!("about-{}", player.key());
    html! {
        <div class={classes!("field", player.key())}>
            <label for={id}>{ player.name() }</label>
            <textarea {id} data-testid={id} rows={if text.contains('\n') || text.len() > 22 { "3" } else { "1" }}
                value={text.clone()} placeholder={say!(lang, "队首的牌写在最前面", "Front card first")}
                aria-describedby={reading_id.clone()} aria-invalid={refused.to_string()} enterkeyhint="go"
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
            <div id={reading_id} class="reading">{ reading }</div>
        </div>
    }
}
