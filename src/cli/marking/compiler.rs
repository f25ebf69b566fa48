//! Runs a compiler on files in a program's folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::not_built::NotBuilt;
use crate::cli::input::decode;
use crate::cli::sandbox::{End, Launch, Limits, Sandbox};

const CPU_TIME: Duration = Duration::from_secs(60);

/// Writes a file below `here`, and gives a name for it that no tool takes for a flag.
pub fn save(here: &Path, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = here.join(name);
    fs::create_dir_all(path.parent().unwrap_or(here))?;
    fs::write(path, bytes)?;
    Ok(Path::new(".").join(name))
}

pub fn compile(sandbox: &Sandbox, compiler: &Launch, here: &Path) -> Result<(), NotBuilt> {
    let finished = sandbox.cell(compiler, here)?.run(Some(""), Limits::of(CPU_TIME))?;
    match finished.end {
        end if end.is_success() => Ok(()),
        End::Exited(status) => Err(NotBuilt::refused(&format!("{}{status}", decode(&finished.stderr)))),
        _ => Err(NotBuilt::OverLimit),
    }
}
