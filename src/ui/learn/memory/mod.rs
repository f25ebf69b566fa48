//! What Write and Watch the code share: the picture of memory, and the buttons that step through the lines.

mod memory_view;
mod stepper;

pub use memory_view::MemoryView;
pub use stepper::Stepper;
