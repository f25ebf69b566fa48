//! Asks the tutor's worker for the judge's zip.

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Url};
use yew::prelude::*;

use super::pool::{Message, Pool, Script};
use crate::exercise::{Kit, KitOrder};
use crate::grading::Request;
use crate::wire::{self, Failure};

#[derive(Clone)]
pub struct ReadyKit {
    /// Of the zip. It is left valid, as a download may still be reading it.
    pub address: AttrValue,
    pub statement: AttrValue,
}

/// None until it is made.
#[hook]
pub fn use_judge_kit(order: KitOrder) -> Option<Result<ReadyKit, Failure>> {
    let kit = use_state(|| None);
    let setter = kit.setter();
    use_effect_with(order, move |&order| {
        let onmessage = Callback::from(move |(_, bytes): Message| {
            setter.set(Some(bytes.and_then(|bytes| ready(&bytes).ok_or(Failure::Crash))));
        });
        let pool = Pool::start(Script::Tutor, 1, &onmessage);
        match &pool {
            Some(pool) => pool.send(0, &wire::request(&Request::Kit(order))),
            None => onmessage.emit((0, Err(Failure::Start))),
        }
        move || drop(pool)
    });
    (*kit).clone()
}

fn ready(reply: &[u8]) -> Option<ReadyKit> {
    let Kit { zip, statement } = wire::reply(reply)?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&zip[..])), &options).ok()?;
    Some(ReadyKit { address: Url::create_object_url_with_blob(&blob).ok()?.into(), statement: statement.into() })
}
