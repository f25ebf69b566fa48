//! Write: the learner writes the program's five functions in the page, and then makes the queue a ring.

mod brief;
mod editor;
mod program;
mod result;
mod steps;
mod tray;
mod write_lesson;

pub use write_lesson::WriteLesson;
