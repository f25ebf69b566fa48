//! The Learn view: check an output, watch the code, predict a turn.

mod check;
mod code;
mod language_tabs;
mod learn_view;
mod predict;

pub use learn_view::LearnView;
