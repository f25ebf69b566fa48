//! What Learn teaches with: diagnosis of a learner's output, the code listings, predictions, and cases for a judge.

mod code;
mod comparison;
mod diagnosis;
mod judge;
mod predict;
mod trace;

pub(crate) use code::{Cell, CodeStep, Language, Line, Listing, Memory, Queue, walk};
pub(crate) use comparison::Difference;
pub(crate) use diagnosis::{Diagnoser, Diagnosis, Hazards, Mistake, Mistakes, Moment, Verdict, fix, tracing_lines};
pub(crate) use judge::{Exercise, Exposing};
pub(crate) use predict::Judgement;
pub(crate) use trace::{Trace, TraceVerdict};

#[cfg(test)]
mod tests;
