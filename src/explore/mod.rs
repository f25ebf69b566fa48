//! Many games at once: the exact census, sampling and the finder, and the sharing out of their work.

mod census;
mod finder;
mod job;
mod protocol;
mod run;
mod sample;
mod scheduler;
mod tally;

pub(crate) use census::{Census, Kernel, Size};
pub(crate) use finder::{Goal, Search, comeback, telling_turn};
pub(crate) use job::{Job, JobKind, Task};
pub(crate) use protocol::{Reply, Request};
pub(crate) use run::{Run, Status};
pub(crate) use sample::Sample;
pub(crate) use scheduler::{Runs, Scheduler, WorkerCommand};
pub(crate) use tally::{Record, Tally};

#[cfg(test)]
mod tests;
