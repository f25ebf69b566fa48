pub(crate) mod diagnosis;
mod specimens;
mod verdicts;
