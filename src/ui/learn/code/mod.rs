//! Watch the code: a listing, line by line, beside its memory.

mod cell_view;
mod code_walk;
mod commentary;
mod machine;
mod memory_view;
mod queue_view;
mod skeleton;

pub use code_walk::CodeWalk;
pub use skeleton::Skeleton;
