//! Judging a learner's program: the usual mistakes, the ladder of deals, logs, verdicts and their reports, and the cases
//! for an online judge.

mod diagnosis;
mod facts;
mod graded_run;
mod hazard;
mod judge;
mod ladder;
mod log;
mod report;
mod tutor;

pub(crate) use diagnosis::{Mistake, Mistakes, explain, reproduces};
pub(crate) use graded_run::{GradedRun, Judgement, Part, Reservation};
pub(crate) use judge::{Cases, Exercise, File, Kit, KitOrder, Package};
pub(crate) use ladder::{Rung, Skill, whole_ladder};
pub(crate) use log::Logger;
pub(crate) use report::{Block, Column, Offer, Reporter, Row, Verdict, why_nothing};
pub(crate) use tutor::{Advice, Attempt, Fields, Finding, Question, Request, RungState, RungStatus, Tutor};

#[cfg(test)]
mod tests;
