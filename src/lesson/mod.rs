//! What Learn teaches with: the code listings and their memory, predictions, and the comparison of rules.

mod code;
mod comparison;
mod predict;
#[cfg(test)]
mod tests;

pub(crate) use code::{Cell, CodeStep, Line, Listing, Memory, Queue, Syntax, tokens, walk};
pub(crate) use comparison::Difference;
pub(crate) use predict::Accuracy;
