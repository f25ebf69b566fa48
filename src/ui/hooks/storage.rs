//! Keeps the notebook in the tab's own storage. The page works the same where that is refused.

use gloo_events::EventListener;
use gloo_utils::{document, window};
use web_sys::Storage;
use yew::prelude::*;

use crate::ui::state::{Notebook, State, stored};

const KEY: &str = "cat-fishing";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn stored_notebook() -> Notebook {
    let text = storage().and_then(|storage| storage.get_item(KEY).ok()?);
    text.and_then(|text| stored::decode(&text)).unwrap_or_default()
}

/// Writes whenever the page is left or hidden, which is the last moment that a phone is sure to give.
#[hook]
pub fn use_storage(state: &UseReducerHandle<State>) {
    let latest = use_mut_ref(|| state.clone());
    latest.replace(state.clone());
    use_effect_with((), move |()| {
        let write = move |_: &Event| {
            if let Some(storage) = storage() {
                let _ = storage.set_item(KEY, &stored::encode(&latest.borrow().notebook()));
            }
        };
        let listeners = [
            EventListener::new(&window(), "pagehide", write.clone()),
            EventListener::new(&document(), "visibilitychange", write),
        ];
        move || drop(listeners)
    });
}
