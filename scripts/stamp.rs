//! Stamps the page and its workers with a digest of the source. Trunk does not hash a worker's file name, so a browser
//! or a host may still hold an old one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

/// What the workers are made of.
const FOLDERS: [&str; 5] = ["src/explore", "src/game", "src/language", "src/lesson", "src/notation"];

fn main() -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut digest)?;
    }
    println!("cargo::rustc-env=SOURCE_STAMP={}", digest.finish());
    Ok(())
}

fn add(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(digest);
        return Ok(());
    }
    let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| add(path, digest))
}
