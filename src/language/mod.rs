//! The two languages, and sentences with blanks.

mod figures;

use std::fmt::{Display, Write};

pub(crate) use figures::{Grouped, duration, outcome_labels, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    Zh,
    En,
}

/// A sentence in both languages, so that a missing translation does not compile.
///
/// `{0}` stands for the first argument, and `(s)` is dropped if the argument before it was 1.
/// With no arguments it gives a `&'static str`.
macro_rules! say {
    ($lang:expr, $zh:literal, $en:literal $(,)?) => {
        $lang.pick($zh, $en)
    };
    ($lang:expr, $zh:literal, $en:literal, $($argument:expr),+ $(,)?) => {{
        // Never run: `format!` checks the blanks, but its code at every sentence would swell the download.
        if false {
            let _ = (format!($zh, $($argument),+), format!($en, $($argument),+));
        }
        $lang.fill($zh, $en, &[$(&$argument),+])
    }};
}
pub(crate) use say;

impl Lang {
    /// From a locale such as `zh-CN` or `en_US.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.get(..2).is_some_and(|code| code.eq_ignore_ascii_case("zh")) { Self::Zh } else { Self::En }
    }

    pub fn key(self) -> &'static str {
        self.pick("zh", "en")
    }

    #[inline(never)]
    pub fn pick(self, zh: &'static str, en: &'static str) -> &'static str {
        match self {
            Self::Zh => zh,
            Self::En => en,
        }
    }

    #[inline(never)]
    pub fn fill(self, zh: &'static str, en: &'static str, arguments: &[&dyn Display]) -> String {
        let (mut rest, mut text, mut single) = (self.pick(zh, en), String::new(), false);
        while let Some(next) = rest.chars().next() {
            let used = match rest.as_bytes() {
                [b'{', index @ b'0'..=b'9', b'}', ..] => {
                    let start = text.len();
                    let _ = write!(text, "{}", arguments[usize::from(index - b'0')]);
                    single = &text[start..] == "1";
                    3
                }
                [b'(', b's', b')', ..] => {
                    text.push_str(if single { "" } else { "s" });
                    3
                }
                _ => {
                    text.push(next);
                    next.len_utf8()
                }
            };
            rest = &rest[used..];
        }
        text
    }
}
