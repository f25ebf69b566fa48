//! Suits play no part in the game. They are drawn so that a learner can tell two equal cards apart.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Card;
use crate::notation::WrittenDeal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

/// What is printed on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub rank: &'static str,
    pub suit: Suit,
}

impl Face {
    /// The suit says which copy of its rank the card is, in the order of the deal.
    pub fn of(card: Card, written: &WrittenDeal) -> Self {
        let copy = written.deal.ranks().take(card.id()).filter(|&rank| rank == card.rank()).count();
        Self { rank: written.faces.of(card.rank()), suit: Suit::VARIANTS[copy % Suit::VARIANTS.len()] }
    }
}
