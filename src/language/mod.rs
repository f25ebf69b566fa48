//! The two languages, and numbers in words. Knows nothing of the game.

use std::fmt::{self, Arguments, Display, Write};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lang {
    Zh,
    En,
}

/// `format!` in both languages at once, so that a missing translation does not compile.
macro_rules! say {
    ($lang:expr, $zh:literal, $en:literal $(, $($arguments:tt)*)?) => {
        $lang.pick(format_args!($zh $(, $($arguments)*)?), format_args!($en $(, $($arguments)*)?))
    };
}
pub(crate) use say;

impl Lang {
    /// From a locale such as `zh-CN` or `en_US.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.get(..2).is_some_and(|code| code.eq_ignore_ascii_case("zh")) { Self::Zh } else { Self::En }
    }

    /// For [`say!`].
    pub fn pick(self, zh: Arguments<'_>, en: Arguments<'_>) -> String {
        match self {
            Self::Zh => zh.to_string(),
            Self::En => en.to_string(),
        }
    }

    /// Sentences one after another. Only English puts a space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, "", " "))
    }

    pub fn cards(self, count: usize) -> String {
        let number = Grouped(count);
        let s = plural(count);
        say!(self, "{number} 张", "{number} card{s}")
    }

    pub fn turns(self, count: u32) -> String {
        let number = Grouped(count);
        let s = plural(count);
        say!(self, "{number} 手", "{number} turn{s}")
    }

    /// A rough length of time, in its largest unit.
    pub fn duration(self, time: std::time::Duration) -> String {
        let seconds = time.as_secs_f64();
        let (count, unit) = match seconds {
            ..90.0 => (seconds.max(1.0), say!(self, "秒", "second")),
            ..5400.0 => (seconds / 60.0, say!(self, "分钟", "minute")),
            _ => (seconds / 3600.0, say!(self, "小时", "hour")),
        };
        let count = count.round() as u32;
        let s = plural(count);
        say!(self, "{count} {unit}", "{count} {unit}{s}")
    }
}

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
    format!("{:.decimals$}%", 100.0 * share)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn counts_are_grouped_and_agree_with_their_nouns() {
        assert_eq!([Lang::En.cards(1), Lang::En.turns(1234), Lang::Zh.cards(2)], ["1 card", "1,234 turns", "2 张"]);
        let times = [0, 89, 100, 7000].map(|seconds| Lang::En.duration(Duration::from_secs(seconds)));
        assert_eq!(times, ["1 second", "89 seconds", "2 minutes", "2 hours"]);
    }
}
