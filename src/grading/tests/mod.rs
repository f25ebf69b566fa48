pub(crate) mod diagnosis;
mod listings;
pub(crate) mod programs;
mod verdicts;
