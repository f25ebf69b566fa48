//! The bytes that pass between the page and a worker. Both ends must come from one build, as [`STAMP`] ensures.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A digest of the source.
pub(crate) const STAMP: &str = env!("SOURCE_STAMP");

pub(crate) fn request(request: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(STAMP, request)).expect("a request always serialises")
}

pub(crate) fn reply<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A worker's side. None if the request is from another build.
pub(crate) fn serve<Q: DeserializeOwned, A: Serialize>(bytes: &[u8], answer: impl FnOnce(Q) -> A) -> Option<Vec<u8>> {
    let (_, request): (&str, Q) = postcard::from_bytes(bytes).ok().filter(|&(stamp, _)| stamp == STAMP)?;
    postcard::to_allocvec(&answer(request)).ok()
}
