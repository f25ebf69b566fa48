//! Random shuffles of a real deck.

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::game::{BATCH_LIMIT, Deal, Dealer, Deck, Ending, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub deck: Deck,
    pub games: u32,
    pub seed: u32,
}

impl Sample {
    pub const FEWEST_GAMES: u32 = 100;

    fn games_a_slice(self) -> u32 {
        (self.games / 400).clamp(50, 2000)
    }

    pub(super) fn slices(self) -> u32 {
        self.games.div_ceil(self.games_a_slice())
    }

    pub(super) fn deal(self, number: u32) -> Deal {
        Dealer::new(self.seed, number).shuffle(self.deck)
    }

    pub(super) fn slice(self, rules: Rules, slice: u32) -> Tally {
        let first = slice * self.games_a_slice();
        let mut tally = Tally::default();
        for number in first..self.games.min(first + self.games_a_slice()) {
            tally.add(&Ending::of(&self.deal(number), rules, BATCH_LIMIT), number.into(), 1);
        }
        tally
    }
}
