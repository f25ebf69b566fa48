//! The `cat-fishing` program: arguments in, the core's answers out.

mod args;
mod cases;
mod census;
mod input;
mod play;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::language::Lang;
use args::{Arguments, Command};

enum Failure {
    /// The user's to mend: exit 2.
    BadInput(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let lang = arguments.lang.unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match arguments.command {
        None => play::run(&arguments.play, lang, &mut out),
        Some(Command::Census(census)) => census::run(&census, lang, &mut out),
        Some(Command::Cases(cases)) => cases::run(&cases, lang, &mut out),
    };
    let (message, code) = match done.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (error.to_string(), 1),
        Err(Failure::BadInput(message)) => (message, 2),
    };
    tell(&format!("cat-fishing: {message}"));
    ExitCode::from(code)
}

/// Like `eprintln!`, which would panic on a closed pipe.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
