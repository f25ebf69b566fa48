//! Keeps the address bar and the browser's history in step with the state, and follows Back and Forward.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};
use web_sys::ScrollRestoration;
use yew::prelude::*;

use super::throttle::Throttle;
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{Location, Serial, Sheet, Verb, stored};

/// A scroll position is written once it has rested for this long.
const SCROLL_REST: Duration = Duration::from_millis(150);

/// What an entry of the browser's history holds beside its address. This is stored.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Entry {
    pub sheet: Option<Sheet>,
    /// Whether opening the sheet made this entry, so that closing it should remove it.
    made_for_sheet: bool,
    scroll: i32,
}

impl Entry {
    /// None unless the page has been at this entry before.
    pub fn current() -> Option<Self> {
        stored::decode(&history().state().ok()?.as_string()?)
    }
}

#[derive(Default)]
struct Writer {
    throttle: Throttle,
    /// The current entry, as it should be.
    address: String,
    entry: Entry,
    visit: Serial,
    /// Set while a write is waiting for its turn.
    timer: Option<Timeout>,
    scrolling: Option<Timeout>,
    /// Set while the browser steps back out of a sheet's entry: where to be once it has.
    resuming: Option<Location>,
    /// Where to scroll once the page is drawn.
    restoring: Option<i32>,
}

type Shared = Rc<RefCell<Writer>>;

/// Until the view `is_complete` it may still grow, and its old scroll position may be out of reach.
#[hook]
pub fn use_address(location: Location, is_complete: bool, send: &Dispatcher) {
    let writer = use_mut_ref(|| {
        // The browser would restore the scroll before the view is back.
        let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
        let entry = Entry::current();
        Writer { entry: entry.unwrap_or_default(), restoring: entry.map(|entry| entry.scroll), ..Writer::default() }
    });
    use_effect_with(send.clone(), {
        let writer = Rc::clone(&writer);
        move |send| {
            let listeners = listen(writer, send.clone());
            move || drop(listeners)
        }
    });
    use_effect_with(location, {
        let writer = Rc::clone(&writer);
        move |location| follow(&writer, location.clone())
    });
    use_effect(move || {
        let mut writer = writer.borrow_mut();
        if let Some(scroll) = writer.restoring {
            window().scroll_to_with_x_and_y(0.0, scroll.into());
        }
        writer.restoring.take_if(|_| is_complete);
    });
}

fn scroll() -> i32 {
    window().scroll_y().unwrap_or_default() as i32
}

fn listen(shared: Shared, send: Dispatcher) -> [EventListener; 3] {
    // A click may come before the news of a scroll does, and the view that it leaves is gone once it is handled.
    let [on_scroll, on_click] = ["scroll", "click"].map(|kind| {
        let shared = Rc::clone(&shared);
        EventListener::new_with_options(&window(), kind, EventListenerOptions::run_in_capture_phase(), move |_| {
            let later = Rc::clone(&shared);
            let mut writer = shared.borrow_mut();
            writer.entry.scroll = scroll();
            writer.scrolling = Some(browser::after(SCROLL_REST, move || write_soon(&later)));
        })
    });
    let on_traversal = EventListener::new(&window(), "popstate", move |_| {
        let entry = Entry::current().unwrap_or_default();
        let resuming = shared.borrow_mut().arrive(entry);
        match resuming {
            Some(location) => follow(&shared, location),
            None => send.emit(Verb::Open(browser::query(), entry.sheet)),
        }
    });
    [on_scroll, on_click, on_traversal]
}

fn follow(shared: &Shared, location: Location) {
    let mut writer = shared.borrow_mut();
    if writer.resuming.is_some() {
        writer.resuming = Some(location);
    } else if location.visit != writer.visit {
        writer.push(location);
    } else if writer.entry.made_for_sheet && location.sheet.is_none() {
        writer.resuming = history().back().ok().map(|()| location);
    } else {
        writer.address = location.address;
        writer.entry.sheet = location.sheet;
        drop(writer);
        write_soon(shared);
    }
}

/// Even with no wait, the write is left until the board has been drawn.
fn write_soon(shared: &Shared) {
    let mut writer = shared.borrow_mut();
    if writer.timer.is_none() {
        let wait = writer.throttle.book(browser::now());
        let shared = Rc::clone(shared);
        writer.timer = Some(browser::after(wait, move || shared.borrow_mut().replace()));
    }
}

/// A sandboxed frame may refuse any write. The page works without, and Share does not read the address.
impl Writer {
    fn replace(&mut self) {
        self.timer = None;
        if self.resuming.is_none() {
            let _ = history().replace_state_with_url(&stored::encode(&self.entry).into(), "", Some(&self.address));
        }
    }

    fn push(&mut self, location: Location) {
        self.replace();
        self.throttle.book(browser::now());
        let made_for_sheet = location.sheet.is_some() && self.entry.sheet.is_none();
        self.entry = Entry { sheet: location.sheet, made_for_sheet, scroll: scroll() };
        self.address = location.address;
        self.visit = location.visit;
        let pushed = history().push_state_with_url(&stored::encode(&self.entry).into(), "", Some(&self.address));
        self.entry.made_for_sheet &= pushed.is_ok();
    }

    /// The browser has moved to `entry`. Returns where to be, if the page itself asked for that.
    fn arrive(&mut self, entry: Entry) -> Option<Location> {
        // Whatever was waiting belongs to the entry that has just been left.
        self.timer = None;
        self.scrolling = None;
        self.entry = entry;
        self.address = browser::query();
        self.restoring = self.resuming.is_none().then_some(entry.scroll);
        self.resuming.take()
    }
}
