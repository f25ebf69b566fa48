//! Runs other people's programs where they can do no harm.
//!
//! We start a copy of ourselves, the launcher, which gives up its rights and then starts the program. Each system has
//! its own way to do that. None is taken on trust: `proof` tries it before anything else runs.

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
use std::process::{Command, ExitCode};

use tempfile::TempDir;

use launcher::Launcher;
pub use process::{End, Finished, Limits, catch_interruption, is_interrupted};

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
    program: PathBuf,
    arguments: Vec<OsString>,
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
    own_program: PathBuf,
    is_confined: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>, access: Access) -> Self {
        Self { program: program.into(), arguments: Vec::new(), access }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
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
        Ok(Self { root: TempDir::with_prefix("cat-fishing-")?, own_program: env::current_exe()?, is_confined })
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
        let launcher = Launcher::new(folder, launch, limits.cpu, self.is_confined);
        let mut command = Command::new(&self.own_program);
        command.args(launcher.arguments());
        let temporary = match launch.access {
            Access::Anything => {
                // By default, Java asks for a share of the machine's memory, which may be over our limit.
                let options = env::var_os("JDK_JAVA_OPTIONS").unwrap_or("-Xms16m -Xmx512m".into());
                command.env("JDK_JAVA_OPTIONS", options);
                folder
            }
            Access::Only(_) => {
                command.env_clear().envs(env::vars_os().filter(|(name, _)| is_for_tools(name)));
                command.current_dir(folder).env("HOME", folder);
                // MinGW trips over a user's name in Chinese.
                Path::new(".")
            }
        };
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        let finished = process::run(command, folder, input, limits)?;
        launcher::failure(&finished).map_or(Ok(finished), Err)
    }
}

fn is_for_tools(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy().to_uppercase();
    TOOLS_VARIABLES.iter().any(|start| name.starts_with(start))
}

/// If we were started as the launcher or as the probe, does that work.
pub fn run_as_child() -> Option<ExitCode> {
    match env::args_os().nth(1)?.to_str()? {
        launcher::COMMAND => Some(launcher::main()),
        proof::COMMAND => Some(proof::main()),
        _ => None,
    }
}
