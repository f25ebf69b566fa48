//! The size of a random deal.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{Dealer, Deck, MAX_HAND};
use crate::notation::{Faces, WrittenDeal};

#[derive(Clone, PartialEq, Eq)]
pub struct Shuffle {
    pub size: ShuffleSize,
    /// As typed, for [`ShuffleSize::Chosen`].
    pub cards: String,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ShuffleSize {
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "6")]
    Six,
    Deck,
    Chosen,
}

impl Default for Shuffle {
    fn default() -> Self {
        Self { size: ShuffleSize::Six, cards: "10".into() }
    }
}

impl Shuffle {
    /// The number of cards each that the user chose, if it is within the limits.
    pub fn chosen_cards(&self) -> Option<usize> {
        self.cards.parse().ok().filter(|cards| (1..=MAX_HAND).contains(cards))
    }

    pub fn deal(&self, seed: u32) -> Option<WrittenDeal> {
        let mut dealer = Dealer::new(seed, 0);
        let cards = match self.size {
            ShuffleSize::Five => 5,
            ShuffleSize::Six => 6,
            ShuffleSize::Chosen => self.chosen_cards()?,
            ShuffleSize::Deck => return Some(WrittenDeal { deal: dealer.shuffle(Deck::FULL), faces: Faces::Letters }),
        };
        // Small deals stay within what the textbook's program accepts.
        Some(dealer.draw(cards, 1, if cards <= 10 { 9 } else { 13 }).into())
    }
}
