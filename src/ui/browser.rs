//! The few browser objects that several components need.

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn prefers_stillness() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The value of the input, text area or menu that an event came from.
pub fn value(event: &Event) -> String {
    let value = event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        let _ = element.focus();
    }
}

/// Scrolls to an element, unless most of it is in sight already.
pub fn reveal(id: &str) {
    let Some(element) = element(id) else { return };
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    let rect = element.get_bounding_client_rect();
    if rect.top() < -1.0 || rect.top() + rect.height().min(height / 2.0) > height {
        element.scroll_into_view();
    }
}

/// Calls `work` for about one frame, or until it has an answer.
pub fn for_a_frame<T>(mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + 14.0;
    loop {
        let answer = work();
        if answer.is_some() || now() > deadline {
            return answer;
        }
    }
}
