//! The programs that Learn shows, and their memory line by line.

mod line;
mod listing;
mod memory;
mod syntax;
mod walk;

pub(crate) use line::Line;
pub(crate) use listing::Listing;
pub(crate) use memory::{Cell, Memory, Queue};
pub(crate) use syntax::{Syntax, tokens};
pub(crate) use walk::{CodeStep, walk};
