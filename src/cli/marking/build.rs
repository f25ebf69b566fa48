//! Makes a program ready to run, with the user's own tools, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::java;
use super::process::{self, End};
use super::program::{Program, Source};
use crate::cli::input::{decode, decode_lossy};
use crate::language::{Lang, say};

const BUILD_TIME: Duration = Duration::from_secs(60);

/// Newer compilers refuse the C of older textbooks unless told otherwise.
const OLD_C: &[&str] = &[
    "-std=gnu11",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

/// C holds back what it prints to a pipe, so a program that then waits for a key would seem to have printed nothing.
const UNBUFFER: &str = "#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
";

/// For a quick start, UTF-8 whatever the system's encoding, and no files left behind.
const JVM: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// A compiler or an interpreter, by the names that it may have.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tool(&'static [&'static str]);

impl Tool {
    const C: Self = Self(&["gcc", "cc", "clang"]);
    const CPP: Self = Self(&["g++", "c++", "clang++"]);
    /// Windows has a `python3` that only opens its store.
    const PYTHON: Self = Self(if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] });
    const JAVAC: Self = Self(&["javac"]);
    const JAVA: Self = Self(&["java"]);
    const NODE: Self = Self(&["node", "nodejs"]);

    fn find(self) -> Result<PathBuf, NotBuilt> {
        self.0.iter().find_map(|name| which::which(name).ok()).ok_or(NotBuilt::Missing(self))
    }

    pub fn message(self, lang: Lang) -> String {
        let names = self.0.join(&say!(lang, " 或 ", " or "));
        say!(
            lang,
            "找不到 {names}。请先安装，并把它加入 PATH。",
            "Cannot find {names}. Install it and put it on the PATH."
        )
    }
}

pub enum NotBuilt {
    Missing(Tool),
    /// With the compiler's first error.
    Refused(String),
    TooSlow,
    CannotStart(io::Error),
    Files(io::Error),
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        Self::Files(error)
    }
}

impl NotBuilt {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Missing(tool) => tool.message(lang),
            Self::Refused(error) => error.clone(),
            Self::TooSlow => say!(lang, "编译超时。", "The compiler took too long."),
            Self::CannotStart(error) => say!(
                lang,
                "它不是 C、C++、Python、Java 或 JavaScript 源文件，也无法直接运行：{error}",
                "It is not C, C++, Python, Java or JavaScript source, and it cannot be run: {error}"
            ),
            Self::Files(error) => say!(lang, "无法准备这个程序：{error}", "Cannot prepare the program: {error}"),
        }
    }
}

pub struct Runnable {
    path: PathBuf,
    arguments: Vec<OsString>,
    /// None for the user's own command, whose paths are relative to the current folder.
    folder: Option<TempDir>,
}

impl Runnable {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// The temporary folder that holds every program's own.
pub struct Workshop {
    folder: TempDir,
    /// [`UNBUFFER`], compiled once for the whole class.
    unbuffer: OnceLock<Option<PathBuf>>,
}

impl Workshop {
    pub fn new() -> io::Result<Self> {
        Ok(Self { folder: TempDir::with_prefix("cat-fishing-")?, unbuffer: OnceLock::new() })
    }

    pub fn build(&self, program: &Program) -> Result<Runnable, NotBuilt> {
        match program {
            Program::File(file) => self.build_file(&path::absolute(file)?),
            Program::Command { path, arguments, .. } => {
                Ok(Runnable { path: path.clone(), arguments: arguments.clone(), folder: None })
            }
        }
    }

    /// Source is copied under a plain name, since tools trip over spaces, dashes and Chinese.
    fn build_file(&self, file: &Path) -> Result<Runnable, NotBuilt> {
        let folder = TempDir::with_prefix_in("program-", &self.folder)?;
        let here = folder.path();
        let mut arguments = Vec::new();
        let path = match Source::of(file) {
            None => file.into(),
            Some(Source::C) => self.c(file, here)?,
            Some(Source::Cpp) => self.cpp(file, here)?,
            Some(Source::COrCpp) => self.c(file, here).or_else(|_| self.cpp(file, here))?,
            Some(Source::Python) => {
                fs::write(here.join("main.py"), python_source(fs::read(file)?))?;
                arguments.push("main.py".into());
                Tool::PYTHON.find()?
            }
            Some(Source::JavaScript) => {
                let name = Path::new("main").with_extension(file.extension().unwrap_or_default());
                fs::write(here.join(&name), as_text(&fs::read(file)?))?;
                arguments.push(name.into());
                Tool::NODE.find()?
            }
            Some(Source::Java) => {
                let main_class = build_java(file, here)?;
                arguments.extend(JVM.into_iter().chain(["-cp", ".", &main_class]).map(OsString::from));
                Tool::JAVA.find()?
            }
        };
        Ok(Runnable { path, arguments, folder: Some(folder) })
    }

    fn c(&self, file: &Path, here: &Path) -> Result<PathBuf, NotBuilt> {
        fs::write(here.join("main.c"), c_source(fs::read(file)?))?;
        let mut compiler = Command::new(Tool::C.find()?);
        compiler.args(OLD_C).arg("main.c");
        self.link(compiler, file, here)
    }

    fn cpp(&self, file: &Path, here: &Path) -> Result<PathBuf, NotBuilt> {
        fs::write(here.join("main.cpp"), with_int_main(c_source(fs::read(file)?)))?;
        let mut compiler = Command::new(Tool::CPP.find()?);
        compiler.args(["-fpermissive", "main.cpp"]);
        self.link(compiler, file, here)
    }

    fn link(&self, mut compiler: Command, file: &Path, here: &Path) -> Result<PathBuf, NotBuilt> {
        let unbuffer = self.unbuffer.get_or_init(|| self.compile_unbuffer(compiler.get_program().as_ref()).ok());
        let name = Path::new("main").with_extension(std::env::consts::EXE_EXTENSION);
        // The learner's own headers lie beside the original.
        compiler.arg("-iquote").arg(file.parent().unwrap_or(here));
        compiler.args(unbuffer).args(["-w", "-lm", "-o"]).arg(&name);
        compile(compiler, here)?;
        Ok(here.join(name))
    }

    /// The path is relative to a program's folder.
    fn compile_unbuffer(&self, compiler: &Path) -> Result<PathBuf, NotBuilt> {
        fs::write(self.folder.path().join("unbuffer.c"), UNBUFFER)?;
        let mut compiler = Command::new(compiler);
        compiler.args(["-x", "c", "-c", "unbuffer.c"]);
        compile(compiler, self.folder.path())?;
        Ok("../unbuffer.o".into())
    }
}

/// Gives the class to run.
fn build_java(file: &Path, here: &Path) -> Result<String, NotBuilt> {
    let source = as_text(&fs::read(file)?);
    let names = java::Names::in_source(&source);
    fs::write(here.join(&names.file), source)?;
    let mut compiler = Command::new(Tool::JAVAC.find()?);
    compiler.args(JVM.map(|flag| format!("-J{flag}")));
    compiler.args(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", &names.file]);
    compile(compiler, here)?;
    Ok(names.main_class)
}

fn compile(mut compiler: Command, here: &Path) -> Result<(), NotBuilt> {
    compiler.current_dir(here).env("TMPDIR", ".");
    let finished = process::run(compiler, "", BUILD_TIME, |_| false)?;
    match finished.end {
        end if end.is_success() => Ok(()),
        End::Exited(status) => {
            let errors = decode_lossy(&finished.streams.stderr);
            Err(NotBuilt::Refused(first_error(&errors).map_or_else(|| status.to_string(), String::from)))
        }
        End::Stopped | End::Flooded => Err(NotBuilt::TooSlow),
    }
}

fn first_error(errors: &str) -> Option<&str> {
    let is_error = |line: &&str| ["error", "错误", "undefined reference"].iter().any(|word| line.contains(word));
    errors.lines().find(is_error).or_else(|| errors.lines().next())
}

fn as_text(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|| decode_lossy(bytes))
}

/// GBK stays as it is, since the learner's arrays are sized for it. No C compiler reads UTF-16.
fn c_source(bytes: Vec<u8>) -> Vec<u8> {
    if bytes.contains(&0) { as_text(&bytes).into() } else { bytes }
}

/// Visual C++ takes `void main`, and no flag makes g++ do so. The length stays, and with it the columns of errors.
fn with_int_main(mut source: Vec<u8>) -> Vec<u8> {
    const VOID: &[u8] = b"void main";
    for start in 0..source.len() {
        if source[start..].strip_prefix(VOID).is_some_and(|rest| rest.trim_ascii_start().starts_with(b"(")) {
            source[start..][..VOID.len()].copy_from_slice(b"int  main");
        }
    }
    source
}

/// Python reads UTF-8 unless a comment in the first two lines names another encoding.
fn python_source(bytes: Vec<u8>) -> Vec<u8> {
    let names_encoding = |line: &str| line.starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    let text = as_text(&bytes);
    if text.lines().take(2).any(names_encoding) { bytes } else { text.into() }
}
