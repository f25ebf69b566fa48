//! Finds the one program in a file or a folder that was handed in.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::not_built::NotBuilt;
use super::source::{Language, Source, extension};
use super::tokens::Start;

const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// Tools fill these folders, and the hidden ones, with source of their own.
const NOT_THE_STUDENTS: [&str; 5] = ["CMakeFiles", "__MACOSX", "node_modules", "site-packages", "venv"];
/// A folder with more sources than this is taken to hold several programs.
const MOST_SOURCES: usize = 200;

pub struct Submission {
    /// Where the paths of the sources start. None for a single file, whose neighbours may be classmates'.
    pub folder: Option<PathBuf>,
    /// The program starts in the first.
    pub sources: Vec<Source>,
}

impl Submission {
    /// None for a file that is not source, and so may be a program already.
    pub fn at(path: &Path) -> Result<Option<Self>, NotBuilt> {
        if path.is_dir() {
            return Self::in_folder(path).map(Some);
        }
        if is_archive(path) {
            return Err(NotBuilt::Archive);
        }
        let Some(language) = Language::of(path) else { return Ok(None) };
        // A script called `queue.py` would hide the library's own.
        let name = if language.is_native() { path.file_name().unwrap_or_default() } else { "main".as_ref() };
        let source = Source::new(Path::new(name).with_extension(extension(path)), language, fs::read(path)?);
        Ok(Some(Self { folder: None, sources: vec![source] }))
    }

    fn in_folder(folder: &Path) -> Result<Self, NotBuilt> {
        let mut sources = Vec::new();
        let mut has_archive = false;
        for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_the_students) {
            let entry = entry.map_err(io::Error::from)?;
            let path = entry.path();
            has_archive |= is_archive(path);
            // A link could lead to a file that is not the student's.
            if let Some(language) = Language::of(path).filter(|_| entry.file_type().is_file()) {
                let name = path.strip_prefix(folder).expect("it was found in the folder");
                sources.push(Source::new(name.into(), language, fs::read(path)?));
            }
            if sources.len() > MOST_SOURCES {
                return Err(NotBuilt::SeveralPrograms);
            }
        }
        let is_unused = |source: &Source| !sources.iter().any(|other| other.uses(source));
        // A new project's "Hello, world" is often left beside the real program.
        let reads_input = |source: &Source| {
            source.reads_input || sources.iter().any(|other| other.reads_input && source.may_need(other))
        };
        let likelihood = |source: &Source| (source.start, is_unused(source), reads_input(source));
        let starts = sources.iter().enumerate().filter(|(_, source)| source.language != Language::Header);
        let main = match starts.max_set_by_key(|(_, source)| likelihood(source))[..] {
            [] if has_archive => return Err(NotBuilt::Archive),
            [] => return Err(NotBuilt::NoSource),
            [(_, first), _, ..] if first.start != Start::No => return Err(NotBuilt::SeveralPrograms),
            // With no `main` anywhere, the compiler will say so.
            [(index, _), ..] => index,
        };
        Ok(Self { folder: Some(folder.into()), sources: program_from(sources.remove(main), sources) })
    }
}

/// `main`, and those of the others that belong to it.
fn program_from(main: Source, mut others: Vec<Source>) -> Vec<Source> {
    let mut program = vec![main];
    while let Some(index) = others.iter().position(|other| program.iter().any(|source| source.may_need(other))) {
        program.push(others.remove(index));
    }
    program
}

fn is_archive(path: &Path) -> bool {
    ARCHIVES.contains(&extension(path).as_str())
}

fn is_the_students(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&&*name)
}
