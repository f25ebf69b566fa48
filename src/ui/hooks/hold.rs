//! A button that repeats while it is held.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::ui::browser;

const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

pub struct Handlers {
    pub press: Callback<PointerEvent>,
    pub release: Callback<PointerEvent>,
    pub click: Callback<MouseEvent>,
}

#[derive(Default)]
struct Hold {
    timer: Option<Timeout>,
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
                repeat_after(FIRST_REPEAT, &hold, action.clone());
            }
        }
    });
    let release = Callback::from({
        let hold = Rc::clone(&hold);
        move |_| hold.borrow_mut().timer = None
    });
    let click = Callback::from(move |event: MouseEvent| {
        let by_keyboard = event.detail() == 0;
        if by_keyboard || !hold.take().repeated {
            action.emit(());
        }
    });
    Handlers { press, release, click }
}

fn repeat_after(wait: Duration, hold: &Rc<RefCell<Hold>>, action: Callback<()>) {
    // Weak, so that the repeating stops when the button goes.
    let weak = Rc::downgrade(hold);
    hold.borrow_mut().timer = Some(browser::after(wait, move || {
        if let Some(hold) = weak.upgrade() {
            hold.borrow_mut().repeated = true;
            action.emit(());
            repeat_after(NEXT_REPEAT, &hold, action);
        }
    }));
}
