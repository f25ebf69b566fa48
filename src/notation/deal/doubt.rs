//! The guess behind a deal that was read, but might have been meant otherwise.

use super::word::{Word, quote};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Several lines were read as one run, and cut in the middle.
    Halved { lines: usize, each: usize },
    /// Words that might be cards were left out.
    Skipped { line: usize, text: String },
    /// The second labelled hand runs over more lines than the first.
    Continued { line: usize },
    /// The first line was read as hand A, though it adds up to the second's length.
    Lengths { text: String },
    /// Only one name says A or B, and it stands in the other's place.
    InOrder,
}

impl Doubt {
    pub(super) fn skipped(words: &[Word<'_>]) -> Self {
        Self::Skipped { line: words[0].line, text: quote(words) }
    }
}
