//! The programs that the user has named.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::cli::{Failure, args, input, terminal};
use crate::language::{Lang, say};
use crate::lesson::CodeLanguage;

pub enum Program {
    File(PathBuf),
    Command { name: OsString, path: PathBuf, arguments: Vec<OsString> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    C,
    Cpp,
    /// `.C` means C++ on Unix, but C to a learner on Windows.
    COrCpp,
    Python,
    Java,
    JavaScript,
}

impl Source {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "C" => Some(Self::COrCpp),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

impl Program {
    /// A slip in a name is refused before anything runs.
    pub fn all_in(arguments: &args::Test, lang: Lang) -> Result<Vec<Self>, Failure> {
        let Some((name, rest)) = arguments.command.split_first() else {
            return arguments.files.iter().map(|file| Self::file(file, lang)).collect();
        };
        let path = which::which(name).map_err(|_| {
            let name = terminal::safe(&name.to_string_lossy());
            Failure::BadInput(say!(lang, "找不到可以运行的命令 {name}。", "Cannot find a command {name} to run."))
        })?;
        Ok(vec![Self::Command { name: name.clone(), path, arguments: rest.to_vec() }])
    }

    fn file(file: &Path, lang: Lang) -> Result<Self, Failure> {
        let refuse = |error| input::cannot_read(&terminal::safe(&file.to_string_lossy()), &error, lang);
        if fs::metadata(file).map_err(refuse)?.is_dir() {
            return Err(refuse(io::ErrorKind::IsADirectory.into()));
        }
        Ok(Self::File(file.into()))
    }

    /// As the user wrote it.
    pub fn name(&self) -> String {
        match self {
            Self::File(file) => file.to_string_lossy().into(),
            Self::Command { name, arguments, .. } => {
                [name].into_iter().chain(arguments).map(|word| word.to_string_lossy()).join(" ")
            }
        }
    }

    /// The language to show fixes in.
    pub fn language(&self) -> CodeLanguage {
        let is_python = |file: &Path| Source::of(file) == Some(Source::Python);
        match self {
            Self::File(file) if is_python(file) => CodeLanguage::Python,
            Self::Command { arguments, .. } if arguments.iter().any(|word| is_python(word.as_ref())) => {
                CodeLanguage::Python
            }
            _ => CodeLanguage::C,
        }
    }
}
