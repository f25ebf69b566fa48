//! Many games at once: the exact census, sampling and the finder. `docs/performance.md` explains the engine.

mod census;
mod finder;
mod job;
mod protocol;
mod tally;

pub(crate) use census::{Census, Kernel, Size, has_long_cycles};
pub(crate) use finder::{Search, Wish, comeback};
pub(crate) use job::Job;
pub(crate) use protocol::{STAMP, answer};
pub(crate) use tally::{Record, Tally};

#[cfg(test)]
mod tests;
