//! The first lesson: the learner makes one capture by hand, and then gets the names for what they did.

mod intro_lesson;
mod script;

pub use intro_lesson::IntroLesson;
