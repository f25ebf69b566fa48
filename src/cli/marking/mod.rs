//! `cat-fishing test`: builds learners' programs, runs them up the ladder, and marks them.

mod advice;
mod better_setup;
mod build;
mod exam;
mod grade;
mod gradebook;
mod java;
mod mark;
mod native;
mod not_built;
mod own_deal;
mod process;
mod program;
mod setup;
mod source;
mod submission;
mod tool;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{Failure, args, conclude, input, show, tell, terminal};
use crate::language::{Lang, say};
use better_setup::OtherSetups;
use build::Workshop;
use exam::Exam;
use grade::Grade;
use gradebook::Table;
use mark::Mark;
use program::Program;
use setup::Setup;

enum Report {
    Json,
    Csv,
    Table(Table),
    /// For a single program.
    Advice,
}

pub fn run(arguments: &args::Test, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let base = input::base(arguments.base.as_deref(), lang)?;
    let programs = Program::all_in(arguments, lang)?;
    let exam = Exam::new(Setup::of(arguments), arguments.timeout).ok_or_else(|| {
        Failure::BadInput(say!(
            lang,
            "这个张数下没有可用的牌局，请换一个 --cards。",
            "There are no deals to test with at this hand size. Try another --cards."
        ))
    })?;
    let report = match programs[..] {
        _ if arguments.json => Report::Json,
        _ if arguments.csv => Report::Csv,
        [_] => Report::Advice,
        _ => Report::Table(Table::new(&programs, &exam, lang)),
    };
    process::catch_interruption()?;
    let workshop = Workshop::new()?;
    match &report {
        Report::Csv => show(&gradebook::csv_heading(), out)?,
        Report::Table(table) => show(&table.heading(), out)?,
        Report::Json | Report::Advice => {}
    }
    let mut right = 0;
    mark_each(&programs, &exam, &workshop, |mark| {
        right += usize::from(mark.verdict() == Grade::Right);
        let row = match &report {
            Report::Json => gradebook::json_row(mark, lang),
            Report::Csv => gradebook::csv_row(mark, lang),
            Report::Table(table) => table.row(mark),
            Report::Advice => advice::write(mark, base, lang),
        };
        show(&row, out)
    })?;
    if process::is_interrupted() {
        return Err(Failure::Interrupted);
    }
    match &report {
        // Such output goes to a file, where a missing compiler would pass for a class of failures.
        Report::Json | Report::Csv => {
            workshop.tools.lacks().for_each(|lack| tell(&format!("cat-fishing: {}", lack.message(lang))));
        }
        Report::Table(table) => show(&table.summary(right, programs.len()), out)?,
        Report::Advice => {}
    }
    conclude(right == programs.len())
}

/// Marks on every core, and hands each mark over as soon as those before it are done. Ctrl+C drops the unfinished.
fn mark_each(
    programs: &[Program],
    exam: &Exam,
    workshop: &Workshop,
    mut take: impl FnMut(&Mark) -> io::Result<()>,
) -> io::Result<()> {
    let others = OtherSetups::new(exam);
    // Draws on a terminal alone.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("a valid template");
    let bar = ProgressBar::new(programs.len() as u64).with_style(style);
    bar.tick();
    let (senders, marks): (Vec<_>, Vec<_>) = programs.iter().map(|_| mpsc::channel()).unzip();
    let mark = |(program, sender): (_, mpsc::Sender<_>)| {
        if process::is_interrupted() {
            return;
        }
        let mark = Mark::new(program, exam, workshop, &others);
        bar.inc(1);
        if !process::is_interrupted() {
            // This fails only once the output has failed.
            let _ = sender.send(mark);
        }
    };
    let taken = thread::scope(|scope| {
        scope.spawn(|| programs.iter().zip(senders).par_bridge().for_each(mark));
        marks.into_iter().flatten().try_for_each(|mark| bar.suspend(|| take(&mark)))
    });
    bar.finish_and_clear();
    taken
}
