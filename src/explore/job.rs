//! Any piece of work for Explore. It is cut into slices by its size and rules alone, so the total never depends on how many
//! workers share it.

use std::ops::Range;

use super::{Search, Size, Tally, Wish};
use crate::game::{BATCH_LIMIT, Deal, Dealer, Deck, Ending, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Census(Size),
    Sample { deck: Deck, games: u32, seed: u32 },
    Find(Search),
}

impl Job {
    /// The random deals to play, and how many make a slice.
    fn random_deals(self) -> (u32, u32) {
        match self {
            Self::Census(_) => (0, 1),
            Self::Sample { games, .. } => (games, (games / 400).clamp(50, 2000)),
            Self::Find(search) => (search.tries(), search.tries() / 100),
        }
    }

    pub fn slices(self, rules: Rules) -> u32 {
        match (self, self.random_deals()) {
            (Self::Census(size), _) => size.slices(rules),
            (_, (deals, each)) => deals.div_ceil(each),
        }
    }

    /// Whether the slices so far, taken in order, already hold the whole answer.
    pub fn is_satisfied(self, tally: &Tally) -> bool {
        matches!(self, Self::Find(search) if search.wish != Wish::Comeback && tally.found.len() == Tally::MOST_FOUND)
    }

    /// The deal that a [`super::Record`] of this job stands for.
    pub fn deal(self, rules: Rules, key: u64) -> Option<Deal> {
        match self {
            Self::Census(size) => size.deal(rules, key),
            Self::Sample { deck, seed, .. } => Some(Dealer::new(seed, key as u32).shuffle(deck)),
            Self::Find(search) => Some(search.deal(key as u32)),
        }
    }

    fn numbers(self, slice: u32) -> Range<u32> {
        let (deals, each) = self.random_deals();
        slice * each..deals.min((slice + 1) * each)
    }

    /// One slice of a sample or a search.
    pub(super) fn play_random(self, rules: Rules, slice: u32) -> Tally {
        let mut tally = Tally::default();
        for number in self.numbers(slice) {
            if let Self::Find(search) = self {
                search.consider(number, rules, &mut tally);
            } else if let Some(deal) = self.deal(rules, number.into()) {
                tally.add(&Ending::of(&deal, rules.into(), BATCH_LIMIT), number.into(), 1);
            }
        }
        tally
    }
}
