//! Any other Unix runs programs only with `--unconfined`.

use std::convert::Infallible;
use std::io;

use super::launcher::Launcher;
use super::unix;
pub use super::unix::{is_not_a_program, is_out_of_cpu};

pub fn launch(launcher: &Launcher) -> io::Result<Infallible> {
    if !launcher.unconfined {
        return Err(io::ErrorKind::Unsupported.into());
    }
    unix::limit(launcher.cpu())?;
    unix::exec(&launcher.command)
}

pub fn is_out_of_memory(_process: u32) -> bool {
    false
}
