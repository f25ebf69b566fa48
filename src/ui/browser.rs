//! Small questions to the browser, and small requests of it.

use std::time::Duration;

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, Element, FocusOptions, HtmlDocument, HtmlElement, HtmlInputElement, HtmlTextAreaElement,
    KeyboardEvent, Node, ResizeObserver, Url,
};

use crate::language::Lang;

/// As in `styles/controls.css`.
const ARRIVAL_TIME: Duration = Duration::from_millis(300);
const TOAST_TIME: Duration = Duration::from_secs(3);

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn lang() -> Lang {
    Lang::of_locale(&window().navigator().language().unwrap_or_default())
}

/// The time since the page opened.
pub fn now() -> Duration {
    let milliseconds = window().performance().map_or(0.0, |performance| performance.now());
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

/// Dropping the timer cancels it.
pub fn after(wait: Duration, action: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(wait.as_millis() as u32, action)
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Short enough to read out.
pub fn random_seed() -> u32 {
    random() % 1_000_000
}

fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn print() {
    let _ = window().print();
}

pub fn prefers_stillness() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// On a touch screen `:hover` sticks to whatever was last touched, which does not count.
pub fn is_under_mouse(element: &Element) -> bool {
    media_matches("(hover: hover)") && element.matches(":hover").unwrap_or(false)
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        let _ = element.focus();
    }
}

/// Gives a text area the focus with all its text selected, so that a paste replaces it.
pub fn select_field(id: &str) {
    focus(id);
    if let Some(field) = element(id) {
        field.unchecked_into::<HtmlTextAreaElement>().select();
    }
}

/// Brings an element into sight and gives it the focus.
pub fn arrive(id: &str) {
    reveal(id);
    if let Some(element) = element(id) {
        focus_in_place(&element);
    }
}

pub fn is_focus_on(selector: &str) -> bool {
    document().active_element().is_some_and(|focused| focused.matches(selector).unwrap_or(false))
}

/// Gives the focus, and does not scroll.
pub fn focus_in_place(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Scrolls to an element, unless its top and much of the rest are in sight already.
pub fn reveal(id: &str) {
    let Some(element) = element(id) else { return };
    let rect = element.get_bounding_client_rect();
    if rect.top() < -1.0 || rect.top() + rect.height().min(height() / 2.0) > height() {
        element.scroll_into_view();
        // It has come under the finger, with the stage that it may be a part of. See `data-arriving` in the styles.
        let arrival = element.closest(".stage").ok().flatten().unwrap_or(element.into());
        let _ = arrival.set_attribute("data-arriving", "");
        after(ARRIVAL_TIME, move || _ = arrival.remove_attribute("data-arriving")).forget();
    }
}

/// Scrolls an element's foot to the foot of the screen, unless it is all in sight already.
pub fn reveal_whole(id: &str) {
    let Some(element) = element(id) else { return };
    let rect = element.get_bounding_client_rect();
    if rect.top() < -1.0 || rect.bottom() > height() + 1.0 {
        window().scroll_by_with_x_and_y(0.0, rect.bottom() - height());
    }
}

/// Scrolls a pane, and nothing else, until a part of it is well in sight.
pub fn follow(pane: &Element, part: &Element) {
    let window = pane.get_bounding_client_rect();
    let part = part.get_bounding_client_rect();
    let is_near_edge = part.top() < window.top() + part.height() || part.bottom() > window.bottom() - part.height();
    if is_near_edge && part.height() > 0.0 {
        pane.set_scroll_top(pane.scroll_top() + (part.top() - window.top() - window.height() / 3.0) as i32);
    }
}

/// Whether the middle of an element is on the screen.
pub fn is_in_sight(id: &str) -> bool {
    let rect = element(id).map(|element| element.get_bounding_client_rect());
    rect.is_some_and(|rect| (0.0..height()).contains(&(rect.top() + rect.height() / 2.0)))
}

fn height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0)
}

/// The page's address without its query, unless it is a file on this disk.
pub fn hosted_at() -> Option<String> {
    let location = window().location();
    let hosted = location.protocol().ok()?.starts_with("http");
    hosted.then(|| Some(location.origin().ok()? + &location.pathname().ok()?))?
}

pub fn is_this_computer() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}

/// A plain Enter, which is not the one that ends an input method's composition.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    // Safari ends a composition before its Enter arrives, and marks it only by this code.
    let composing = event.is_composing() || event.key_code() == 229;
    event.key() == "Enter" && !composing && !event.shift_key()
}

/// Selects an element's text and copies it. Unlike `navigator.clipboard`, this also works on plain http, from a file
/// and inside chat apps.
pub fn copy(node: &Node) -> bool {
    if let Some(input) = node.dyn_ref::<HtmlInputElement>() {
        input.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(node);
    }
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// Types into the field that has the focus. Unlike a new value, this can be undone.
pub fn type_text(text: &str) {
    let _ = document().unchecked_into::<HtmlDocument>().exec_command_with_show_ui_and_value("insertText", false, text);
}

pub fn has_selection() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}

/// It is left valid, as a download may still be reading it.
pub fn address_of_zip(bytes: &[u8]) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}

pub fn clear_selection() {
    if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.remove_all_ranges();
    }
}

/// Says something briefly, at the foot of the screen.
pub fn toast(message: &str) {
    if let Some(toast) = element("toast") {
        toast.set_text_content(Some(message));
        after(TOAST_TIME, move || toast.set_text_content(None)).forget();
    }
}

/// Calls back whenever an element's size changes, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, onresize: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(onresize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
