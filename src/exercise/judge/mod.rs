//! A problem for an online judge: its cases, its statement, and the zip that holds them.

mod archive;
mod cases;
mod statement;
#[cfg(test)]
mod tests;

pub(crate) use archive::{Kit, KitOrder, Package};
pub(crate) use cases::{Cases, File, Plan};
