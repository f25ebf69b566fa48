//! What Learn teaches with: diagnosis of a learner's output, the code listings, predictions, and cases for a judge.

mod diagnosis;
mod exposure;
mod fix;
mod hazard;
mod listing;
mod memory;
mod mistake;
mod predict;
mod trace;

pub(crate) use diagnosis::{Diagnoser, Diagnosis, Verdict};
pub(crate) use exposure::{Brief, judge_cases};
pub(crate) use fix::{fix, tracing_lines};
pub(crate) use hazard::{Hazards, Moment};
pub(crate) use listing::{Language, Line, Listing};
pub(crate) use memory::{Cell, CodeStep, Memory, walk};
pub(crate) use mistake::{Mistake, Mistakes};
pub(crate) use predict::Judgement;
pub(crate) use trace::{Trace, TraceVerdict};

pub(crate) use crate::notation::numbers::{self, Piles, piles_of, surplus};
pub(crate) use crate::notation::{Claim, OutputError, Printed};

#[cfg(test)]
mod tests;
