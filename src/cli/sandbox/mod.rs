//! Runs other people's programs where they can do no harm.
//!
//! A child gives up its rights and then becomes the program. Each system has its own way to do that. None is taken on
//! trust: `proof` tries it before anything else runs.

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

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use tempfile::TempDir;

pub use process::{End, Finished, Limits, catch_interruption, is_interrupted};
pub use system::is_not_a_program;

const MAX_MEMORY: u64 = 1 << 30;
pub const MAX_DISK: u64 = 128 << 20;

/// A submission sees only the variables that start like these, since others may hold the user's secrets.
#[rustfmt::skip]
const TOOLS_VARIABLES: &[&str] = &[
    "PATH", "LANG", "LC_", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "NIX_",
    "SDKROOT", "DEVELOPER_DIR", "SYSTEMROOT", "WINDIR", "COMSPEC",
];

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

/// One run, for which a system's part makes the command.
struct Invocation<'a> {
    launch: &'a Launch,
    /// The one place where the program may write.
    folder: &'a Path,
    cpu: Duration,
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

    /// Runs it in a new folder, so that no run sees what another wrote.
    pub fn run(&self, launch: &Launch, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
        self.run_in(self.new_folder()?.path(), launch, input, limits)
    }

    /// It may write in `folder` alone. With no `input`, its standard input stays open and empty.
    /// An error means that it never started.
    pub fn run_in(&self, folder: &Path, launch: &Launch, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
        // A timer of zero would never fire.
        let cpu = limits.cpu.max(Duration::from_micros(1));
        let mut command = system::command(&Invocation { launch, folder, cpu, is_confined: self.is_confined })?;
        command = command.env_clear().env_extend(variables(&launch.access, folder));
        if let Access::Only(_) = launch.access {
            command = command.cwd(folder);
        }
        let finished = process::run(command, folder, input, limits);
        #[cfg(windows)]
        let finished = finished.and_then(launcher::unless_failed);
        finished
    }
}

fn variables(access: &Access, folder: &Path) -> BTreeMap<OsString, OsString> {
    let mut variables = BTreeMap::from_iter(env::vars_os());
    let temporary = match access {
        Access::Anything => {
            // By default, Java asks for a share of the machine's memory, which may be over our limit.
            variables.entry("JDK_JAVA_OPTIONS".into()).or_insert("-Xms16m -Xmx512m".into());
            folder
        }
        Access::Only(_) => {
            variables.retain(|name, _| is_for_tools(name));
            variables.insert("HOME".into(), folder.into());
            // MinGW trips over a user's name in Chinese.
            Path::new(".")
        }
    };
    variables.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), temporary.into())));
    variables.insert("PYTHONUNBUFFERED".into(), "1".into());
    variables.insert("PYTHONIOENCODING".into(), "utf-8".into());
    variables
}

fn is_for_tools(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy().to_uppercase();
    TOOLS_VARIABLES.iter().any(|start| name.starts_with(start))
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
