//! Makes a program ready to run, with the user's own tools, in a folder of its own.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::java::Classes;
use super::native::Native;
use super::not_built::NotBuilt;
use super::process::{self, End};
use super::program::Program;
use super::source::{Language, Source};
use super::submission::Submission;
use super::tool::{Tool, Toolbox};
use crate::cli::input::decode_lossy;

const BUILD_TIME: Duration = Duration::from_secs(60);

/// For a quick start, UTF-8 whatever the system's encoding, and no files left behind.
const JVM: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// Fails with the first syntax error, on one line.
const CHECK_PYTHON: &str = "import sys
for name in sys.argv[1:]:
    try: compile(open(name, 'rb').read(), name, 'exec')
    except SyntaxError as e: sys.exit('%s:%s: %s: %s' % (name, e.lineno, type(e).__name__, e.msg))";

pub struct Runnable {
    command: Command,
    /// None for the user's own command, whose paths are relative to the current folder.
    folder: Option<TempDir>,
}

impl Runnable {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.command.get_program());
        command.args(self.command.get_args()).env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// The tools, and the temporary folder that holds every program's own.
pub struct Workshop {
    pub tools: Toolbox,
    folder: TempDir,
    native: Native,
}

impl Workshop {
    pub fn new() -> io::Result<Self> {
        Ok(Self { tools: Toolbox::default(), folder: TempDir::with_prefix("cat-fishing-")?, native: Native::default() })
    }

    pub fn build(&self, program: &Program) -> Result<Runnable, NotBuilt> {
        let path = match program {
            Program::Path(path) => path::absolute(path)?,
            Program::Command { path, arguments, .. } => {
                let mut command = Command::new(path);
                command.args(arguments);
                return Ok(Runnable { command, folder: None });
            }
        };
        let folder = TempDir::with_prefix_in("program-", &self.folder)?;
        let here = folder.path();
        let command = match Submission::at(&path)? {
            None => Command::new(path),
            Some(submission) => match submission.sources[0].language {
                Language::C | Language::Cpp | Language::Header => self.native.build(&submission, &self.tools, here)?,
                Language::Java => self.java(&submission.sources, here)?,
                Language::Python => self.script(Tool::Python, &["-c", CHECK_PYTHON], &submission.sources, here)?,
                Language::JavaScript => self.script(Tool::Node, &["--check"], &submission.sources, here)?,
            },
        };
        Ok(Runnable { command, folder: Some(folder) })
    }

    fn java(&self, sources: &[Source], here: &Path) -> Result<Command, NotBuilt> {
        let mut compiler = self.tools.command(Tool::Javac)?;
        compiler.args(JVM.map(|flag| format!("-J{flag}")));
        compiler.args(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."]);
        for source in sources {
            let name = source.path.with_file_name(Classes::of(&source.text).file_name());
            compiler.arg(save(here, &name, source.text.as_bytes())?);
        }
        compile(compiler, here)?;
        let mut command = self.tools.command(Tool::Java)?;
        command.args(JVM).args(["-cp", ".", &Classes::of(&sources[0].text).main_class()]);
        Ok(command)
    }

    /// `check` are the arguments that make the interpreter look for syntax errors and run nothing.
    fn script(&self, interpreter: Tool, check: &[&str], sources: &[Source], here: &Path) -> Result<Command, NotBuilt> {
        let files = sources.iter().map(|source| save(here, &source.path, script_bytes(source)));
        let files: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
        let mut checker = self.tools.command(interpreter)?;
        checker.args(check).args(&files).env("PYTHONIOENCODING", "utf-8");
        compile(checker, here)?;
        let mut command = self.tools.command(interpreter)?;
        command.arg(&files[0]);
        Ok(command)
    }
}

/// Writes a file below `here`, and gives a name for it that no tool takes for a flag.
pub fn save(here: &Path, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = here.join(name);
    fs::create_dir_all(path.parent().unwrap_or(here))?;
    fs::write(path, bytes)?;
    Ok(Path::new(".").join(name))
}

pub fn compile(mut compiler: Command, here: &Path) -> Result<(), NotBuilt> {
    // MinGW reads the last two, and trips over a user's name in Chinese.
    compiler.current_dir(here).envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, ".")));
    let finished = process::run(compiler, Some(""), BUILD_TIME, |_| false)?;
    match finished.end {
        end if end.is_success() => Ok(()),
        End::Exited(status) => Err(NotBuilt::refused(&format!("{}{status}", decode_lossy(&finished.streams.stderr)))),
        End::Stopped | End::Flooded => Err(NotBuilt::TooSlow),
    }
}

/// UTF-8, unless a Python comment in the first two lines names the encoding.
fn script_bytes(source: &Source) -> &[u8] {
    let names_encoding = |line: &str| line.starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    if source.text.lines().take(2).any(names_encoding) { &source.bytes } else { source.text.as_bytes() }
}
