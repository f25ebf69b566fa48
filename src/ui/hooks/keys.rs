//! The keyboard, and a presenter's clicker, which may send any of the arrows, the page keys, Enter and F5.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{
    Action, Anchor, CodeAction, Dialog, GameAction, IntroAction, Lesson, QuizAction, ReplayAction, Screen,
    ScreenAction, WriteAction,
};

/// What decides which keys are the page's own.
#[derive(Clone, Copy, PartialEq)]
struct Keymap {
    has_transport: bool,
    has_quiz: bool,
    has_intro: bool,
    is_embed: bool,
    dialog: Option<Dialog>,
    shortcut: bool,
}

#[hook]
pub fn use_keys(screen: &Screen, send: &Dispatcher) {
    // A control that was clicked keeps the focus, but the keys are then meant for the game.
    let by_pointer = use_mut_ref(|| false);
    let send = send.clone();
    let keymap = Keymap {
        has_transport: screen.has_transport(),
        has_quiz: screen.shows_lesson(Lesson::Quiz),
        has_intro: screen.shows_lesson(Lesson::Intro),
        is_embed: screen.embed,
        dialog: screen.dialog,
        shortcut: screen.shortcut,
    };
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
            } else if event.key() == "F5" && keymap.is_presenting() {
                // To a clicker it means "start the show", which has begun.
                event.prevent_default();
            }
        });
        move || drop([on_pointer, on_key])
    });
}

impl Keymap {
    fn is_presenting(self) -> bool {
        self.dialog == Some(Dialog::FullScreen)
    }

    fn action(self, event: &KeyboardEvent, by_pointer: bool) -> Option<Action> {
        let target: Element = event.target_dyn_into()?;
        let within = |selector: &str| target.closest(selector).ok().flatten().is_some();
        let is_modified = event.ctrl_key() || event.alt_key() || event.meta_key();
        let is_typing = within("textarea, input:not([type=range])") || within("select") && !by_pointer;
        // In a box that scrolls and was reached by Tab, the arrows keep their usual work.
        let moves_cursor = !event.shift_key() && (by_pointer || !within("pre, .printed"));
        let presses_button = within("button, summary, a") && !by_pointer;
        // On a page that can scroll, up and down do that until the stage has the focus.
        let has_stage = self.is_presenting() || self.is_embed || within(".stage, .stepper");
        let drives_game = || self.has_transport && browser::is_in_sight(Anchor::Board.key());
        Some(match event.key().as_str() {
            "Escape" if self.dialog.is_some() => ScreenAction::CloseDialog.into(),
            _ if is_modified || is_typing => return None,
            "?" | "？" if self.shortcut && !self.is_presenting() => ScreenAction::OpenDialog(Dialog::Keys).into(),
            _ if !moves_cursor => return None,
            "ArrowLeft" | "PageUp" => self.steps()?.0,
            "ArrowRight" | "PageDown" => self.steps()?.1,
            "ArrowUp" if has_stage => self.steps()?.0,
            "ArrowDown" if has_stage => self.steps()?.1,
            "Enter" if (self.is_presenting() || self.is_embed) && !presses_button => self.steps()?.1,
            "Home" if drives_game() => GameAction::Seek(0).into(),
            "End" if drives_game() => GameAction::Seek(u32::MAX).into(),
            " " if drives_game() && !presses_button => GameAction::TogglePlay.into(),
            _ => return None,
        })
    }

    /// Back and forward, for whatever can be stepped and is in sight.
    fn steps(self) -> Option<(Action, Action)> {
        let is_in_sight = |anchor: Anchor| browser::is_in_sight(anchor.key());
        Some(if is_in_sight(Anchor::Machine) {
            (CodeAction::LineBack.into(), CodeAction::LineForward.into())
        } else if is_in_sight(Anchor::Write) {
            (WriteAction::Replay(ReplayAction::Back).into(), WriteAction::Replay(ReplayAction::Forward).into())
        } else if self.has_intro && self.is_presenting() {
            (IntroAction::Back.into(), IntroAction::Forward.into())
        } else if self.has_quiz && self.is_presenting() {
            (QuizAction::Undo.into(), QuizAction::Continue.into())
        } else if self.has_transport && is_in_sight(Anchor::Board) {
            (GameAction::Back.into(), GameAction::Forward.into())
        } else {
            return None;
        })
    }
}
