//! Keeps the notebook for this tab, and the learner's climb and kind of program for good. The page works the same where
//! storage is refused.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::Storage;
use yew::prelude::*;

use crate::grading::Attempt;
use crate::ui::state::{CheckAction, Notebook, ProgramSettings, State, stored};

const KEY: &str = "cat-fishing";
const LADDER_KEY: &str = "cat-fishing-ladder";

type Access = Result<Option<Storage>, JsValue>;

fn read<T: DeserializeOwned>(storage: Access, key: &str) -> Option<T> {
    stored::decode(&storage.ok()??.get_item(key).ok()??)
}

fn write(storage: Access, key: &str, value: &impl Serialize) {
    if let Ok(Some(storage)) = storage {
        let _ = storage.set_item(key, &stored::encode(value));
    }
}

pub fn stored_notebook() -> Notebook {
    read(window().session_storage(), KEY).unwrap_or_default()
}

pub fn stored_program() -> ProgramSettings {
    read(window().local_storage(), KEY).unwrap_or_default()
}

pub fn stored_attempts() -> Option<Vec<Attempt>> {
    read(window().local_storage(), LADDER_KEY)
}

/// The notebook is written whenever the page is left or hidden, which is the last moment that a phone is sure to give.
#[hook]
pub fn use_storage(state: &UseReducerHandle<State>) {
    use_effect_with(state.check.program, |program| {
        if *program != stored_program() {
            write(window().local_storage(), KEY, program);
        }
    });
    use_effect_with(state.check.worth_keeping(), |attempts| {
        if *attempts != stored_attempts().unwrap_or_default() {
            write(window().local_storage(), LADDER_KEY, attempts);
        }
    });
    let dispatcher = state.dispatcher();
    use_effect_with((), move |()| {
        // Another tab has climbed.
        let listener = EventListener::new(&window(), "storage", move |_| {
            if let Some(attempts) = stored_attempts() {
                dispatcher.dispatch(CheckAction::Recall(attempts).into());
            }
        });
        move || drop(listener)
    });
    let latest = use_mut_ref(|| state.clone());
    use_effect({
        let latest = Rc::clone(&latest);
        let state = state.clone();
        move || *latest.borrow_mut() = state
    });
    use_effect_with((), move |()| {
        let write = move |_: &Event| write(window().session_storage(), KEY, &latest.borrow().notebook());
        let listeners = [
            EventListener::new(&window(), "pagehide", write.clone()),
            EventListener::new(&document(), "visibilitychange", write),
        ];
        move || drop(listeners)
    });
}
