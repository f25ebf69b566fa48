//! The form of whatever the page keeps in the browser: a version, a colon, then postcard's bytes in hexadecimal.
//!
//! What a release has stored must open in every later one. To change a stored type, keep the old one for its version,
//! convert it in [`decode`], and add a sample of the new version to `tests.rs`.

use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: &str = "1:";

pub fn encode(value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value).expect("stored types always serialise");
    format!("{VERSION}{}", hex::encode(bytes))
}

/// None for anything that this release did not write.
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&hex::decode(text.strip_prefix(VERSION)?).ok()?).ok()
}
