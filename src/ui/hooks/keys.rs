//! The keyboard shortcuts.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{Action, Anchor, CodeAction, Dialog, GameAction, Screen, ScreenAction};

/// What decides which keys are the page's own.
#[derive(Clone, Copy, PartialEq)]
struct Keymap {
    has_board: bool,
    has_dialog: bool,
    shortcut: bool,
}

#[hook]
pub fn use_keys(screen: &Screen, send: &Dispatcher) {
    // A control that was clicked keeps the focus, but the keys are then meant for the game.
    let by_pointer = use_mut_ref(|| false);
    let send = send.clone();
    let keymap =
        Keymap { has_board: screen.has_board(), has_dialog: screen.dialog.is_some(), shortcut: screen.shortcut };
    use_effect_with(keymap, move |&keymap| {
        let on_pointer = EventListener::new(&document(), "pointerdown", {
            let by_pointer = Rc::clone(&by_pointer);
            move |_| *by_pointer.borrow_mut() = true
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_key = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            *by_pointer.borrow_mut() &= event.key() != "Tab";
            if let Some(action) = keymap.action(event, *by_pointer.borrow()) {
                event.prevent_default();
                send.emit(action);
            }
        });
        move || drop([on_pointer, on_key])
    });
}

impl Keymap {
    fn action(self, event: &KeyboardEvent, by_pointer: bool) -> Option<Action> {
        let target: Element = event.target_dyn_into()?;
        let within = |selector: &str| target.closest(selector).ok().flatten().is_some();
        let is_modified = event.ctrl_key() || event.alt_key() || event.meta_key();
        let is_typing = within("textarea, input:not([type=range])") || within("select") && !by_pointer;
        // Where there is no board, or in a box that scrolls and was reached by Tab, the arrows keep their usual work.
        let moves_cursor = self.has_board && !event.shift_key() && (by_pointer || !within("pre, .memory"));
        let presses_button = within("button, summary") && !by_pointer;
        Some(match event.key().as_str() {
            "Escape" if self.has_dialog => ScreenAction::CloseDialog.into(),
            _ if is_modified || is_typing => return None,
            "?" | "？" if self.shortcut => ScreenAction::OpenDialog(Dialog::Keys).into(),
            _ if !moves_cursor => return None,
            // A presenter's clicker sends one pair or the other.
            "ArrowLeft" | "PageUp" if browser::is_in_sight(Anchor::Machine.key()) => CodeAction::LineBack.into(),
            "ArrowRight" | "PageDown" if browser::is_in_sight(Anchor::Machine.key()) => CodeAction::LineForward.into(),
            "ArrowLeft" => GameAction::Back.into(),
            "ArrowRight" => GameAction::Forward.into(),
            "PageUp" if browser::is_in_sight(Anchor::Board.key()) => GameAction::Back.into(),
            "PageDown" if browser::is_in_sight(Anchor::Board.key()) => GameAction::Forward.into(),
            "Home" => GameAction::Seek(0).into(),
            "End" => GameAction::Seek(u32::MAX).into(),
            " " if !presses_button => GameAction::TogglePlay.into(),
            _ => return None,
        })
    }
}
