//! A command that is confined to one folder, and can be run there many times.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

#[cfg(windows)]
use super::launcher::{Confinement, command, unless_failed};
use super::process::{self, Finished, Limits};
#[cfg(unix)]
use super::system::{Confinement, command};
use super::{Access, Launch};

/// A submission sees only the variables that start like these, since others may hold the user's secrets.
#[rustfmt::skip]
const TOOLS_VARIABLES: &[&str] = &[
    "PATH", "LANG", "LC_", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "NIX_",
    "SDKROOT", "DEVELOPER_DIR", "SYSTEMROOT", "WINDIR", "COMSPEC",
];

pub struct Cell {
    launch: Launch,
    /// The one place where it may write.
    folder: PathBuf,
    /// Its whole environment.
    variables: BTreeMap<OsString, OsString>,
    confinement: Option<Confinement>,
}

impl Cell {
    pub(super) fn new(launch: &Launch, folder: &Path, is_confined: bool) -> io::Result<Self> {
        let confinement = is_confined.then(|| Confinement::new(launch, folder)).transpose()?;
        let variables = variables(&launch.access, folder);
        Ok(Self { launch: launch.clone(), folder: folder.into(), variables, confinement })
    }

    /// Whether no run has left anything for the next to find.
    pub fn is_clean(&self) -> bool {
        self.folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
    }

    /// With no `input`, its standard input stays open and empty. An error means that it never started.
    pub fn run(&self, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
        // A timer of zero would never fire.
        let cpu = limits.cpu.max(Duration::from_micros(1));
        let mut command = command(&self.launch.words, cpu, self.confinement.as_ref())?;
        command = command.env_clear().env_extend(&self.variables);
        if let Access::Only(_) = self.launch.access {
            command = command.cwd(&self.folder);
        }
        let finished = process::run(command, &self.folder, input, limits);
        #[cfg(windows)]
        let finished = finished.and_then(unless_failed);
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
