//! The bytes that pass between the page and a worker. Both ends must come from one build, as [`STAMP`] ensures.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::language::{Lang, say};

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

/// Why a worker gave no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Start,
    /// The worker is from another build than the page.
    Stale,
    Crash,
}

impl Failure {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::Start => say!(
                lang,
                "后台计算没能启动，所以没有结果。请检查网络后再试一次。",
                "The workers could not start, so there is no result. Check the network and try again."
            ),
            Self::Stale => say!(
                lang,
                "页面和后台程序的版本不一致，所以没有结果。请刷新页面。",
                "The page and its workers are of different versions, so there is no result. Reload the page."
            ),
            Self::Crash => say!(
                lang,
                "后台计算中途出错，所以没有结果。请再试一次。",
                "A worker failed part-way, so there is no result. Try again."
            ),
        }
    }
}
