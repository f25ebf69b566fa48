//! Runs other people's programs where they can do no harm.
//!
//! A child gives up its rights and then becomes the program. Each system has its own way to do that. None is taken on
//! trust: `proof` tries it before anything else runs.

mod cell;
#[cfg(windows)]
mod launcher;
mod process;
mod proof;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "unsupported.rs")]
mod system;
#[cfg(unix)]
mod unix;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tempfile::TempDir;

pub use cell::Cell;
pub use process::{End, Finished, Limits, catch_interruption, is_interrupted};
pub use system::is_not_a_program;

const MAX_MEMORY: u64 = 1 << 30;
pub const MAX_DISK: u64 = 128 << 20;

/// A command, and what it may read.
#[derive(Clone)]
pub struct Launch {
    /// The program's path, and its arguments.
    words: Vec<OsString>,
    access: Access,
}

#[derive(Clone)]
pub enum Access {
    /// It reads these and the system's folders, and starts in its temporary folder.
    Only(Vec<PathBuf>),
    /// The user's own command reads anything, starts in the current folder and sees every variable.
    Anything,
}

pub struct Sandbox {
    /// Holds every program's own folder.
    root: TempDir,
    is_confined: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>, access: Access) -> Self {
        Self { words: vec![program.into().into()], access }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    pub fn reading(mut self, path: &Path) -> Self {
        if let Access::Only(paths) = &mut self.access {
            paths.push(path.into());
        }
        self
    }
}

impl Sandbox {
    pub fn new(is_confined: bool) -> io::Result<Self> {
        Ok(Self { root: TempDir::with_prefix("cat-fishing-")?, is_confined })
    }

    pub fn new_folder(&self) -> io::Result<TempDir> {
        TempDir::with_prefix_in("program-", &self.root)
    }

    pub fn cell(&self, launch: &Launch, folder: &Path) -> io::Result<Cell> {
        Cell::new(launch, folder, self.is_confined)
    }

    /// Runs it once, in a new folder and with an empty input.
    pub fn run(&self, launch: &Launch, limits: Limits) -> io::Result<Finished> {
        self.cell(launch, self.new_folder()?.path())?.run(Some(""), limits)
    }
}

/// If we were started as the launcher or as the probe, does that work.
pub fn run_as_child() -> Option<ExitCode> {
    match env::args_os().nth(1)?.to_str()? {
        #[cfg(windows)]
        launcher::COMMAND => Some(launcher::main()),
        proof::COMMAND => Some(proof::main()),
        _ => None,
    }
}
