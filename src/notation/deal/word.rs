//! A word of a typed deal, with what stood before it.

use enum_map::Enum;

use crate::game::{Both, Player};
use crate::notation::{Faces, excerpt};

pub(super) type Hands<'a> = Both<Vec<Word<'a>>>;

/// What separates two words, weakest first. Spaces are the absence of any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Enum)]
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
    /// Whether it introduces a list without being a player's label: `小明：`, `Input:`.
    pub is_name: bool,
    pub opens_quote: bool,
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

    pub fn is_packed(&self) -> bool {
        Faces::is_packed(self.text)
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(|symbol: char| symbol.is_ascii_digit())
    }

    pub fn is_bare(&self, player: Player) -> bool {
        self.text.eq_ignore_ascii_case(player.name())
    }
}

/// The first line of `words`, to show in a message.
pub(super) fn quote(words: &[Word<'_>]) -> String {
    let texts: Vec<&str> = lines(words).take(1).flatten().map(|word| word.text).collect();
    excerpt(&texts.join(" "))
}

pub(super) fn lines<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    words.chunk_by(|one, next| one.line == next.line)
}
