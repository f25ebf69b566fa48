//! A finger on the timeline. A tap or a sideways drag seeks; a vertical swipe is left to scroll the page.

use std::rc::Rc;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// A finger must move this many pixels sideways before it counts as a drag.
const DRAG: i32 = 8;

pub struct Handlers {
    pub input: Callback<InputEvent>,
    /// For every kind of pointer event.
    pub pointer: Callback<PointerEvent>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Finger {
    #[default]
    Off,
    Down(i32, i32),
    Dragging,
}

/// For a slider from 0 to `most`. Browsers differ over fingers (iOS drags by the thumb alone, and Chromium seeks at the
/// first touch), so they are followed here.
#[hook]
pub fn use_scrub(value: u32, most: u32, seek: Callback<u32>) -> Handlers {
    let finger = use_mut_ref(Finger::default);
    let input = Callback::from({
        let finger = Rc::clone(&finger);
        let seek = seek.clone();
        move |event: InputEvent| {
            let slider: HtmlInputElement = event.target_unchecked_into();
            if *finger.borrow() == Finger::Off {
                seek.emit(slider.value_as_number() as u32);
            } else {
                slider.set_value_as_number(value.into());
            }
        }
    });
    let pointer = Callback::from(move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            finger.take();
        } else if finger.borrow_mut().seeks(&event) {
            let slider = event.target_unchecked_into::<Element>().get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - slider.left()) / slider.width();
            seek.emit((share * f64::from(most)).round() as u32);
        }
    });
    Handlers { input, pointer }
}

impl Finger {
    /// Follows an event, and says whether to seek to its place.
    fn seeks(&mut self, event: &PointerEvent) -> bool {
        let x = event.client_x();
        let y = event.client_y();
        match (event.type_().as_str(), *self) {
            ("pointerdown", _) => *self = Self::Down(x, y),
            ("pointermove", Self::Down(from_x, from_y)) if (x - from_x).abs() > DRAG.max((y - from_y).abs()) => {
                *self = Self::Dragging;
            }
            ("pointerup", _) => return matches!(std::mem::take(self), Self::Down(..) | Self::Dragging),
            ("pointercancel", _) => *self = Self::Off,
            _ => {}
        }
        *self == Self::Dragging
    }
}
