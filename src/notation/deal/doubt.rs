//! The guess behind a deal that was read, but might have been meant otherwise.

use super::token::{Tokens, quote};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Several lines were read as one run, and cut in the middle.
    Halved { lines: usize, each: usize },
    /// Words that might be cards were left out.
    Skipped { line: usize, text: String },
    /// A hand's first or last card might be part of the words beside it.
    LooseEnd { line: usize, text: String },
    /// The second labelled hand runs over more lines than the first.
    Continued { line: usize },
    /// The first line was read as hand A, though it adds up to the second's length.
    Lengths { text: String },
    /// A name stands in the other player's place, or two lists without names are not written alike.
    InOrder,
}

impl Doubt {
    pub(super) fn skipped(tokens: Tokens<'_>) -> Self {
        Self::Skipped { line: tokens[0].line, text: quote(tokens) }
    }
}
