//! The Web Workers, one for each core.

use gloo_events::EventListener;
use js_sys::{Array, BigUint64Array, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent, Url, Worker};
use yew::Callback;

use crate::explore::{STAMP, Tally};
use crate::ui::browser;

/// More would cost memory and start-up for little gain.
const MOST_WORKERS: u32 = 32;
/// Requests that a worker holds at once, so that it never waits for the page.
const QUEUE: u32 = 2;
/// A module whose one function has a `v128` parameter.
const SIMD_PROBE: [u8; 15] = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Start,
    /// The worker is from another build than the page.
    Stale,
    Crash,
}

/// A slice and its tally.
pub type Reply = Result<(u32, Tally), Failure>;

pub struct Crew {
    hands: Vec<Hand>,
    script: String,
}

struct Hand {
    worker: Worker,
    /// Requests not yet answered.
    open: u32,
    _listeners: [EventListener; 2],
}

impl Crew {
    pub fn hire(reply: &Callback<(usize, Reply)>) -> Option<Self> {
        // A classic worker made from a Blob is the one kind that also starts from `file://` in every engine.
        let script = Blob::new_with_str_sequence(&Array::of1(&script()?.into())).ok()?;
        let mut crew = Self { hands: Vec::new(), script: Url::create_object_url_with_blob(&script).ok()? };
        for index in 0..Self::size() as usize {
            let worker = Worker::new(&crew.script).ok()?;
            let listen = |kind: &'static str| {
                let reply = reply.clone();
                EventListener::new(&worker, kind, move |event| {
                    reply.emit((index, event.dyn_ref::<MessageEvent>().map_or(Err(Failure::Start), read)));
                })
            };
            let _listeners = [listen("message"), listen("error")];
            crew.hands.push(Hand { worker, open: 0, _listeners });
        }
        Some(crew)
    }

    pub fn size() -> u32 {
        (browser::window().navigator().hardware_concurrency() as u32).clamp(1, MOST_WORKERS)
    }

    /// Hands out requests, a round at a time, until the workers are full or there are no more.
    pub fn feed(&mut self, next: &mut dyn FnMut() -> Option<Vec<u64>>) {
        for depth in 0..QUEUE {
            for hand in self.hands.iter_mut().filter(|hand| hand.open == depth) {
                let Some(request) = next() else { return };
                hand.open += 1;
                let _ = hand.worker.post_message(&BigUint64Array::from(&request[..]));
            }
        }
    }

    pub fn heard_from(&mut self, index: usize) {
        if let Some(hand) = self.hands.get_mut(index) {
            hand.open = hand.open.saturating_sub(1);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.hands.iter().any(|hand| hand.open > 0)
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.hands.iter().for_each(|hand| hand.worker.terminate());
        let _ = Url::revoke_object_url(&self.script);
    }
}

fn read(event: &MessageEvent) -> Reply {
    match event.data().as_string().as_deref() {
        None => Tally::from_reply(&event.data().unchecked_into::<BigUint64Array>().to_vec()).ok_or(Failure::Crash),
        Some("start") => Err(Failure::Start),
        Some("stale") => Err(Failure::Stale),
        Some(_) => Err(Failure::Crash),
    }
}

/// The single-file page carries each worker in an element. The hosted one fetches it from beside itself.
fn script() -> Option<String> {
    let simd = WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..])).unwrap_or(false);
    let name = if simd { "worker" } else { "worker-portable" };
    let head = match browser::element(name) {
        Some(inline) => inline.text_content()?,
        None => {
            let base = Url::new_with_base(name, &browser::window().location().href().ok()?).ok()?.href();
            format!("importScripts(\"{base}.js?v={STAMP}\");const source=\"{base}_bg.wasm?v={STAMP}\";\n")
        }
    };
    Some(head + include_str!("../../web/worker.js"))
}
