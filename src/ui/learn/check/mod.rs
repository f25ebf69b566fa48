//! Check my output: a verdict on what a learner's program printed, and its likely cause.

mod check_panel;
mod differences;
mod finding;
mod hazards_panel;
mod jump_button;
mod mistake_card;
mod paste_box;
mod pile_line;
mod sides;
mod trace_view;
mod verdict_panel;

pub use check_panel::CheckPanel;
