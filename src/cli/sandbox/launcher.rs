//! The process that confines itself and then starts the program.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use super::process::{End, Finished};
use super::{Access, Launch, system};
use crate::cli::tell;

pub const COMMAND: &str = "__launch";

/// A launcher that fails says this, and exits with one of the codes that shells use for the same.
const COMPLAINT: &str = "cat-fishing launcher: ";
const FAILED: u8 = 125;
const NOT_A_PROGRAM: u8 = 126;

#[derive(Parser)]
pub struct Launcher {
    #[arg(long)]
    cpu_micros: u64,
    /// The one place where the program may write.
    #[arg(long)]
    pub folder: PathBuf,
    /// What it may read beside that and the system's folders.
    #[arg(long)]
    pub read: Vec<PathBuf>,
    #[arg(long)]
    pub read_anything: bool,
    #[arg(long)]
    pub unconfined: bool,
    /// The program and its arguments.
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Launcher {
    pub fn new(folder: &Path, launch: &Launch, cpu: Duration, is_confined: bool) -> Self {
        Self {
            cpu_micros: cpu.as_micros().max(1) as u64,
            folder: folder.into(),
            read: if let Access::Only(paths) = &launch.access { paths.clone() } else { Vec::new() },
            read_anything: matches!(launch.access, Access::Anything),
            unconfined: !is_confined,
            command: [launch.program.clone().into()].into_iter().chain(launch.arguments.clone()).collect(),
        }
    }

    pub fn cpu(&self) -> Duration {
        Duration::from_micros(self.cpu_micros)
    }

    /// The command line from which [`main`] reads this back.
    pub fn arguments(self) -> Vec<OsString> {
        let mut arguments = vec![COMMAND.into(), format!("--cpu-micros={}", self.cpu_micros).into()];
        arguments.extend(["--folder".into(), self.folder.into()]);
        arguments.extend(self.read.into_iter().flat_map(|path| ["--read".into(), path.into()]));
        arguments.extend(self.read_anything.then(|| "--read-anything".into()));
        arguments.extend(self.unconfined.then(|| "--unconfined".into()));
        arguments.push("--".into());
        arguments.extend(self.command);
        arguments
    }
}

/// Returns only if the program could not be started.
pub fn main() -> ExitCode {
    let Err(error) = system::launch(&Launcher::parse_from(env::args_os().skip(1)));
    tell(&format!("{COMPLAINT}{error}"));
    ExitCode::from(if system::is_not_a_program(&error) { NOT_A_PROGRAM } else { FAILED })
}

/// Why the launcher failed, if it did. The kind is `InvalidData` if the file is no program.
pub fn failure(finished: &Finished) -> Option<io::Error> {
    let End::Exited(status) = finished.end else { return None };
    let kind = match u8::try_from(status.code()?).ok()? {
        FAILED => io::ErrorKind::Other,
        NOT_A_PROGRAM => io::ErrorKind::InvalidData,
        _ => return None,
    };
    let complaint = String::from_utf8_lossy(&finished.stderr);
    Some(io::Error::new(kind, complaint.strip_prefix(COMPLAINT)?.trim_end()))
}
