//! The exact census, cut into slices that threads or workers can take in any order.

mod batch;
pub(super) mod moves;
mod opening;
pub(super) mod vector;

use batch::Batch;
pub(crate) use batch::Kernel;
use moves::{JACK, Moves};
use opening::{Opening, Ranks};
use serde::{Deserialize, Serialize};

use super::{Record, Tally};
use crate::game::{Deal, Ending, Jack, Match, Rank, Rules, TURN_LIMIT};

/// The openings that all slices share grow while there are no more than this.
const MOST_SHARED: usize = 16_000;
/// Openings are extended this many at a time. More would merge more, and cost memory at every level.
const MOST_MERGED: usize = 8192;

/// 1 to 8 cards a hand, so that a deal fits 16 bytes, and 1 to 13 ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Size {
    cards: u8,
    ranks: u8,
}

impl Size {
    pub fn new(cards: u32, ranks: u32) -> Option<Self> {
        ((1..=8).contains(&cards) && (1..=13).contains(&ranks))
            .then_some(Self { cards: cards as u8, ranks: ranks as u8 })
    }

    pub fn cards(self) -> u32 {
        self.cards.into()
    }

    pub fn ranks(self) -> u32 {
        self.ranks.into()
    }

    /// Enough for smooth progress, and few enough that neighbours still merge. Always a power of two.
    pub fn slices(self, rules: Rules) -> u32 {
        let fine = if has_long_cycles(rules) { 8 } else { 1 };
        match self.cards {
            ..=5 => 32,
            6 => 32 * fine,
            7 => 256 * fine,
            _ => 2048 * fine,
        }
    }

    fn choices(self, rules: Rules) -> Ranks {
        let jack = rules.jack == Jack::Sweep && self.ranks >= Rank::JACK.value();
        Ranks { ordinary: self.ranks - u8::from(jack), jack }
    }

    /// The deal of an opening, with the jack put back among the ranks.
    pub(super) fn deal(self, rules: Rules, packed: u64) -> Option<Deal> {
        let jack = Rank::JACK.value();
        let skips = self.choices(rules).jack;
        let value = |place: u8| match (packed >> (4 * place) & 15) as u8 {
            JACK => jack,
            rank => rank + u8::from(skips && rank >= jack),
        };
        let values: Vec<u8> = (0..2 * self.cards).map(value).collect();
        let (a, b) = values.split_at(self.cards.into());
        Deal::from_values(a, b)
    }
}

/// Under these rules many games run in cycles of thousands of turns, and a census takes up to 100 times as long.
fn has_long_cycles(rules: Rules) -> bool {
    rules.matching == Match::Leave || rules.jack == Jack::Sweep
}

pub(crate) struct Census {
    size: Size,
    rules: Rules,
    kernel: Kernel,
    moves: Moves,
    shared: Vec<Opening>,
    /// Cards without a rank in each of `shared`.
    unknown: u8,
}

impl Census {
    pub fn new(size: Size, rules: Rules, kernel: Kernel) -> Self {
        let moves = Moves::new(size.cards.into(), rules);
        let mut shared = vec![Opening::start(size.cards.into())];
        let mut unknown = 2 * size.cards;
        while unknown > 2 && shared.len() <= MOST_SHARED {
            shared = opening::extend(&shared, size.choices(rules), &moves);
            unknown -= 1;
        }
        Self { size, rules, kernel, moves, shared, unknown }
    }

    pub fn slice(&self, index: u32) -> Tally {
        // Neighbouring slices cost alike. An odd stride spreads them, so that the first few predict the whole.
        let slices = self.size.slices(self.rules) as usize;
        let part = index as usize * (((slices * 5 / 8) | 1) + 2) % slices;
        let bound = |part: usize| self.shared.len() * part / slices;
        let mut batch = Batch::new();
        self.descend(&self.shared[bound(part)..bound(part + 1)], self.unknown, &mut batch);
        for &(packed, weight) in &batch.unsettled {
            let deal = self.size.deal(self.rules, packed).expect("the batch holds whole deals");
            batch.tally.add(&Ending::of(&deal, self.rules, TURN_LIMIT), packed, weight);
        }
        batch.tally
    }

    /// Merging the last two cards would cost more than playing their games.
    fn descend(&self, openings: &[Opening], unknown: u8, batch: &mut Batch) {
        let ranks = self.size.choices(self.rules);
        if unknown == 2 {
            return self.kernel.finish(batch, &self.moves, openings, ranks);
        }
        for some in openings.chunks(MOST_MERGED) {
            self.descend(&opening::extend(some, ranks, &self.moves), unknown - 1, batch);
        }
    }
}
