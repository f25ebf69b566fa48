//! Write: the learner's functions are tried in real games, one step at a time.

mod calls;
mod explain;
mod games;
mod solutions;
mod step;
mod submission;
#[cfg(test)]
mod tests;
mod trace;
mod trial;
mod verdict;

pub(crate) use solutions::Solutions;
pub(crate) use step::Step;
pub(crate) use submission::Submission;
pub(crate) use verdict::{Frame, Mismatch, Verdict, VerdictKind};
