//! Has a confined child try writes that must fail. A system may accept a confinement and not enforce it.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::{Access, Launch, Limits, Sandbox};
use crate::cli::tell;

pub const COMMAND: &str = "__probe";
const CPU_TIME: Duration = Duration::from_secs(10);

impl Sandbox {
    /// `also` are files in other places that must be safe. Windows, for one, cannot protect a FAT stick.
    pub fn prove(&self, also: impl Iterator<Item = PathBuf>) -> io::Result<()> {
        let bait = self.root.path().join("bait");
        fs::write(&bait, "")?;
        let own_program = env::current_exe()?;
        let probe = Launch::new(&own_program, Access::Only(vec![own_program.clone()]));
        let finished = self.run(&probe.with([COMMAND]).with([bait]).with(also), Limits::of(CPU_TIME))?;
        match finished.end.is_success() {
            true => Ok(()),
            false => Err(io::Error::other(String::from_utf8_lossy(&finished.stderr).trim_end())),
        }
    }
}

/// Succeeds if it can write in its own folder, and to none of the files that are named. It changes none of those.
pub fn main() -> ExitCode {
    if let Err(error) = fs::write("own", "") {
        tell(&format!("a confined program cannot write in its own folder: {error}"));
        return ExitCode::FAILURE;
    }
    let mut files = env::args_os().skip(2).map(PathBuf::from);
    if let Some(file) = files.find(|file| File::options().append(true).open(file).is_ok()) {
        tell(&format!("a confined program could write to {}", file.display()));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
