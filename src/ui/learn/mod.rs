//! The Learn view: a first lesson, then predict a turn, watch the code, and check an output.

mod check;
mod code;
mod intro;
mod language_tabs;
mod learn_view;
mod predict;
mod unsaved;

pub use learn_view::LearnView;
