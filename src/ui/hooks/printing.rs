//! Notices that the browser is about to print.

use gloo_events::EventListener;
use gloo_utils::window;
use web_sys::MediaQueryList;
use yew::prelude::*;

/// It stays true afterwards, since a print dialog may lay the pages out again.
#[hook]
pub fn use_printing() -> bool {
    let printing = use_state_eq(|| false);
    let setter = printing.setter();
    use_effect_with((), move |()| {
        let media = window().match_media("print").ok().flatten();
        setter.set(media.as_ref().is_some_and(MediaQueryList::matches));
        let notice = move |_: &Event| setter.set(true);
        let on_media = media.map(|media| EventListener::new(&media, "change", notice.clone()));
        let on_print = EventListener::new(&window(), "beforeprint", notice);
        move || drop((on_media, on_print))
    });
    *printing
}
