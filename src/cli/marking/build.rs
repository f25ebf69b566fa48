//! Makes a program ready to run, with the user's own tools, in a folder of its own.

use std::cell::RefCell;
use std::io;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use super::compiler::{compile, save};
use super::java::Classes;
use super::native::Native;
use super::not_built::NotBuilt;
use super::program::Program;
use super::source::{Language, Source};
use super::submission::Submission;
use super::tool::{Tool, Toolbox};
use crate::cli::sandbox::{Access, Cell, Finished, Launch, Limits, Sandbox, is_not_a_program};

/// For a quick start within our memory limit, UTF-8 whatever the system's encoding, and no files left behind.
const JVM: [&str; 8] = [
    "-Xms16m",
    "-Xmx512m",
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

pub struct Runnable<'a> {
    sandbox: &'a Sandbox,
    launch: Launch,
    /// What we built. The program may read it, and runs elsewhere.
    built: Option<TempDir>,
    /// Where it last ran.
    last: RefCell<Option<(Cell, TempDir)>>,
}

impl<'a> Runnable<'a> {
    fn new(sandbox: &'a Sandbox, launch: Launch, built: Option<TempDir>) -> Self {
        Self { sandbox, launch, built, last: RefCell::default() }
    }

    /// With no `input`, its standard input stays open and empty.
    pub fn run(&self, input: Option<&str>, limits: Limits) -> Result<Finished, NotBuilt> {
        self.run_in_clean_cell(input, limits).map_err(|error| {
            if self.built.is_none() && is_not_a_program(&error) { NotBuilt::Foreign } else { error.into() }
        })
    }

    /// No run may see what another wrote, but a new cell costs more than most runs do.
    fn run_in_clean_cell(&self, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
        let (cell, folder) = match self.last.take().filter(|(cell, _)| cell.is_clean()) {
            Some(last) => last,
            None => {
                let folder = self.sandbox.new_folder()?;
                (self.sandbox.cell(&self.launch, folder.path())?, folder)
            }
        };
        let finished = cell.run(input, limits);
        self.last.replace(Some((cell, folder)));
        finished
    }
}

pub struct Builder<'a> {
    pub tools: Toolbox<'a>,
    sandbox: &'a Sandbox,
    native: Native,
}

impl<'a> Builder<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self { tools: Toolbox::new(sandbox), sandbox, native: Native::default() }
    }

    /// Does ahead of time what the build of the first program would start with.
    pub fn prepare(&self, programs: &[Program]) {
        let tool = match programs.first().and_then(Program::some_file).and_then(|file| Language::of(&file)) {
            Some(Language::C) => Tool::C,
            Some(Language::Cpp) => Tool::Cpp,
            _ => return,
        };
        // A failure is kept, and the build reports it.
        let _ = self.native.stand_ins(tool, &self.tools);
    }

    pub fn build(&self, program: &Program) -> Result<Runnable<'a>, NotBuilt> {
        let as_it_is = |launch| Ok(Runnable::new(self.sandbox, launch, None));
        let path = match program {
            Program::Path(path) => path::absolute(path)?,
            Program::Command { path, arguments, .. } => {
                return as_it_is(Launch::new(path, Access::Anything).with(arguments));
            }
        };
        let Some(submission) = Submission::at(&path)? else {
            return as_it_is(Launch::new(&path, Access::Only(vec![path.clone()])));
        };
        let folder = self.sandbox.new_folder()?;
        let here = folder.path();
        let launch = match submission.sources[0].language {
            Language::C | Language::Cpp | Language::Header => self.native.build(&submission, &self.tools, here)?,
            Language::Java => self.java(&submission.sources, here)?,
            Language::Python => self.script(Tool::Python, &["-c", CHECK_PYTHON], &submission.sources, here)?,
            Language::JavaScript => self.script(Tool::Node, &["--check"], &submission.sources, here)?,
        };
        Ok(Runnable::new(self.sandbox, launch.reading(here), Some(folder)))
    }

    fn java(&self, sources: &[Source], here: &Path) -> Result<Launch, NotBuilt> {
        let name = |source: &Source| source.path.with_file_name(Classes::of(&source.text).file_name());
        let files = sources.iter().map(|source| save(here, &name(source), source.text.as_bytes()));
        let files: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
        let compiler = self.tools.get(Tool::Javac)?.with(JVM.map(|flag| format!("-J{flag}")));
        let compiler = compiler.with(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."]).with(files);
        compile(self.sandbox, &compiler, here)?;
        let main = Classes::of(&sources[0].text).main_class();
        Ok(self.tools.get(Tool::Java)?.with(JVM).with(["-cp"]).with([here]).with([main]))
    }

    /// `check` are the arguments that make the interpreter look for syntax errors and run nothing.
    fn script(&self, interpreter: Tool, check: &[&str], sources: &[Source], here: &Path) -> Result<Launch, NotBuilt> {
        let files = sources.iter().map(|source| save(here, &source.path, script_bytes(source)));
        let files: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
        compile(self.sandbox, &self.tools.get(interpreter)?.with(check).with(&files), here)?;
        Ok(self.tools.get(interpreter)?.with([here.join(&sources[0].path)]))
    }
}

/// UTF-8, unless a Python comment in the first two lines names the encoding.
fn script_bytes(source: &Source) -> &[u8] {
    let names_encoding = |line: &str| line.starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    if source.text.lines().take(2).any(names_encoding) { &source.bytes } else { source.text.as_bytes() }
}
