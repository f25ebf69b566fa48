//! The first tap of a double tap may scroll the page or change a button. The second must not land on what came instead.
//! A button that stays but means something new after each press says so with `data-once`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::ui::browser;

const INTERVAL: Duration = Duration::from_millis(400);
/// How far a finger strays between two taps, in CSS pixels.
const SLOP: u32 = 24;

#[derive(Default)]
struct Taps {
    last: Option<Press>,
    /// Whether the tap under way is to be ignored.
    stray: bool,
}

/// A press of a button.
struct Press {
    button: Element,
    place: (i32, i32),
    time: Duration,
}

#[hook]
pub fn use_double_tap_guard() {
    use_effect_with((), |()| {
        let taps = Rc::new(RefCell::new(Taps::default()));
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listeners = ["pointerdown", "mousedown", "click"].map(|kind| {
            let taps = Rc::clone(&taps);
            EventListener::new_with_options(&document(), kind, options, move |event| {
                if event.dyn_ref().is_some_and(|event| taps.borrow_mut().is_stray(event)) {
                    event.prevent_default();
                    // The timeline must still hear of the finger, to know that what it does is stray.
                    if kind != "pointerdown" {
                        event.stop_propagation();
                    }
                }
            })
        });
        move || drop(listeners)
    });
}

impl Taps {
    fn is_stray(&mut self, event: &MouseEvent) -> bool {
        let button = event.target_dyn_into::<Element>().and_then(|target| target.closest("button").ok()?);
        let place = (event.client_x(), event.client_y());
        match event.type_().as_str() {
            "pointerdown" => self.stray = self.last.as_ref().is_some_and(|last| last.is_repeated_on(button, place)),
            // A click by keyboard is no tap.
            "click" if event.detail() == 0 => return false,
            "click" if !self.stray => self.last = button.map(|button| Press { button, place, time: browser::now() }),
            _ => {}
        }
        self.stray
    }
}

impl Press {
    /// Whether a tap is this press over again, but on something else.
    fn is_repeated_on(&self, button: Option<Element>, (x, y): (i32, i32)) -> bool {
        let distance = x.abs_diff(self.place.0).max(y.abs_diff(self.place.1));
        let is_same = button.is_some_and(|button| button == self.button && !button.has_attribute("data-once"));
        distance <= SLOP && browser::now() < self.time + INTERVAL && !is_same
    }
}
