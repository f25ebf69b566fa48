//! The user's compilers and interpreters. Each is tried once, since a name on the PATH may be a mere stub.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use enum_map::{Enum, EnumMap};

use super::not_built::NotBuilt;
use super::process;
use crate::language::{Lang, say};

const TRIAL_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq, Eq, Enum)]
pub enum Tool {
    C,
    Cpp,
    Python,
    Javac,
    Java,
    Node,
}

impl Tool {
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Javac => &["javac"],
            Self::Java => &["java"],
            Self::Node => &["node", "nodejs"],
        }
    }

    /// Arguments with which the real tool prints something and succeeds.
    fn trial(self) -> &'static [&'static str] {
        match self {
            Self::C => &["-E", "-x", "c", "-"],
            Self::Cpp => &["-E", "-x", "c++", "-"],
            Self::Python => &["-c", "print(1)"],
            Self::Javac | Self::Java => &["-version"],
            Self::Node => &["--version"],
        }
    }

    /// Flags that only some compilers know. These let an `int` function end without a `return`.
    fn optional_flags(self) -> &'static [&'static str] {
        if self == Self::Cpp { &["-fno-unreachable-traps", "-fno-strict-return"] } else { &[] }
    }

    fn works(self, path: &Path, flag: Option<&str>) -> bool {
        let mut command = Command::new(path);
        command.args(flag).args(self.trial());
        process::run(command, Some(""), TRIAL_TIME, |_| false)
            .is_ok_and(|run| run.end.is_success() && !(run.streams.stdout.is_empty() && run.streams.stderr.is_empty()))
    }

    fn find(self) -> Result<Found, NoTool> {
        let paths = || self.names().iter().flat_map(which::which_all).flatten();
        let path = paths().find(|path| self.works(path, None));
        let path = path.ok_or_else(|| NoTool { tool: self, stub: paths().next() })?;
        let flags = self.optional_flags().iter().copied().filter(|flag| self.works(&path, Some(flag))).collect();
        Ok(Found { path, flags })
    }
}

struct Found {
    path: PathBuf,
    flags: Vec<&'static str>,
}

#[derive(Clone)]
pub struct NoTool {
    tool: Tool,
    /// A file of the right name that does not work.
    stub: Option<PathBuf>,
}

impl NoTool {
    pub fn message(&self, lang: Lang) -> String {
        let names = self.tool.names().join(&say!(lang, " 或 ", " or "));
        match &self.stub {
            None => say!(
                lang,
                "找不到 {names}。请先安装，并把它加入 PATH。",
                "Cannot find {names}. Install it and put it on the PATH."
            ),
            Some(stub) => say!(
                lang,
                "{} 无法使用。请安装 {names}，并把它加入 PATH。",
                "{} does not work. Install {names} and put it on the PATH.",
                stub.display()
            ),
        }
    }
}

#[derive(Default)]
pub struct Toolbox(EnumMap<Tool, OnceLock<Result<Found, NoTool>>>);

impl Toolbox {
    pub fn command(&self, tool: Tool) -> Result<Command, NotBuilt> {
        let found = self.0[tool].get_or_init(|| tool.find()).as_ref().map_err(|why| NotBuilt::NoTool(why.clone()))?;
        let mut command = Command::new(&found.path);
        command.args(&found.flags);
        Ok(command)
    }

    /// The tools that were wanted and not found.
    pub fn lacks(&self) -> impl Iterator<Item = &NoTool> {
        self.0.values().filter_map(|found| found.get()?.as_ref().err())
    }
}
