//! `cat-fishing test`: builds learners' programs, runs them up the ladder, and marks them.

mod advice;
mod build;
mod exam;
mod grade;
mod gradebook;
mod java;
mod mark;
mod process;
mod program;

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Failure, args, conclude, input, tell, terminal};
use crate::language::Lang;
use build::Workshop;
use exam::Exam;
use grade::Grade;
use mark::Mark;
use program::Program;

pub fn run(arguments: &args::Test, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let base = input::base(arguments.base.as_deref(), lang)?;
    let programs = Program::all_in(arguments, lang)?;
    let exam = Exam::new(arguments, lang)?;
    process::catch_interruption()?;
    let marks = mark_all(&programs, &exam)?;
    if process::is_interrupted() {
        return Err(Failure::Interrupted);
    }
    if arguments.json || arguments.csv {
        // Such output goes to a file, where a missing compiler would pass for a class of failures.
        for missing in marks.iter().filter_map(Mark::missing_tool).unique() {
            tell(&format!("cat-fishing: {}", missing.message(lang)));
        }
    }
    let text = match &marks[..] {
        _ if arguments.json => gradebook::json(&marks, lang).into_bytes(),
        _ if arguments.csv => gradebook::csv(&marks, lang)?,
        [only] => advice::write(only, base, lang).into_bytes(),
        _ => gradebook::table(&marks, lang).into_bytes(),
    };
    conclude(&text, marks.iter().all(|mark| mark.verdict() == Grade::Right), out)
}

fn mark_all<'a>(programs: &'a [Program], exam: &'a Exam) -> io::Result<Vec<Mark<'a>>> {
    let workshop = Workshop::new()?;
    // Draws on a terminal alone.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("a valid template");
    let bar = ProgressBar::new(programs.len() as u64).with_style(style);
    bar.tick();
    let mark = |program| {
        let mark = Mark::new(program, exam, &workshop);
        bar.inc(1);
        mark
    };
    // One at a time, so that no program queues behind one that hangs.
    let marks = programs.par_iter().with_max_len(1).map(mark).collect();
    bar.finish_and_clear();
    Ok(marks)
}
