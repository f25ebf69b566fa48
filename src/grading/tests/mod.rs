pub(crate) mod diagnosis;
mod mutants;
mod specimens;
mod verdicts;
