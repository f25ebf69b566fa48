//! Watch the code: a listing, line by line, beside its memory.

mod code_walk;
mod commentary;
mod listing_view;
mod machine;

pub use code_walk::CodeWalk;
