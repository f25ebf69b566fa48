//! Any other Unix runs programs only with `--unconfined`.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use subprocess::Exec;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Launch, unix};

pub enum Confinement {}

impl Confinement {
    pub fn new(_: &Launch, _: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub fn command(words: &[OsString], cpu: Duration, _: Option<&Confinement>) -> io::Result<Exec> {
    Ok(unix::command(words, cpu, || Ok(())))
}

pub fn is_out_of_memory(_process: u32) -> bool {
    false
}
