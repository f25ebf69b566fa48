//! Cat Fishing (小猫钓鱼): two hands are queues, the table is a stack, and a matching card captures.
//!
//! This crate is the inside of a web page and of the `cat-fishing` program. What it promises is their interfaces,
//! described in `docs/input.md`; it has no public Rust API.

// The page, the worker and the command line each use a part of the core. Only a native build with every feature
// holds them all, so that is where dead code is looked for.
#![cfg_attr(
    any(not(feature = "page"), not(feature = "worker"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod exercise;
mod explore;
mod game;
mod grading;
mod keyed;
mod language;
mod lesson;
mod notation;
#[cfg(test)]
mod testing;
mod tutor;
#[cfg(feature = "page")]
mod ui;
mod wire;

#[cfg(feature = "page")]
#[doc(hidden)]
pub fn run_page() {
    ui::start();
}

#[cfg(feature = "page")]
#[doc(hidden)]
pub fn run_tutor(request: &[u8]) -> Option<Vec<u8>> {
    thread_local! {
        static TUTOR: std::cell::RefCell<grading::Tutor> = Default::default();
    }
    wire::serve(request, |request: tutor::Request| TUTOR.with_borrow_mut(|tutor| request.answer(tutor)))
}

#[cfg(feature = "worker")]
#[doc(hidden)]
pub fn run_worker<const SIMD: bool>(request: &[u8]) -> Option<Vec<u8>> {
    let kernel = if SIMD { explore::Kernel::fastest() } else { explore::Kernel::portable() };
    wire::serve(request, |request: explore::Request| request.answer(kernel))
}

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::run()
}
