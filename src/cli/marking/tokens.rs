//! Cuts C or Java into words and marks, which is enough to find a `main` or a class.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A comment, a string, a character, a word or a single mark.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^\s{}()<>\[\];,="'/]+|\S"#)
});

/// Whether a program starts in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    No,
    /// It may be the file's own little test.
    Perhaps,
    Likely,
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// Without the comments.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    TOKEN.find_iter(text).map(|found| found.as_str()).filter(|token| !token.starts_with('/'))
}
