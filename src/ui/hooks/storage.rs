//! What the browser keeps: some things for one tab, and some for good. The page works the same where storage is refused.

use std::rc::Rc;

use enum_map::EnumMap;
use gloo_events::EventListener;
use gloo_utils::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, StorageEvent};
use yew::prelude::*;

use super::address::current_entry;
use crate::grading::Attempt;
use crate::keyed::Keyed;
use crate::lesson::Step;
use crate::ui::browser;
use crate::ui::state::{Bookmark, CheckAction, Place, ScreenAction, State, Work, WriteAction, stored};

const KEY: &str = "cat-fishing";
const LADDER_KEY: &str = "cat-fishing-ladder";
const LEARN_KEY: &str = "cat-fishing-learn";
/// Of the open step. The work in each step has a key of its own, so that two tabs can work on two steps.
const WRITE_KEY: &str = "cat-fishing-write";

type Access = Result<Option<Storage>, JsValue>;

fn read<T: DeserializeOwned>(storage: Access, key: &str) -> Option<T> {
    stored::decode(&storage.ok()??.get_item(key).ok()??)
}

/// Whether it worked.
fn write(storage: Access, key: &str, value: &impl Serialize) -> bool {
    storage.ok().flatten().is_some_and(|storage| storage.set_item(key, &stored::encode(value)).is_ok())
}

/// Writes to local storage, unless that would change nothing: a visitor who has done nothing leaves no trace.
/// Returns whether the value is stored now.
fn keep<T: Default + PartialEq + Serialize + DeserializeOwned>(key: &str, value: &T) -> bool {
    *value == read(window().local_storage(), key).unwrap_or_default() || write(window().local_storage(), key, value)
}

fn stored_attempts() -> Option<Vec<Attempt>> {
    read(window().local_storage(), LADDER_KEY)
}

fn key_of(step: Step) -> String {
    format!("{WRITE_KEY}-{}", step.key())
}

fn stored_work(step: Step) -> Option<Work> {
    read(window().local_storage(), &key_of(step))
}

/// The page as its address and its storage have it.
pub fn opening_state() -> State {
    let notebook = read(window().session_storage(), KEY).unwrap_or_default();
    let program = read(window().local_storage(), KEY).unwrap_or_default();
    let mut state = State::new(&browser::query(), browser::lang(), notebook, program);
    // A link that is opened afresh takes nothing from the tab's own storage.
    if let Some(entry) = current_entry() {
        state.resume(entry.dialog);
        if let Some(place) = read::<Place>(window().session_storage(), LEARN_KEY) {
            state.return_to(place);
        }
    }
    if let Some(bookmark) = read::<Bookmark>(window().local_storage(), LEARN_KEY) {
        state.open_at(bookmark);
    }
    if let Some(attempts) = stored_attempts() {
        Rc::make_mut(&mut state.check).recall(attempts);
    }
    let write = Rc::make_mut(&mut state.write);
    write.step = read(window().local_storage(), WRITE_KEY).unwrap_or_default();
    write.works = EnumMap::from_fn(|step| stored_work(step).unwrap_or_default());
    state
}

/// The tab's own things are written whenever the page is left or hidden, the last moment that a phone is sure to give.
#[hook]
pub fn use_storage(state: &UseReducerHandle<State>) {
    use_effect_with(state.check.program, |program| _ = keep(KEY, program));
    use_effect_with(state.bookmark(), |bookmark| _ = keep(LEARN_KEY, bookmark));
    use_effect_with(state.write.step, |step| _ = keep(WRITE_KEY, step));

    let dispatcher = state.dispatcher();
    let was_saved = !state.screen.is_unsaved;
    let report = move |is_saved: bool| {
        if is_saved != was_saved {
            dispatcher.dispatch(ScreenAction::Saved(is_saved).into());
        }
    };
    use_effect_with(state.check.worth_keeping(), {
        let report = report.clone();
        move |attempts| report(keep(LADDER_KEY, attempts))
    });
    let saved_revisions = use_mut_ref(|| state.write.revisions);
    let lesson = Rc::clone(&state.write);
    use_effect_with(lesson.revisions, move |&revisions| {
        let saved = saved_revisions.replace(revisions);
        for step in Step::all().filter(|&step| revisions[step] != saved[step]) {
            report(keep(&key_of(step), &lesson.works[step]));
        }
    });

    let dispatcher = state.dispatcher();
    use_effect_with((), move |()| {
        // Another tab has climbed, or written.
        let listener = EventListener::new(&window(), "storage", move |event| {
            let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
            if let Some(attempts) = stored_attempts().filter(|_| key == LADDER_KEY) {
                dispatcher.dispatch(CheckAction::Recall(attempts).into());
            }
            if let Some(step) = Step::all().find(|&step| key == key_of(step))
                && let Some(work) = stored_work(step)
            {
                dispatcher.dispatch(WriteAction::Recall(step, work).into());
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
        let write = move |_: &Event| {
            write(window().session_storage(), KEY, &latest.borrow().notebook());
            write(window().session_storage(), LEARN_KEY, &latest.borrow().place());
        };
        let listeners = [
            EventListener::new(&window(), "pagehide", write.clone()),
            EventListener::new(&document(), "visibilitychange", write),
        ];
        move || drop(listeners)
    });
}
