//! The programs that Learn shows, and their memory line by line.

mod line;
mod listing;
mod memory;
mod picture;
mod syntax;
mod walk;

pub(crate) use line::Line;
pub(crate) use listing::Listing;
pub(crate) use memory::{Change, Memory};
pub(crate) use syntax::{Syntax, tokens};
pub(crate) use walk::{CodeStep, next_run, walk};
