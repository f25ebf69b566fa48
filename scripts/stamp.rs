//! Stamps the page and its workers with a digest of the source. Trunk does not hash a worker's file name, so a browser
//! or a host may still hold an old one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What no worker holds. The rest of `src/` is digested unnamed, so that a new file cannot be forgotten.
const LEFT_OUT: [&str; 2] = ["cli", "ui"];

fn main() -> io::Result<()> {
    let mut sources = entries(Path::new("src"))?;
    sources.retain(|path| !LEFT_OUT.iter().any(|name| path.ends_with(name)));
    sources.push("Cargo.lock".into());

    let mut digest = DefaultHasher::new();
    for path in sources {
        // To watch `src/` whole would rebuild the workers for every change to the page. A new module changes `lib.rs`.
        println!("cargo::rerun-if-changed={}", path.display());
        add(&path, &mut digest)?;
    }
    println!("cargo::rustc-env=SOURCE_STAMP={}", digest.finish());
    Ok(())
}

fn add(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(digest);
        return Ok(());
    }
    entries(path)?.iter().try_for_each(|path| add(path, digest))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
