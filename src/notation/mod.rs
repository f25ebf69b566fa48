//! Text and links to deals; games to text.

mod answer;
mod claim;
mod deal;
mod faces;
mod lexicon;
mod link;
pub(crate) mod numbers;
mod output;
mod text;

pub(crate) use answer::{Answer, huawei_answer, json, list, trace_line};
pub(crate) use claim::{Claim, Printed};
pub(crate) use deal::{DealError, TypedDeal};
pub(crate) use faces::Faces;
pub(crate) use link::{Lesson, Link, LinkError, View, Whole};
pub(crate) use output::{OutputError, split_trace_line};
pub(crate) use text::{MAX_TEXT, excerpt, plain};

#[cfg(test)]
mod tests;
