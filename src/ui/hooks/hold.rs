//! A button that repeats while it is held.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::ui::browser;

const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(110);
/// Every way in which the page hears that a pointer is up, has moved off, or is now the browser's or another window's.
const ENDINGS: [&str; 5] = ["pointerup", "pointercancel", "pointerout", "contextmenu", "blur"];

pub struct Handlers {
    pub press: Callback<PointerEvent>,
    pub click: Callback<MouseEvent>,
}

#[derive(Default)]
struct Hold {
    timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
    /// Set once a hold has repeated, so that the click on letting go is not one step more.
    repeated: bool,
}

#[hook]
pub fn use_hold(action: Callback<()>, repeats: bool) -> Handlers {
    let hold = use_mut_ref(Hold::default);
    let press = Callback::from({
        let hold = Rc::clone(&hold);
        let action = action.clone();
        move |event: PointerEvent| {
            hold.take();
            if repeats && event.button() == 0 {
                // Weak, so that the repeating stops when the button goes.
                let weak = Rc::downgrade(&hold);
                hold.replace(Hold {
                    _listeners: ENDINGS.map(|kind| stop_on(kind, weak.clone())).into(),
                    ..Hold::default()
                });
                repeat_after(FIRST_REPEAT, &hold, action.clone());
            }
        }
    });
    let click = Callback::from(move |event: MouseEvent| {
        let by_keyboard = event.detail() == 0;
        if by_keyboard || !hold.take().repeated {
            action.emit(());
        }
    });
    Handlers { press, click }
}

fn stop_on(kind: &'static str, hold: Weak<RefCell<Hold>>) -> EventListener {
    // Heard as they bubble, `blur` is the window's own and not that of the control which loses the focus to the button.
    EventListener::new_with_options(&window(), kind, EventListenerOptions::enable_prevent_default(), move |event| {
        let Some(hold) = hold.upgrade() else { return };
        // A phone offers its menu after a long press, which is the very gesture of holding.
        let is_long_touch = kind == "contextmenu"
            && event.dyn_ref().is_some_and(|event: &PointerEvent| event.pointer_type() == "touch");
        if is_long_touch {
            event.prevent_default();
        } else {
            hold.borrow_mut().timer = None;
        }
    })
}

fn repeat_after(wait: Duration, hold: &Rc<RefCell<Hold>>, action: Callback<()>) {
    let weak = Rc::downgrade(hold);
    hold.borrow_mut().timer = Some(browser::after(wait, move || {
        if let Some(hold) = weak.upgrade() {
            hold.borrow_mut().repeated = true;
            action.emit(());
            repeat_after(NEXT_REPEAT, &hold, action);
        }
    }));
}
