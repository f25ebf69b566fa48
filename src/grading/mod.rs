//! Judging what a learner's program printed: reading it, comparing its log, finding a cause, and the report.

mod diagnosis;
mod graded_run;
mod log;
mod read;
mod report;
mod tutor;

#[cfg(test)]
pub(crate) use diagnosis::fix;
pub(crate) use diagnosis::{explain, reproduces};
pub(crate) use graded_run::{GradedRun, Judgement, Part};
pub(crate) use log::Logger;
pub(crate) use read::Output;
pub(crate) use report::{Block, Column, Offer, Reporter, Row, Verdict, why_nothing};
pub(crate) use tutor::{Advice, Attempt, Fields, Finding, Question, RungState, RungStatus, Tutor};

#[cfg(test)]
pub(crate) mod tests;
