//! The programs that Learn shows, and their memory line by line.

mod listing;
mod memory;

pub(crate) use listing::{Language, Line, Listing};
pub(crate) use memory::{Cell, CodeStep, Memory, Queue, walk};
