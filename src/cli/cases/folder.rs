//! Puts a set of cases into a folder, whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::exercise::File;

/// The names of the cases in `folder`, in order of number.
pub fn existing(folder: &Path) -> io::Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let names = entries.iter().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| number_of(name).is_some()).sorted_by_key(|name| (number_of(name), name.clone())).collect())
}

/// Only for a name that `cases` itself could have given.
fn number_of(name: &str) -> Option<u32> {
    let stem = name.strip_suffix(".in").or(name.strip_suffix(".out"))?;
    stem.parse().ok().filter(|_| !stem.starts_with(['0', '+']))
}

/// Writes `files` aside first, and only then moves the `old` ones out and these in.
pub fn replace(folder: &Path, old: &[String], files: &[File]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Inside the folder, since a rename cannot cross to another disk.
    let aside = || tempfile::Builder::new().prefix(".cat-fishing-").tempdir_in(folder);
    let incoming = aside()?;
    let outgoing = aside()?;
    for file in files {
        fs::write(incoming.path().join(&file.name), &file.text)?;
    }
    let out = old.iter().map(|name| (folder.join(name), outgoing.path().join(name)));
    let into = files.iter().map(|file| (incoming.path().join(&file.name), folder.join(&file.name)));
    let moved = rename_all(&out.chain(into).collect_vec());
    // An old case that could not be put back must not be deleted.
    if let Err(error) = &moved
        && outgoing.path().read_dir()?.next().is_some()
    {
        return Err(io::Error::other(format!("{error}; earlier cases are in {}", outgoing.keep().display())));
    }
    moved
}

/// If one move fails, those before it are undone.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_fails_puts_the_old_set_back() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("1.in"), "old").unwrap();
        let files = [File { name: "1.in".into(), text: "new".into() }];
        assert!(replace(folder.path(), &["1.in".into(), "2.in".into()], &files).is_err());
        assert_eq!(fs::read_to_string(folder.path().join("1.in")).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
