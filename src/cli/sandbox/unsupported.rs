//! Any other Unix runs programs only with `--unconfined`.

use std::io;
use std::process::Command;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Order, unix};

pub fn command(order: &Order) -> io::Result<Command> {
    if order.is_confined {
        return Err(io::ErrorKind::Unsupported.into());
    }
    unix::command(&order.launch.words, order, || Ok(()))
}

pub fn is_out_of_memory(_process: u32) -> bool {
    false
}
