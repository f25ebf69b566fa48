//! Keeps the address bar equal to the link.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::browser;
use super::state::Verb;

// Safari throws after 100 changes in 30 seconds. A burst of 20, then one each 400 ms, stays under that.
const BURST: f64 = 20.0;
const INTERVAL: f64 = 400.0;

pub fn query() -> String {
    browser::window().location().search().unwrap_or_default()
}

/// Back and Forward.
pub fn listen(send: Callback<Verb>) -> EventListener {
    EventListener::new(&browser::window(), "popstate", move |_| send.emit(Verb::Open(query())))
}

pub struct Address {
    /// The last query asked for; None just after the address was read.
    shown: Option<String>,
    /// Whether the address still holds a damaged link in place of `shown`.
    withheld: bool,
    /// A query that is waiting for its turn to be written.
    waiting: Rc<RefCell<Option<String>>>,
    timer: Option<Timeout>,
    /// When the allowance for writes will be whole again.
    rested_at: f64,
}

impl Address {
    pub fn new() -> Self {
        Self { shown: None, withheld: false, waiting: Rc::default(), timer: None, rested_at: 0.0 }
    }

    /// The browser has moved to another entry, which a waiting write must not touch.
    pub fn forget(&mut self) {
        self.shown = None;
        self.waiting.take();
    }

    /// A `damaged` link stays as it came until the user moves on, so that a reload still explains it.
    pub fn show(&mut self, query: String, new_entry: bool, damaged: bool) {
        let before = self.shown.replace(query.clone());
        let (same, was_withheld) = (before.as_ref() == Some(&query), self.withheld);
        self.withheld = damaged && (before.is_none() || same && was_withheld);
        if self.withheld || same && !was_withheld {
            return;
        }
        if new_entry {
            flush(&self.waiting);
            return write(&query, true);
        }
        if self.waiting.replace(Some(query)).is_some() {
            return;
        }
        let now = browser::now();
        self.rested_at = self.rested_at.max(now) + INTERVAL;
        let wait = self.rested_at - now - BURST * INTERVAL;
        // Even with no wait, the write is left until the board has been drawn.
        let waiting = Rc::clone(&self.waiting);
        self.timer = Some(Timeout::new(wait.max(0.0) as u32, move || flush(&waiting)));
    }
}

fn flush(waiting: &RefCell<Option<String>>) {
    if let Some(query) = waiting.take() {
        write(&query, false);
    }
}

/// A sandboxed frame may refuse. The page works without, and Share does not read the address.
fn write(query: &str, new_entry: bool) {
    let Ok(history) = browser::window().history() else { return };
    let _ = match new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(query)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(query)),
    };
}
