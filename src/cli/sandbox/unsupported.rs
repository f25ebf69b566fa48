//! Any other Unix runs programs only with `--unconfined`.

use std::io;

use subprocess::Exec;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Invocation, unix};

pub fn command(invocation: &Invocation) -> io::Result<Exec> {
    if invocation.is_confined {
        return Err(io::ErrorKind::Unsupported.into());
    }
    Ok(unix::command(&invocation.launch.words, invocation.cpu, || Ok(())))
}

pub fn is_out_of_memory(_process: u32) -> bool {
    false
}
