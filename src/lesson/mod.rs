//! What Learn teaches with: the listings, the machine that runs a learner's C, the quiz, and the comparison of rules.

mod code;
mod comparison;
mod machine;
mod picture;
mod quiz;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use code::{Change, CodeStep, Line, Listing, Memory, Syntax, next_run, tokens, walk};
pub(crate) use comparison::Difference;
pub(crate) use machine::MAX_SOURCE;
pub(crate) use picture::{Array, Picture, Row, Slot, Usage, Variable};
pub(crate) use quiz::{Accuracy, Exam, StackMove, teaching_turns};
pub(crate) use write::{Frame, Mismatch, Solutions, Step, Submission, Verdict, VerdictKind};
