//! Random deals. A seed gives the same deals on every platform, which shared links depend on.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Deal, MAX_HAND};

/// `copies` of each rank from 1 to `ranks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deck {
    ranks: u8,
    copies: u16,
}

impl Deck {
    pub const FULL: Self = Self { ranks: 13, copies: 4 };
    pub const ACE_TO_TEN: Self = Self { ranks: 10, copies: 4 };

    /// A deck of 1 to 13 ranks that makes two hands.
    pub fn new(ranks: u32, copies: u32) -> Option<Self> {
        let fits = (1..=13).contains(&ranks) && (2..=2 * MAX_HAND as u32).contains(&ranks.saturating_mul(copies));
        fits.then_some(Self { ranks: ranks as u8, copies: copies as u16 })
    }

    pub fn ranks(self) -> u32 {
        self.ranks.into()
    }

    pub fn copies(self) -> u32 {
        self.copies.into()
    }

    pub fn size(self) -> u32 {
        self.ranks() * self.copies()
    }
}

pub(crate) struct Dealer(Pcg32);

impl Dealer {
    /// The dealer of one numbered deal. Each has its own generator, so that deals can be made in any order.
    pub fn new(seed: u32, number: u32) -> Self {
        Self::seeded(u64::from(seed) << 32 | u64::from(number))
    }

    pub fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Uniform below `bound`: draws that would favour the low values are thrown away.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let draw = self.0.next_u32();
            if draw >= bound.wrapping_neg() % bound {
                return draw % bound;
            }
        }
    }

    /// `cards` (1 to 1,000) for each hand, each drawn afresh from the ranks `low..=high`.
    pub fn draw(&mut self, cards: usize, low: u8, high: u8) -> Deal {
        let values: Vec<u8> = (0..2 * cards).map(|_| low + self.below(u32::from(high - low) + 1) as u8).collect();
        halves(&values)
    }

    /// The whole deck, shuffled. A gets the odd card.
    pub fn shuffle(&mut self, deck: Deck) -> Deal {
        let mut values: Vec<u8> = (0..deck.size()).map(|i| (i / deck.copies()) as u8 + 1).collect();
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last as u32 + 1) as usize);
        }
        halves(&values)
    }
}

fn halves(values: &[u8]) -> Deal {
    let (a, b) = values.split_at(values.len().div_ceil(2));
    Deal::from_values(a, b).expect("callers keep to the limits of a hand")
}
