//! What the reducer cannot do: clocks, keys, the address bar and workers.

mod address;
mod clocks;
mod document;
mod hold;
mod keys;
mod pool;
mod throttle;
mod workers;

pub use address::use_address;
pub use clocks::{in_slices, use_playback, use_recorder};
pub use document::{use_announcer, use_cue, use_title};
pub use hold::use_hold;
pub use keys::use_keys;
pub use workers::{Workers, use_workers};
