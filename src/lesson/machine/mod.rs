//! Runs the C that a learner needs for the five functions, with every access to memory checked.
//!
//! Text is parsed into [`syntax`], checked once into a plain [`tree`], and then run. The two structs and the four
//! globals of the C listing are built in. There is no preprocessor, library, heap or new type.

mod check;
mod grammar;
mod memory;
mod order;
mod parse;
mod problem;
mod remark;
mod run;
mod syntax;
mod tree;
mod types;

pub(crate) use memory::Memory;
pub(crate) use parse::with_plain_spaces;
pub(crate) use problem::{MAX_SOURCE, Refusal};
pub(crate) use run::{Cause, Event, Fault, Machine, Snapshot};
pub(crate) use tree::Program;
