//! Any other Unix runs programs only with `--unconfined`.

use std::io;
use std::process::Command;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Invocation, unix};

pub fn command(invocation: &Invocation) -> io::Result<Command> {
    if invocation.is_confined {
        return Err(io::ErrorKind::Unsupported.into());
    }
    unix::command(&invocation.launch.words, invocation, || Ok(()))
}

pub fn is_out_of_memory(_process: u32) -> bool {
    false
}
