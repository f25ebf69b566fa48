//! Keeps the address bar equal to the state's link, and follows Back and Forward.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{history, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::throttle::Throttle;
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::Verb;

#[derive(Default)]
struct Writer {
    throttle: Throttle,
    /// The address that is waiting for its turn to be written.
    waiting: Option<String>,
    timer: Option<Timeout>,
    entries: u32,
}

/// The browser's history gains an entry whenever `entries` grows.
#[hook]
pub fn use_address(address: String, entries: u32, send: &Dispatcher) {
    let writer = use_mut_ref(Writer::default);
    use_effect_with(send.clone(), {
        let writer = Rc::clone(&writer);
        move |send| {
            let send = send.clone();
            let listener = EventListener::new(&window(), "popstate", move |_| {
                // What was waiting belongs to the entry that has just been left.
                writer.borrow_mut().waiting = None;
                send.emit(Verb::Open(browser::query()));
            });
            move || drop(listener)
        }
    });
    use_effect_with((address, entries), move |(address, entries)| {
        if std::mem::replace(&mut writer.borrow_mut().entries, *entries) == *entries {
            replace_soon(&writer, address.clone());
        } else {
            writer.borrow_mut().flush();
            // A sandboxed frame may refuse. The page works without, and Share does not read the address.
            let _ = history().push_state_with_url(&JsValue::NULL, "", Some(address));
        }
    });
}

/// Even with no wait, the write is left until the board has been drawn.
fn replace_soon(shared: &Rc<RefCell<Writer>>, address: String) {
    let mut writer = shared.borrow_mut();
    if writer.waiting.replace(address).is_none() {
        let wait = writer.throttle.book(browser::now());
        let shared = Rc::clone(shared);
        writer.timer = Some(browser::after(wait, move || shared.borrow_mut().flush()));
    }
}

impl Writer {
    fn flush(&mut self) {
        if let Some(address) = self.waiting.take() {
            let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address));
        }
    }
}
