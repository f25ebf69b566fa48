//! Asks the tutor's worker for the judge's zip.

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Url};
use yew::prelude::*;

use super::pool::{Message, Pool, Script};
use crate::game::Rules;
use crate::grading::Request;
use crate::language::Lang;
use crate::wire::{self, Failure};

/// The address of the zip, once it is made. The address is left valid, as a download may still be reading it.
#[hook]
pub fn use_judge_zip(rules: Rules, lang: Lang) -> Option<Result<AttrValue, Failure>> {
    let zip = use_state(|| None);
    let setter = zip.setter();
    use_effect_with((rules, lang), move |&(rules, lang)| {
        let onmessage = Callback::from(move |(_, bytes): Message| {
            setter.set(Some(bytes.and_then(|bytes| address_of(&bytes).ok_or(Failure::Crash))));
        });
        let pool = Pool::start(Script::Tutor, 1, &onmessage);
        match &pool {
            Some(pool) => pool.send(0, &wire::request(&Request::JudgeZip(rules, lang))),
            None => onmessage.emit((0, Err(Failure::Start))),
        }
        move || drop(pool)
    });
    (*zip).clone()
}

fn address_of(reply: &[u8]) -> Option<AttrValue> {
    let zip: &[u8] = wire::reply(reply)?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(zip)), &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok().map(AttrValue::from)
}
