use serde::{Deserialize, Serialize};

use crate::game::{Deal, Dealer, Rank};

/// The ranks that are dealt, from the lowest to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ranks {
    low: u8,
    high: u8,
}

impl Ranks {
    /// The textbook's own program overruns its stack on ten ranks.
    pub const TEXTBOOK: Self = Self { low: 1, high: 9 };
    pub const DECK: Self = Self { low: 1, high: 13 };

    pub fn new(low: u8, high: u8) -> Option<Self> {
        (low <= high && high < Rank::COUNT).then_some(Self { low, high })
    }

    pub fn low(self) -> u8 {
        self.low
    }

    pub fn high(self) -> u8 {
        self.high
    }

    pub fn count(self) -> usize {
        usize::from(self.high - self.low) + 1
    }

    pub fn contains(self, rank: Rank) -> bool {
        (self.low..=self.high).contains(&rank.value())
    }

    pub fn iter(self) -> impl Iterator<Item = Rank> {
        Rank::all().filter(move |&rank| self.contains(rank))
    }

    /// The lowest `count` of them, or all.
    pub fn lowest(self, count: usize) -> Self {
        Self { high: self.low + (count.min(self.count()) - 1) as u8, ..self }
    }

    /// The ranks of most rungs. Those above 9 wait for a rung of their own, unless too few would be left.
    pub fn basic(self) -> Self {
        let digits = self.iter().filter(|rank| rank.value() <= Self::TEXTBOOK.high).count();
        self.lowest(digits.max(Self::TEXTBOOK.count()))
    }

    pub fn draw(self, dealer: &mut Dealer, cards: usize) -> Deal {
        dealer.draw(cards, self.low, self.high)
    }
}
