//! The `cat-fishing` program: arguments in, the core's answers out.

mod args;
mod cases;
mod census;
mod check;
mod input;
mod marking;
mod play;
mod sandbox;
mod terminal;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::language::Lang;
use args::{Arguments, Command};

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

enum Failure {
    /// The user's to mend: exit 2.
    BadInput(String),
    Output(io::Error),
    /// A learner's program is not right, as the output has said: exit 1.
    NotRight,
    Interrupted,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) fn run() -> ExitCode {
    if let Some(code) = sandbox::run_as_child() {
        return code;
    }
    // Windows' shells leave `*.c` for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os());
    let lang = arguments.lang.unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match arguments.command {
        None => play::run(&arguments.play, lang, &mut out),
        Some(Command::Census(census)) => census::run(&census, lang, &mut out),
        Some(Command::Cases(cases)) => cases::run(&cases, lang, &mut out),
        Some(Command::Check(check)) => check::run(&check, lang, &mut out),
        Some(Command::Test(test)) => marking::run(&test, lang, &mut out),
    };
    let (message, code) = match done.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::NotRight) => return ExitCode::FAILURE,
        Err(Failure::Interrupted) => return ExitCode::from(INTERRUPTED),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (error.to_string(), 1),
        Err(Failure::BadInput(message)) => (message, 2),
    };
    tell(&format!("cat-fishing: {message}"));
    ExitCode::from(code)
}

/// Prints part of a verdict. A reader that closes the pipe early does not make a wrong program right.
fn show(text: &str, out: &mut impl Write) -> io::Result<()> {
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn conclude(is_right: bool) -> Result<(), Failure> {
    if is_right { Ok(()) } else { Err(Failure::NotRight) }
}

/// Like `eprintln!`, which would panic on a closed pipe.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
