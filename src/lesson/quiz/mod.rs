//! The quiz: a few turns to predict, and then the question that every exam asks.

mod exam;
mod turns;

pub(crate) use exam::{Exam, StackMove};
pub(crate) use turns::{Accuracy, teaching_turns};
