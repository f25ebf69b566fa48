//! What the reducer cannot do: clocks, keys, the address bar and workers.

mod address;
mod clocks;
mod document;
mod hold;
mod keys;
mod pool;
mod screen;
mod scrub;
mod storage;
mod timer;
mod tutor;
mod workers;

pub use address::use_address;
pub use clocks::{use_playback, use_recorder};
pub use document::{use_focus_keeper, use_pending_effect, use_title};
pub use hold::use_hold;
pub use keys::use_keys;
pub use screen::{use_full_screen, use_wake_lock};
pub use scrub::use_scrub;
pub use storage::{opening_state, use_storage};
pub use timer::{use_settled, use_timer};
pub use tutor::use_tutor;
pub use workers::{Workers, use_workers};
