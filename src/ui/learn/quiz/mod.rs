//! The quiz: the learner calls a few turns before they are played, and then pushes and pops as an exam asks.

mod panel;
mod quiz_lesson;
mod script;

pub use quiz_lesson::QuizLesson;
