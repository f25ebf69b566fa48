//! Floats as text. The browser's formatter does it, since Rust's own would add 7 KB to the download.

use std::fmt::{self, Display};

/// Shown to three places.
#[derive(Clone, Copy)]
pub struct Decimal(pub f64);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = js_sys::Number::from(self.0).to_fixed(3).map_err(|_| fmt::Error)?;
        f.write_str(&String::from(text))
    }
}

/// A share from 0 to 1, as a percentage.
pub fn percent(share: f64) -> String {
    format!("{}%", Decimal(100.0 * share))
}
