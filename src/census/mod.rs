//! Many games at once: the exact census, sampling and the finder. `docs/performance.md` explains the engine.

mod exact;
mod finder;
mod job;
mod moves;
mod opening;
mod pool;
mod tally;
mod vector;
mod wire;

pub(crate) use exact::{Census, Size, has_long_cycles};
pub(crate) use finder::{Search, Wish, comeback};
pub(crate) use job::Job;
pub(crate) use pool::Kernel;
pub(crate) use tally::{Record, Tally};
pub(crate) use wire::{STAMP, answer};

#[cfg(test)]
mod tests;
