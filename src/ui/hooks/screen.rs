//! The whole screen for the stage, and a screen that stays awake.

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::platform::pinned::oneshot;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::ui::context::Dispatcher;
use crate::ui::state::ScreenAction;

// web-sys drops the promises of full screen, and has the wake lock among its unstable bindings only.
#[wasm_bindgen]
extern "C" {
    type Root;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Root) -> Result<Promise, JsValue>;

    type Navigator;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    fn wake_lock(this: &Navigator) -> Option<WakeLock>;

    #[wasm_bindgen(method, getter, js_name = userActivation)]
    fn user_activation(this: &Navigator) -> Option<UserActivation>;

    type UserActivation;
    #[wasm_bindgen(method, getter, js_name = isActive)]
    fn is_active(this: &UserActivation) -> bool;

    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

/// Asks for the whole screen while `presenting`. The styles make the stage fill the window, so it does not matter if the
/// browser has no full screen or refuses it.
#[hook]
pub fn use_full_screen(presenting: bool, send: &Dispatcher) {
    let send = send.clone();
    use_effect_with(presenting, move |&presenting| {
        let listener = presenting.then(|| present(send));
        move || {
            if listener.is_some() {
                leave();
            }
        }
    });
}

fn present(send: Dispatcher) -> EventListener {
    document_element().set_class_name("presenting");
    // A reload or Forward brings a presentation back with no gesture, and the browser would complain of the request.
    let activation = window().navigator().unchecked_into::<Navigator>().user_activation();
    if document().fullscreen_enabled()
        && activation.is_none_or(|activation| activation.is_active())
        && let Ok(request) = document_element().unchecked_into::<Root>().request_fullscreen()
    {
        // Awaited only so that a refusal is no error.
        spawn_local(async { _ = request.await });
    }
    // In a true full screen the browser keeps Esc for itself.
    EventListener::new(&document(), "fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            send.emit(ScreenAction::CloseDialog);
        }
    })
}

fn leave() {
    document_element().set_class_name("");
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

/// Keeps the screen on while `wanted`, where the browser allows that.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    // The browser takes the lock back whenever the page is hidden.
    let is_visible = use_state_eq(|| true);
    use_effect_with(is_visible.setter(), |setter| {
        let setter = setter.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| setter.set(!document().hidden()));
        move || drop(listener)
    });
    use_effect_with(wanted && *is_visible, |&wanted| {
        let lock = window().navigator().unchecked_into::<Navigator>().wake_lock().filter(|_| wanted);
        let (stop, stopped) = oneshot::channel::<()>();
        if let Some(lock) = lock {
            spawn_local(async move {
                if let Ok(sentinel) = lock.request("screen").await {
                    let _ = stopped.await;
                    let _ = sentinel.unchecked_into::<Sentinel>().release();
                }
            });
        }
        move || drop(stop)
    });
}
