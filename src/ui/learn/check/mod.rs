//! Check my output: a deal, what the learner's program printed for it, a verdict, and the next deal.

mod blocks;
mod check_panel;
mod deal_input;
mod finding;
mod ladder;
mod log_help;
mod understood;

pub use check_panel::CheckPanel;
