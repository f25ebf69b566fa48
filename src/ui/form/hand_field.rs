use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::game::Player;
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::numbers;
use crate::ui::board::Chips;
use crate::ui::browser;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::state::{Action, Anchor, Draft, DraftAction};
use crate::ui::widgets::{Alert, Glyph, Icon, Prose};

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
    let field = use_node_ref();
    // Yew has no `onbeforeinput`.
    use_effect_with((field.clone(), Rc::clone(draft), send.clone()), move |(field, draft, send)| {
        let draft = Rc::clone(draft);
        let send = send.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = field.get().map(|field| {
            EventListener::new_with_options(&field, "beforeinput", options, move |event| {
                before_input(event.unchecked_ref(), player, &draft, &send);
            })
        });
        move || drop(listener)
    });
    let oninput = send.with(move |event: InputEvent| {
        DraftAction::Type(player, event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let clear = send.with(move |_| {
        browser::focus(Anchor::field_of(player).key());
        DraftAction::Type(player, String::new())
    });
    let leads_to_b = draft.leads_to_b(player);
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(action) = undo_key(&event) {
            send.emit(action);
        } else if !browser::is_enter(&event) {
            return;
        } else if leads_to_b {
            browser::select_field(Anchor::InputB.key());
        } else {
            send.emit(Action::Submit);
        }
        event.prevent_default();
    };

    let text = &draft.texts[player];
    let refused = draft.refused && draft.parsed.first_error() == Some(player);
    let reading = match &draft.parsed.hands[player] {
        _ if draft.parsed.link.as_ref().is_some_and(|(field, _)| *field == player) => {
            html! { <Prose note=true text={say!(lang, "这是一个链接：点“发牌”打开它。", "That is a link: Deal opens it.")} /> }
        }
        Ok(ranks) if ranks.is_empty() => Html::default(),
        Ok(ranks) => html! {
            <div class="parsed"><span>{ lang.cards(ranks.len()) }</span><Chips cards={numbers::of(ranks.iter().copied())} faces={draft.parsed.faces} /></div>
        },
        Err(obstacle) if refused => html! { <Alert text={obstacle.message(lang)} /> },
        Err(_) if text.trim().is_empty() => Html::default(),
        Err(obstacle) => html! { <p class="note">{ obstacle.message(lang) }</p> },
    };
    let id = Anchor::field_of(player);
    let reading_id = format!("about-{}", player.key());
    html! {
        <div class={classes!("field", player.key())}>
            <label for={id}>{ player.name() }</label>
            <textarea ref={field} {id} data-testid={id} rows={if text.contains('\n') || text.len() > 20 { "3" } else { "1" }}
                value={text.clone()} placeholder={say!(lang, "队首的牌写在最前面", "Front card first")}
                aria-describedby={reading_id.clone()} aria-invalid={refused.to_string()}
                enterkeyhint={if leads_to_b { "next" } else { "go" }}
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
            // The keyboard has its own way to clear a field. A press must not take the focus, or the button would go.
            <button class="clear" tabindex="-1" aria-label={say!(lang, "清空 {player} 的手牌", "Clear {player}’s hand")}
                onmousedown={|event: MouseEvent| event.prevent_default()} onclick={clear}>
                <Icon glyph={Glyph::Clear} />
            </button>
            <div id={reading_id} class="reading">{ reading }</div>
        </div>
    }
}

fn before_input(event: &InputEvent, player: Player, draft: &Draft, send: &Dispatcher) {
    let text = event.data().unwrap_or_default();
    let kind = event.input_type();
    // A phone's keyboard inserts its clipboard as typing, with an `input` event for each line.
    let is_paste =
        kind == "insertFromPaste" || kind == "insertFromDrop" || kind == "insertText" && text.chars().count() > 2;
    match kind.as_str() {
        "historyUndo" => send.emit(DraftAction::Undo),
        "historyRedo" => send.emit(DraftAction::Redo),
        _ if is_paste => {
            if draft.is_replaced_by(player, &text) {
                select_unless_chosen(&event.target_unchecked_into());
            }
            send.emit(DraftAction::WillPaste);
            let send = send.clone();
            browser::after(Duration::ZERO, move || send.emit(DraftAction::Pasted(player))).forget();
            return;
        }
        _ => return,
    }
    event.prevent_default();
}

/// A selection of the user's own says what to replace.
fn select_unless_chosen(field: &HtmlTextAreaElement) {
    if field.selection_start() == field.selection_end() {
        field.select();
    }
}

/// A browser sends no `beforeinput` once its own list of edits is used up, so the keys are read too.
fn undo_key(event: &KeyboardEvent) -> Option<DraftAction> {
    match event.key().to_ascii_lowercase().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => None,
        "z" if !event.shift_key() => Some(DraftAction::Undo),
        "z" | "y" => Some(DraftAction::Redo),
        _ => None,
    }
}
