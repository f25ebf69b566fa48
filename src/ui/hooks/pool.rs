//! Web Workers.

use gloo_events::EventListener;
use gloo_utils::window;
use js_sys::{Array, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent, Url, Worker};
use yew::Callback;

use crate::ui::browser;
use crate::wire::{Failure, STAMP};

/// More would cost memory and start-up for little gain.
const MOST_WORKERS: usize = 32;
/// A module whose one function has a `v128` parameter.
const SIMD_PROBE: [u8; 15] = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/// A worker's index, and what it said.
pub type Message = (usize, Result<Vec<u8>, Failure>);

#[derive(Clone, Copy)]
pub enum Script {
    Explore,
    Tutor,
}

/// Dropping it ends its workers.
pub struct Pool {
    workers: Vec<Worker>,
    listeners: Vec<EventListener>,
    script_url: String,
}

impl Pool {
    pub fn cores() -> usize {
        (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
    }

    pub fn start(script: Script, size: usize, onmessage: &Callback<Message>) -> Option<Self> {
        // A classic worker made from a Blob is the one kind that also starts from `file://` in every engine.
        let script = Blob::new_with_str_sequence(&Array::of1(&script.source()?.into())).ok()?;
        let script_url = Url::create_object_url_with_blob(&script).ok()?;
        let mut pool = Self { workers: Vec::new(), listeners: Vec::new(), script_url };
        for index in 0..size {
            let worker = Worker::new(&pool.script_url).ok()?;
            for kind in ["message", "error"] {
                let onmessage = onmessage.clone();
                pool.listeners.push(EventListener::new(&worker, kind, move |event| {
                    onmessage.emit((index, event.dyn_ref().map_or(Err(Failure::Start), read)));
                }));
            }
            pool.workers.push(worker);
        }
        Some(pool)
    }

    pub fn send(&self, worker: usize, request: &[u8]) {
        let _ = self.workers[worker].post_message(&Uint8Array::from(request));
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.workers.iter().for_each(Worker::terminate);
        let _ = Url::revoke_object_url(&self.script_url);
    }
}

/// `worker.js` sends a reply's bytes, or a word for what went wrong.
fn read(event: &MessageEvent) -> Result<Vec<u8>, Failure> {
    match event.data().as_string().as_deref() {
        None => Ok(event.data().unchecked_into::<Uint8Array>().to_vec()),
        Some("start") => Err(Failure::Start),
        Some("stale") => Err(Failure::Stale),
        Some(_) => Err(Failure::Crash),
    }
}

impl Script {
    fn name(self) -> &'static str {
        match self {
            Self::Explore if WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..])).unwrap_or(false) => "worker",
            Self::Explore => "worker-portable",
            Self::Tutor => "tutor",
        }
    }

    /// The single-file page carries each worker in an element. The hosted one fetches it from beside itself.
    fn source(self) -> Option<String> {
        let name = self.name();
        let head = match browser::element(name) {
            Some(inline) => inline.text_content()?,
            None => {
                let base = Url::new_with_base(name, &window().location().href().ok()?).ok()?.href();
                format!("importScripts(\"{base}.js?v={STAMP}\");const source=\"{base}_bg.wasm?v={STAMP}\";\n")
            }
        };
        Some(head + include_str!("../../web/worker.js"))
    }
}
