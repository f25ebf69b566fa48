//! A word of a typed deal, with what stood before it.

use crate::game::{Both, Player};
use crate::notation::Faces;

pub(super) type Hands<'a> = Both<Vec<Word<'a>>>;

/// What separates two words, weakest first. Spaces are the absence of any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    Tab,
    Comma,
    Pause,
    Quotes,
    Bracket,
    Semicolon,
    Bar,
    Line,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub label: Option<Player>,
    /// The strongest separator since the word before.
    pub gap: Gap,
    /// Whether an empty cell or line lies between this word and the one before.
    pub after_blank: bool,
    pub line: usize,
    /// The spreadsheet cell within its line.
    pub cell: usize,
    /// The innermost bracket around it, numbered from 1; 0 for none.
    pub group: usize,
    /// On the first word of a hand: the length that the text gives for that hand.
    pub stated: Option<usize>,
}

impl Word<'_> {
    pub fn is_card(&self) -> bool {
        Faces::read(self.text).is_some()
    }

    pub fn is_bare(&self, player: Player) -> bool {
        self.text.eq_ignore_ascii_case(player.name())
    }
}

pub(super) fn lines<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    words.chunk_by(|one, next| one.line == next.line)
}
