use serde::{Deserialize, Serialize};

use super::{Both, Player, Rank};

pub(crate) const MAX_HAND: usize = 1000;

/// Two hands of 1 to [`MAX_HAND`] cards, front first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Both<Vec<Rank>>")]
pub(crate) struct Deal(Both<Vec<Rank>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HandSizeError {
    pub player: Player,
    pub cards: usize,
}

impl HandSizeError {
    pub fn check(player: Player, cards: usize) -> Result<(), Self> {
        if (1..=MAX_HAND).contains(&cards) { Ok(()) } else { Err(Self { player, cards }) }
    }
}

impl TryFrom<Both<Vec<Rank>>> for Deal {
    type Error = &'static str;

    fn try_from(hands: Both<Vec<Rank>>) -> Result<Self, Self::Error> {
        Self::new(hands).or(Err("no deal"))
    }
}

impl Deal {
    pub fn new(hands: Both<Vec<Rank>>) -> Result<Self, HandSizeError> {
        for player in Player::BOTH {
            HandSizeError::check(player, hands[player].len())?;
        }
        Ok(Self(hands))
    }

    /// A deal from plain numbers, if they make one.
    pub fn from_values(a: &[u8], b: &[u8]) -> Option<Self> {
        let ranks = |values: &[u8]| values.iter().map(|&value| Rank::new(value)).collect::<Option<Vec<_>>>();
        Self::new(Both([ranks(a)?, ranks(b)?])).ok()
    }

    pub fn textbook() -> Self {
        Self::from_values(&[2, 4, 1, 2, 5, 6], &[3, 1, 3, 5, 6, 4]).expect("a valid deal")
    }

    pub fn hand(&self, player: Player) -> &[Rank] {
        &self.0[player]
    }

    /// A's cards, then B's.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.0[Player::A].iter().chain(&self.0[Player::B]).copied()
    }

    pub fn size(&self) -> usize {
        self.0[Player::A].len() + self.0[Player::B].len()
    }

    pub fn holds(&self, value: u8) -> bool {
        self.ranks().any(|rank| rank.value() == value)
    }

    /// Whether some card is too high for the classic program's `book[10]`.
    pub fn has_high_cards(&self) -> bool {
        self.ranks().any(|rank| rank.value() > 9)
    }
}
