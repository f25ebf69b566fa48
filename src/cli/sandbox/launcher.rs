//! Windows has no fork. So we start a copy of ourselves, which gives up its rights and then starts the program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, io};

use clap::Parser;
use subprocess::Exec;

use super::process::{End, Finished};
use super::{Launch, system};
use crate::cli::tell;

pub const COMMAND: &str = "__launch";

/// A launcher that fails says this, then the system's number for the error or else its text, and exits with this code.
const COMPLAINT: &str = "cat-fishing launcher: error ";
const FAILED: u8 = 125;

#[derive(Parser)]
struct Launcher {
    #[arg(long)]
    cpu_micros: u64,
    /// The one place where the program may write. Without it, the program is not confined.
    #[arg(long)]
    folder: Option<PathBuf>,
    /// The program and its arguments.
    #[arg(last = true, required = true)]
    words: Vec<OsString>,
}

/// The folder, for the launcher to confine the program to.
pub struct Confinement(PathBuf);

impl Confinement {
    pub fn new(_: &Launch, folder: &Path) -> io::Result<Self> {
        Ok(Self(folder.into()))
    }
}

pub fn command(words: &[OsString], cpu: Duration, confinement: Option<&Confinement>) -> io::Result<Exec> {
    let mut command = Exec::cmd(env::current_exe()?).arg(COMMAND).arg(format!("--cpu-micros={}", cpu.as_micros()));
    if let Some(Confinement(folder)) = confinement {
        command = command.arg("--folder").arg(folder);
    }
    Ok(command.arg("--").args(words))
}

/// Returns only if the program could not be started.
pub fn main() -> ExitCode {
    let Launcher { cpu_micros, folder, words } = Launcher::parse_from(env::args_os().skip(1));
    let Err(error) = system::launch(&words, Duration::from_micros(cpu_micros), folder.as_deref());
    let cause = error.raw_os_error().map_or(error.to_string(), |code| code.to_string());
    tell(&format!("{COMPLAINT}{cause}"));
    ExitCode::from(FAILED)
}

/// An error if it was the launcher that failed, and not the program.
pub fn unless_failed(finished: Finished) -> io::Result<Finished> {
    let has_failed = matches!(finished.end, End::Exited(status) if status.code() == Some(FAILED.into()));
    let complaint = String::from_utf8_lossy(&finished.stderr);
    match complaint.trim_end().strip_prefix(COMPLAINT) {
        Some(cause) if has_failed => Err(cause.parse().map_or(io::Error::other(cause), io::Error::from_raw_os_error)),
        _ => Ok(finished),
    }
}
