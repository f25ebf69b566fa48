//! What Learn teaches with: the ladder, verdicts on a learner's output, the code listings, predictions, and cases for
//! a judge.

mod code;
mod comparison;
mod diagnosis;
mod facts;
mod graded_run;
mod hazard;
mod judge;
mod ladder;
mod log;
mod predict;
mod report;
mod tutor;

pub(crate) use code::{Cell, CodeLanguage, CodeStep, Line, Listing, Memory, Queue, Syntax, tokens, walk};
pub(crate) use comparison::Difference;
pub(crate) use diagnosis::{Mistake, Mistakes, explain};
pub(crate) use graded_run::GradedRun;
pub(crate) use judge::{Cases, Exercise, File};
pub(crate) use ladder::{Rung, Skill, ladder};
pub(crate) use log::Logger;
pub(crate) use predict::Judgement;
pub(crate) use report::{Block, Column, Offer, Report, Reporter, Row, Verdict};
pub(crate) use tutor::{Advice, Attempt, Fields, Finding, Logging, Question, Request, RungState, RungStatus, Tutor};

#[cfg(test)]
mod tests;
