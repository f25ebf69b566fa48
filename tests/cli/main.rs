//! The built `cat-fishing` program, run as a user would run it. Each file tests one job.

mod building;
mod cases;
mod census;
mod check;
mod confinement;
mod exercises;
mod play;
#[cfg(unix)]
mod processes;
mod programs;
mod reports;
mod support;
mod verdicts;
