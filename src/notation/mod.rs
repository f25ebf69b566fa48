//! Text and links to deals; games to text.

mod answer;
mod claim;
mod deal;
mod faces;
mod input_form;
pub(crate) mod lexicon;
mod link;
mod names;
pub(crate) mod numbers;
mod rulebook;
mod text;
pub(crate) mod turn_table;

pub(crate) use answer::{Answer, huawei_result, json, trace_line};
pub(crate) use claim::{Claim, ClaimedOutcome, Printed};
pub(crate) use deal::{DealError, Doubt, Field, WrittenDeal};
pub(crate) use faces::Faces;
pub(crate) use input_form::InputForm;
pub(crate) use link::{Link, LinkError, Query};
pub(crate) use names::{Named, ending_in_words};
pub(crate) use rulebook::{behaviour, rules_in_words};
pub(crate) use text::{MAX_TEXT, excerpt, plain};
