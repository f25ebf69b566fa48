//! Text and links to deals; games to text.

mod error;
mod faces;
mod figures;
mod format;
mod hand;
mod label;
mod lang;
mod layout;
mod link;
mod scan;
mod split;
mod title;
mod typed;
mod vocabulary;

pub(crate) use error::DealError;
pub(crate) use faces::Faces;
pub(crate) use figures::{Grouped, duration, outcome_labels, percent};
pub(crate) use format::{Answer, huawei_answer, json, list, trace_line};
pub(crate) use lang::{Lang, say};
pub(crate) use link::{Lesson, Link, LinkError, View, Whole};
pub(crate) use scan::{MAX_TEXT, excerpt, plain};
pub(crate) use typed::TypedDeal;
pub(crate) use vocabulary::Vocabulary;

#[cfg(test)]
mod tests;
