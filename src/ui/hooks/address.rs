//! Connects the [`Address`] to the browser's history, and restores the scroll position.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{history, window};
use web_sys::ScrollRestoration;
use yew::prelude::*;

use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{Action, Address, Entry, HistoryChange, Location, stored};

/// A scroll position is written once it has rested for this long.
const SCROLL_REST: Duration = Duration::from_millis(150);

/// None unless the page has been at this entry before.
pub fn current_entry() -> Option<Entry> {
    stored::decode(&history().state().ok()?.as_string()?)
}

struct Driver {
    address: Address,
    throttle: Throttle,
    /// Set while a write is waiting for its turn.
    writing: Option<Timeout>,
    /// Where to scroll once the page is drawn.
    restoring: Option<i32>,
}

type Shared = Rc<RefCell<Driver>>;

/// While the view `may_grow`, its old scroll position may be out of reach.
#[hook]
pub fn use_address(location: Location, may_grow: bool, send: &Dispatcher) {
    let driver = use_mut_ref(|| {
        let entry = current_entry();
        Driver {
            address: Address::new(location.clone(), entry.unwrap_or_default()),
            throttle: Throttle::default(),
            writing: None,
            restoring: entry.map(|entry| entry.scroll),
        }
    });
    // Not an effect: one may run long after the address was read, and a Back between the two would go unheard.
    use_memo((), |()| listen(&driver, send.clone()));
    use_effect_with(location, {
        let driver = Rc::clone(&driver);
        move |location| {
            let order = driver.borrow_mut().address.follow(location.clone());
            if let Some(order) = order {
                apply(&driver, order);
            }
        }
    });
    use_effect(move || {
        let mut driver = driver.borrow_mut();
        if let Some(scroll) = driver.restoring {
            window().scroll_to_with_x_and_y(0.0, scroll.into());
        }
        driver.restoring.take_if(|_| !may_grow);
    });
}

fn listen(shared: &Shared, send: Dispatcher) -> [EventListener; 3] {
    // The browser would restore the scroll before the view is back.
    let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
    // A click may lead to a shorter view, which scrolls before its entry is made. So the place is noted at each click, and
    // otherwise only once the page has come to rest.
    let resting = Rc::new(RefCell::new(None));
    let [on_scroll, on_click] = ["scroll", "click"].map(|kind| {
        let shared = Rc::clone(shared);
        let resting = Rc::clone(&resting);
        EventListener::new_with_options(&window(), kind, EventListenerOptions::run_in_capture_phase(), move |_| {
            if kind == "click" {
                note_scroll(&shared);
            }
            let shared = Rc::clone(&shared);
            resting.replace(Some(browser::after(SCROLL_REST, move || {
                note_scroll(&shared);
                apply(&shared, HistoryChange::Replace);
            })));
        })
    });
    let shared = Rc::clone(shared);
    let on_traversal = EventListener::new(&window(), "popstate", move |_| {
        let entry = current_entry().unwrap_or_default();
        let order = shared.borrow_mut().address.arrive(browser::query(), entry);
        if let Some(order) = order {
            return apply(&shared, order);
        }
        shared.borrow_mut().restoring = Some(entry.scroll);
        send.emit(Action::Open(browser::query(), entry.dialog));
    });
    [on_scroll, on_click, on_traversal]
}

fn note_scroll(shared: &Shared) {
    shared.borrow_mut().address.scrolled(window().scroll_y().unwrap_or_default() as i32);
}

/// A sandboxed frame may refuse any write. The page works without, and Share does not read the address.
fn apply(shared: &Shared, order: HistoryChange) {
    let mut driver = shared.borrow_mut();
    match order {
        HistoryChange::Back => _ = history().back(),
        HistoryChange::Replace if driver.writing.is_some() => {}
        // Even with no wait, the write is left until the board has been drawn.
        HistoryChange::Replace => {
            let wait = driver.throttle.book(browser::now());
            let shared = Rc::clone(shared);
            driver.writing = Some(browser::after(wait, move || {
                let mut driver = shared.borrow_mut();
                driver.writing = None;
                if let Some((address, entry)) = driver.address.current() {
                    replace(address, entry);
                }
            }));
        }
        HistoryChange::Push(left_address, left_entry) => {
            driver.throttle.book(browser::now());
            replace(&left_address, left_entry);
            if driver.address.current().is_some_and(|(address, entry)| !push(address, entry)) {
                driver.address.push_refused();
            }
        }
    }
}

fn replace(address: &str, entry: Entry) {
    // A write may cancel a Back that is under way, so none is made without need.
    if address != browser::query() || Some(entry) != current_entry() {
        let _ = history().replace_state_with_url(&stored::encode(&entry).into(), "", Some(address));
    }
}

fn push(address: &str, entry: Entry) -> bool {
    history().push_state_with_url(&stored::encode(&entry).into(), "", Some(address)).is_ok()
}

/// A burst of this many, then one each interval, stays under Safari's limit.
const BURST: u32 = 20;
const INTERVAL: Duration = Duration::from_millis(400);

/// Spaces out writes to the address, since Safari throws after 100 in 30 seconds.
#[derive(Default)]
struct Throttle {
    /// When the allowance will be whole again.
    rested_at: Duration,
}

impl Throttle {
    /// Books a write, and says how long it must wait.
    fn book(&mut self, now: Duration) -> Duration {
        self.rested_at = self.rested_at.max(now) + INTERVAL;
        (self.rested_at - now).saturating_sub(BURST * INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_as_fast_as_allowed_stays_under_safaris_limit() {
        let mut throttle = Throttle::default();
        let mut now = Duration::ZERO;
        let mut times = Vec::new();
        for _ in 0..400 {
            now += throttle.book(now);
            times.push(now);
        }
        assert_eq!(times[19], Duration::ZERO);
        assert!(times.windows(100).all(|hundred| hundred[99] - hundred[0] > Duration::from_secs(30)));
        assert_eq!(throttle.book(now + Duration::from_secs(8)), Duration::ZERO);
    }
}
