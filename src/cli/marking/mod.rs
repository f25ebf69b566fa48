//! `cat-fishing test`: builds learners' programs, runs them up the ladder, and marks them.

mod advice;
mod build;
mod compiler;
mod crash;
mod grade;
mod gradebook;
mod java;
mod mark;
mod native;
mod not_built;
mod notes;
mod other_exercises;
mod own_deal;
mod program;
mod source;
mod submission;
mod suite;
mod tokens;
mod tool;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use rayon::prelude::*;

use super::sandbox::{self, Limits, Sandbox};
use super::{Failure, args, conclude, input, show, tell, terminal};
use crate::exercise::Exercise;
use crate::language::{Lang, say};
use crate::notation::InputForm;
use build::Builder;
use grade::Grade;
use gradebook::Table;
use mark::Mark;
use other_exercises::OtherExercises;
use program::Program;
use suite::Suite;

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
    let exercise = exercise(arguments, lang)?;
    sandbox::catch_interruption()?;
    let sandbox = open_sandbox(arguments, &programs, lang)?;
    let builder = Builder::new(&sandbox);
    // Each takes about as long as a build, and every program waits for both.
    let (suite, ()) =
        rayon::join(|| Suite::new(exercise, Limits::of(arguments.timeout)), || builder.prepare(&programs));
    let suite = suite.ok_or_else(|| {
        Failure::BadInput(say!(
            lang,
            "找不到可以用来测试的牌局，请换一个 --cards、--low 或 --high。",
            "There are no deals to test with. Try another --cards, --low or --high."
        ))
    })?;
    let report = match programs[..] {
        _ if arguments.json => Report::Json,
        _ if arguments.csv => Report::Csv,
        [_] => Report::Advice,
        _ => Report::Table(Table::new(&programs, &suite, lang)),
    };
    match &report {
        Report::Csv => show(&gradebook::csv_heading(), out)?,
        Report::Table(table) => show(&table.heading(), out)?,
        Report::Json | Report::Advice => {}
    }
    let mut right = 0;
    mark_each(&programs, &suite, &builder, |mark| {
        right += usize::from(mark.verdict() == Grade::Right);
        let row = match &report {
            Report::Json => gradebook::json_row(mark, lang),
            Report::Csv => gradebook::csv_row(mark, lang),
            Report::Table(table) => table.row(mark),
            Report::Advice => advice::write(mark, base, lang),
        };
        show(&row, out)
    })?;
    if sandbox::is_interrupted() {
        return Err(Failure::Interrupted);
    }
    match &report {
        // Such output goes to a file, where a missing compiler would pass for a class of failures.
        Report::Json | Report::Csv => {
            builder.tools.lacks().for_each(|lack| tell(&format!("cat-fishing: {}", lack.message(lang))));
        }
        Report::Table(table) => show(&table.summary(right, programs.len()), out)?,
        Report::Advice => {}
    }
    conclude(right == programs.len())
}

fn exercise(arguments: &args::Test, lang: Lang) -> Result<Exercise, Failure> {
    let exercise = arguments.exercise.exercise(lang)?;
    let input = arguments.input.unwrap_or(exercise.input);
    if input == InputForm::Zero && exercise.ranks.low() == 0 {
        return Err(Failure::BadInput(say!(
            lang,
            "--input zero 用 0 表示手牌结束，所以不能和 --low 0 一起用。",
            "--input zero ends each hand with a 0, so it cannot go with --low 0."
        )));
    }
    Ok(Exercise { input, ..exercise })
}

fn open_sandbox(arguments: &args::Test, programs: &[Program], lang: Lang) -> Result<Sandbox, Failure> {
    let sandbox = Sandbox::new(!arguments.unconfined).map_err(|error| {
        Failure::BadInput(say!(lang, "无法建立临时文件夹：{error}", "Cannot make a temporary folder: {error}"))
    })?;
    if !arguments.unconfined {
        let one_for_each_disk =
            programs.iter().filter_map(Program::some_file).unique_by(|file| file.iter().next().map(ToOwned::to_owned));
        sandbox.prove(one_for_each_disk).map_err(|error| {
            let why = terminal::safe(&error.to_string());
            Failure::BadInput(say!(
                lang,
                "无法隔离被测程序（{why}），所以一个也没有运行。加上 --unconfined 可以照样运行，但它们就能读取、修改和删除你的文件。",
                "Programs cannot be confined here ({why}), so none was run. --unconfined runs them anyway, free to read, change and delete your files."
            ))
        })?;
    }
    Ok(sandbox)
}

/// Marks on every core, and hands each mark over as soon as those before it are done. Ctrl+C drops the unfinished.
fn mark_each(
    programs: &[Program],
    suite: &Suite,
    builder: &Builder,
    mut take: impl FnMut(&Mark) -> io::Result<()>,
) -> io::Result<()> {
    let others = OtherExercises::new(suite);
    // Draws on a terminal alone.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("a valid template");
    let bar = ProgressBar::new(programs.len() as u64).with_style(style);
    bar.tick();
    let (senders, marks): (Vec<_>, Vec<_>) = programs.iter().map(|_| mpsc::channel()).unzip();
    let mark = |(program, sender): (_, mpsc::Sender<_>)| {
        if sandbox::is_interrupted() {
            return;
        }
        let mark = Mark::new(program, suite, builder, &others);
        bar.inc(1);
        if !sandbox::is_interrupted() {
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
