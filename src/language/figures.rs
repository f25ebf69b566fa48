//! Numbers for people to read.

use std::fmt::{self, Display, Write};

/// A whole number with commas between its thousands.
#[derive(Clone, Copy)]
pub(crate) struct Grouped<T>(pub T);

impl<T: Display> Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                f.write_char(',')?;
            }
            f.write_char(digit)?;
        }
        Ok(())
    }
}

/// The ending of an English noun that follows this count.
pub(crate) fn plural<T: PartialEq + From<u8>>(count: T) -> &'static str {
    if count == T::from(1) { "" } else { "s" }
}

/// A share from 0 to 1, as a percentage.
pub(crate) fn percent(share: f64, decimals: usize) -> String {
    // `format!` alone rounds a half to even, where the census has always printed it rounded up.
    let scale = 10f64.powi(decimals as i32);
    let rounded = (share * (100.0 * scale)).round() / scale;
    format!("{rounded:.decimals$}%")
}
