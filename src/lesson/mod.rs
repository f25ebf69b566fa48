//! What Learn teaches with: the ladder, verdicts on a learner's output, the code listings, predictions, and cases for
//! a judge.

mod code;
mod comparison;
mod diagnosis;
mod facts;
mod hazard;
mod judge;
mod ladder;
mod log;
mod marked;
mod predict;
mod report;
mod tutor;

pub(crate) use code::{Cell, CodeStep, Language, Line, Listing, Memory, Queue, Syntax, tokens, walk};
pub(crate) use comparison::Difference;
pub(crate) use diagnosis::{Mistake, Mistakes, explain};
pub(crate) use judge::{Cases, Exercise, File};
pub(crate) use ladder::{Rung, Skill, ladder};
pub(crate) use log::Logger;
pub(crate) use marked::Marked;
pub(crate) use predict::Judgement;
pub(crate) use report::{Action, Block, Column, Report, Reporter, Row, Verdict};
pub(crate) use tutor::{Advice, Attempt, Errand, Fields, Finding, Logging, Question, RungState, RungStatus, Tutor};

#[cfg(test)]
mod tests;
