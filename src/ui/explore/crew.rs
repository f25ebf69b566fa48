//! The Web Workers, one for each core.

use gloo_events::EventListener;
use js_sys::{Array, BigUint64Array, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent, Url, Worker};
use yew::Callback;

use crate::census::{STAMP, Tally};
use crate::ui::browser;

/// More would cost memory and start-up for little gain.
const MOST_WORKERS: usize = 32;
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

pub struct Crew {
    hands: Vec<Hand>,
    script: String,
}

struct Hand {
    worker: Worker,
    /// Requests not yet answered, and how many of the oldest of them belong to a run that is over.
    open: u32,
    disowned: u32,
    _listeners: [EventListener; 2],
}

impl Crew {
    pub fn hire(reply: &Callback<(usize, Result<(u32, Tally), Failure>)>) -> Option<Self> {
        // A classic worker made from a Blob is the one kind that also starts from `file://` in every engine.
        let script = Blob::new_with_str_sequence(&Array::of1(&script()?.into())).ok()?;
        let mut crew = Self { hands: Vec::new(), script: Url::create_object_url_with_blob(&script).ok()? };
        for index in 0..(browser::window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS) {
            let worker = Worker::new(&crew.script).ok()?;
            let listen = |kind: &'static str| {
                let reply = reply.clone();
                EventListener::new(&worker, kind, move |event| {
                    reply.emit((index, event.dyn_ref::<MessageEvent>().map_or(Err(Failure::Start), read)));
                })
            };
            let _listeners = [listen("message"), listen("error")];
            crew.hands.push(Hand { worker, open: 0, disowned: 0, _listeners });
        }
        Some(crew)
    }

    pub fn size(&self) -> u32 {
        self.hands.len() as u32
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

    /// Notes a reply, and says whether it belongs to the current run.
    pub fn heard_from(&mut self, index: usize) -> bool {
        let Some(hand) = self.hands.get_mut(index).filter(|hand| hand.open > 0) else { return false };
        let wanted = hand.disowned == 0;
        (hand.open, hand.disowned) = (hand.open - 1, hand.disowned.saturating_sub(1));
        wanted
    }

    pub fn disown(&mut self) {
        self.hands.iter_mut().for_each(|hand| hand.disowned = hand.open);
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.hands.iter().for_each(|hand| hand.worker.terminate());
        let _ = Url::revoke_object_url(&self.script);
    }
}

fn read(event: &MessageEvent) -> Result<(u32, Tally), Failure> {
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
    Some(head + include_str!("../../../web/worker.js"))
}
