//! How cards are written.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::{Card, Rank};

/// A deal is shown the way it was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Faces {
    #[default]
    Numbers,
    /// A J Q K, and 10 for a ten.
    Letters,
    LettersWithT,
    LettersWithX,
}

const NUMBERS: [&str; Rank::COUNT as usize] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13"];

impl Faces {
    pub fn of(self, rank: Rank) -> &'static str {
        match (self, rank.value()) {
            (Self::Numbers, value) => NUMBERS[usize::from(value)],
            (_, 1) => "A",
            (Self::LettersWithT, 10) => "T",
            (Self::LettersWithX, 10) => "X",
            (_, 11) => "J",
            (_, 12) => "Q",
            (_, 13) => "K",
            (_, value) => NUMBERS[usize::from(value)],
        }
    }

    /// A number that a program printed, which need not be a card.
    pub fn of_number(self, number: i32) -> String {
        u8::try_from(number).ok().and_then(Rank::new).map_or_else(|| number.to_string(), |rank| self.of(rank).into())
    }

    pub fn cards(self, cards: &[Card]) -> String {
        self.join(cards.iter().map(|card| card.rank()), " ")
    }

    pub fn join(self, ranks: impl IntoIterator<Item = Rank>, separator: &str) -> String {
        ranks.into_iter().map(|rank| self.of(rank)).join(separator)
    }

    /// The one card that `word` names, and the faces that it is written in.
    pub fn read(word: &str) -> Option<(Rank, Self)> {
        let (value, faces) = match word.as_bytes() {
            [digit @ b'0'..=b'9'] => (digit - b'0', Self::Numbers),
            [b'1', digit @ b'0'..=b'3'] => (10 + digit - b'0', Self::Numbers),
            [b'A' | b'a'] => (1, Self::Letters),
            [b'T' | b't'] => (10, Self::LettersWithT),
            [b'X' | b'x'] => (10, Self::LettersWithX),
            [b'J' | b'j'] => (11, Self::Letters),
            [b'Q' | b'q'] => (12, Self::Letters),
            [b'K' | b'k'] => (13, Self::Letters),
            _ => return None,
        };
        Some((Rank::new(value)?, faces))
    }

    pub fn read_char(symbol: char) -> Option<(Rank, Self)> {
        Self::read(symbol.encode_utf8(&mut [0; 4]))
    }

    /// Whether `word` could be several cards written without separators.
    pub fn is_packed(word: &str) -> bool {
        Self::read(word).is_none() && word.chars().all(|symbol| Self::read_char(symbol).is_some())
    }
}
