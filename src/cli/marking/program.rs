//! The programs that the user has named.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use super::source::Language;
use crate::cli::{Failure, args, input, terminal};
use crate::exercise::CodeLanguage;
use crate::language::{Lang, say};

pub enum Program {
    /// A file, or a folder that holds one program.
    Path(PathBuf),
    Command {
        name: OsString,
        path: PathBuf,
        arguments: Vec<OsString>,
    },
}

impl Program {
    /// A slip in a name is refused before anything runs.
    pub fn all_in(arguments: &args::Test, lang: Lang) -> Result<Vec<Self>, Failure> {
        let Some((name, rest)) = arguments.command.split_first() else {
            return arguments.files.iter().map(|file| Self::at(file, lang)).collect();
        };
        let path = which::which(name).map_err(|_| {
            let name = terminal::safe(&name.to_string_lossy());
            Failure::BadInput(say!(lang, "找不到可以运行的命令 {name}。", "Cannot find a command {name} to run."))
        })?;
        Ok(vec![Self::Command { name: name.clone(), path, arguments: rest.to_vec() }])
    }

    fn at(path: &Path, lang: Lang) -> Result<Self, Failure> {
        match fs::symlink_metadata(path) {
            Ok(_) => Ok(Self::Path(path.into())),
            Err(error) => Err(input::cannot_read(&terminal::safe(&path.to_string_lossy()), &error, lang)),
        }
    }

    /// One of the files that were handed in.
    pub fn some_file(&self) -> Option<PathBuf> {
        let Self::Path(path) = self else { return None };
        let file = WalkDir::new(path).into_iter().flatten().find(|entry| entry.file_type().is_file())?;
        path::absolute(file.path()).ok()
    }

    /// As the user wrote it.
    pub fn name(&self) -> String {
        match self {
            Self::Path(file) => file.to_string_lossy().into(),
            Self::Command { name, arguments, .. } => {
                [name].into_iter().chain(arguments).map(|word| word.to_string_lossy()).join(" ")
            }
        }
    }

    /// The language to show fixes in.
    pub fn language(&self) -> CodeLanguage {
        let is_python = |file: &Path| Language::of(file) == Some(Language::Python);
        match self {
            Self::Path(file) if is_python(file) => CodeLanguage::Python,
            Self::Command { arguments, .. } if arguments.iter().any(|word| is_python(word.as_ref())) => {
                CodeLanguage::Python
            }
            _ => CodeLanguage::C,
        }
    }
}
