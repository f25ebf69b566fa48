//! The user's compilers and interpreters. Each is tried once, since a name on the PATH may be a mere stub.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use enum_map::{Enum, EnumMap};
use itertools::Itertools;

use crate::cli::sandbox::{Access, Launch, Limits, Sandbox};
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
            Self::Python => &["--version"],
            Self::Javac => &["-J-Xmx64m", "-version"],
            Self::Java => &["-Xmx64m", "-version"],
            Self::Node => &["--version"],
        }
    }

    /// Flags that only some compilers know. These let an `int` function end without a `return`.
    fn optional_flags(self) -> &'static [&'static str] {
        if self == Self::Cpp { &["-fno-unreachable-traps", "-fno-strict-return"] } else { &[] }
    }

    /// Arguments with which it prints its own path, and then any other folder that it needs.
    fn locator(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Python => Some(["-c", "import sys; print(sys.executable); print(sys.base_prefix)"]),
            Self::Node => Some(["-p", "process.execPath"]),
            Self::C | Self::Cpp | Self::Javac | Self::Java => None,
        }
    }

    /// The tool behind a name on the PATH, which may be a shim of pyenv or the like, with its installation to read.
    fn locate(self, found: PathBuf, sandbox: &Sandbox) -> Option<Launch> {
        let mut paths = vec![found];
        if let Some(locator) = self.locator() {
            let asked = Launch::new(&paths[0], Access::Anything).with(locator);
            let answer = sandbox.run(&asked, Limits::of(TRIAL_TIME)).ok()?;
            paths = String::from_utf8(answer.stdout).ok()?.lines().map(PathBuf::from).collect();
        }
        let (program, others) = paths.split_first()?;
        let real = program.canonicalize().ok()?;
        let folders =
            [installation(program), installation(&real)].into_iter().chain(others.iter().map(PathBuf::as_path));
        let folders = folders.filter(|folder| !holds_users_files(folder)).flat_map(tools_parts).unique();
        Some(Launch::new(program, Access::Only(folders.chain([real.clone()]).collect())))
    }

    fn works(self, launch: Launch, sandbox: &Sandbox) -> bool {
        let run = sandbox.run(&launch.with(self.trial()), Limits::of(TRIAL_TIME));
        run.is_ok_and(|run| run.end.is_success() && !(run.stdout.is_empty() && run.stderr.is_empty()))
    }

    fn find(self, sandbox: &Sandbox) -> Result<Launch, NoTool> {
        let paths = || self.names().iter().flat_map(which::which_all).flatten();
        let works = |launch: &Launch| self.works(launch.clone(), sandbox);
        let launch = paths().filter_map(|path| self.locate(path, sandbox)).find(works);
        let launch = launch.ok_or_else(|| NoTool { tool: self, stub: paths().next() })?;
        let flags = self.optional_flags().iter().filter(|flag| works(&launch.clone().with([flag])));
        Ok(launch.clone().with(flags))
    }
}

/// `/opt/gcc` for `/opt/gcc/bin/gcc`.
fn installation(program: &Path) -> &Path {
    let folder = program.parent().unwrap_or(program);
    folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(folder)
}

/// An installation may hold other things too, as when a course's folder is also its Python environment.
fn tools_parts(installation: &Path) -> impl Iterator<Item = PathBuf> {
    const NAMES: &str = "bin lib lib32 lib64 libexec include share etc conf jre jmods opt Cellar pyvenv.cfg";
    // A compiler's own sysroot is named after its target.
    let is_part = |name: &str| NAMES.split(' ').any(|part| part == name) || name.starts_with(env::consts::ARCH);
    let entries = fs::read_dir(installation).into_iter().flatten().flatten();
    entries.filter(move |entry| is_part(&entry.file_name().to_string_lossy())).map(|entry| entry.path())
}

/// A tool in `~/bin` or `~/.local/bin` must not open the folder above it.
fn holds_users_files(folder: &Path) -> bool {
    let private = [env::home_dir().map(|home| home.join(".local")), env::current_dir().ok(), Some(env::temp_dir())];
    private.into_iter().flatten().any(|path| path.starts_with(folder))
}

#[derive(Clone)]
pub struct NoTool {
    tool: Tool,
    /// A file of the right name that does not work.
    stub: Option<PathBuf>,
}

impl NoTool {
    pub fn message(&self, lang: Lang) -> String {
        let names = self.tool.names().join(&say!(lang, "、", " or "));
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

pub struct Toolbox<'a> {
    pub sandbox: &'a Sandbox,
    found: EnumMap<Tool, OnceLock<Result<Launch, NoTool>>>,
}

impl<'a> Toolbox<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self { sandbox, found: EnumMap::default() }
    }

    pub fn get(&self, tool: Tool) -> Result<Launch, NoTool> {
        self.found[tool].get_or_init(|| tool.find(self.sandbox)).clone()
    }

    /// The tools that were wanted and not found.
    pub fn lacks(&self) -> impl Iterator<Item = &NoTool> {
        self.found.values().filter_map(|found| found.get()?.as_ref().err())
    }
}
