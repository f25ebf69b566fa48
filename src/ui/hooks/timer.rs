use std::time::Duration;

use yew::prelude::*;

use crate::ui::browser;

/// Acts once `key` and `wait` have stayed the same for that long. With no `wait` it does nothing.
#[hook]
pub fn use_timer<K: PartialEq + 'static, F: FnOnce() + 'static>(key: K, wait: Option<Duration>, action: F) {
    use_effect_with((key, wait), move |&(_, wait)| {
        let timer = wait.map(|wait| browser::after(wait, action));
        move || drop(timer)
    });
}

/// `value`, once it has stayed the same for `wait`.
#[hook]
pub fn use_settled(value: u32, wait: Duration) -> u32 {
    let settled = use_state_eq(|| value);
    let setter = settled.setter();
    use_timer(value, Some(wait), move || setter.set(value));
    *settled
}
