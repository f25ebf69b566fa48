//! The part of the `wasm-bindgen` program that Trunk calls, over its makers' library.
//!
//! The published program does not build from its own lock file, and without one it takes 210 crates at whatever
//! versions are newest. This has a lock file, and a fraction of the crates.

use anyhow::{Context, Result};
use lexopt::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    let mut out_dir = None;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("version") => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            Long("target") => {
                let target = arguments.value()?;
                bindgen.web(target == "web")?.no_modules(target == "no-modules")?;
            }
            Long("out-dir") => out_dir = Some(arguments.value()?),
            Long("out-name") => {
                bindgen.out_name(&arguments.value()?.string()?);
            }
            Long("no-typescript") => {
                bindgen.typescript(false);
            }
            Value(input) => {
                bindgen.input_path(input);
            }
            _ => return Err(argument.unexpected().into()),
        }
    }
    bindgen.generate(out_dir.context("--out-dir is missing")?)
}
