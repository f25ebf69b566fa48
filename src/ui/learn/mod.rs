//! The Learn view: a first lesson, the quiz, writing the program, watching it run, and checking an output.

mod check;
mod code;
mod intro;
mod language_tabs;
mod learn_view;
mod memory;
mod quiz;
mod skeleton;
mod unsaved;
mod write;

pub use learn_view::LearnView;
