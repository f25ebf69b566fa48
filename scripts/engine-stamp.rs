//! Stamps the page and its workers with a digest of the code that they must agree on. Trunk does not hash a worker's
//! file name, so a browser or a host may still hold an old one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, io};

fn main() -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for folder in ["src/explore", "src/explore/census", "src/game"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            fs::read(path)?.hash(&mut digest);
        }
    }
    println!("cargo::rustc-env=ENGINE_STAMP={}", digest.finish());
    Ok(())
}
