//! Openings that many deals share. A card gets its rank only when it is about to be played, and openings that reach
//! the same position, but for the names of the ranks, are merged.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::moves::{JACK, Moves, Shape};
use super::vector::Bytes;

/// Marks a card without a rank yet. The low bits are its place in the deal.
const UNKNOWN: u8 = 0x80;
/// A capturer who moves again may never reach an unknown card. Stopping early is always safe.
const LONGEST_RUN: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub cards: Bytes,
    /// One real deal that leads here, four bits a card.
    pub deal: u64,
    /// How many deals of the known cards lead here.
    pub weight: u64,
    pub shape: Shape,
    pub turns: u16,
    /// Ranks are numbered from 1 as they first appear; this many have.
    used: u8,
}

/// The ranks that an unknown card may take.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    /// Those that can be renamed without changing a game.
    pub ordinary: u8,
    pub jack: bool,
}

impl Opening {
    pub fn start(cards: usize) -> Self {
        let mut bytes = [0; 16];
        for place in 0..2 * cards {
            bytes[15 - place] = UNKNOWN | place as u8;
        }
        Self { cards: bytes, deal: 0, weight: 1, shape: Shape::START, turns: 0, used: 0 }
    }

    /// The byte of the unknown card that will be played first, below byte `end`.
    #[inline(always)]
    pub fn unknown_below(&self, end: usize) -> usize {
        self.cards[..end].iter().rposition(|&card| card >= UNKNOWN).expect("callers count the unknown cards")
    }

    /// Calls `visit` with each different way to give a rank to the unknown card at `byte`.
    #[inline(always)]
    pub fn each_rank(&self, byte: usize, ranks: Ranks, mut visit: impl FnMut(Self)) {
        let unknown = self.cards[byte];
        // Whole-word arithmetic: a byte written alone would stall the vector load that follows.
        let one = 1u128 << (8 * byte);
        let blank = u128::from_le_bytes(self.cards) & !(one * 255);
        let mut give = |rank: u8, ways: u8, used: u8| {
            let cards = (blank | (one * u128::from(rank))).to_le_bytes();
            let deal = self.deal | u64::from(rank) << (4 * (unknown & 15));
            visit(Self { cards, deal, weight: self.weight * u64::from(ways), used, ..*self });
        };
        for rank in 1..=self.used {
            give(rank, 1, self.used);
        }
        if self.used < ranks.ordinary {
            give(self.used + 1, ranks.ordinary - self.used, self.used + 1);
        }
        if ranks.jack {
            give(JACK, 1, self.used);
        }
    }

    /// Plays on until an unknown card is next. It stops short of an ending, which is the batch's to count.
    fn play_known(&mut self, moves: &Moves) {
        for _ in 0..LONGEST_RUN {
            if self.cards[15] >= UNKNOWN {
                return;
            }
            let (cards, shape) = moves.play::<Bytes, true>(self.cards, self.shape);
            if !shape.is_live() {
                return;
            }
            self.cards = cards;
            self.shape = shape;
            self.turns += 1;
        }
    }

    /// The cards with their ranks renamed in order of appearance, four bits each.
    fn pattern(&self) -> u64 {
        let mut names = [0; 16];
        names[usize::from(JACK)] = JACK;
        let mut pattern = 0;
        let mut named = 0;
        for card in self.cards {
            let card = if card < UNKNOWN { card & 15 } else { 0 };
            let name = &mut names[usize::from(card)];
            let fresh = (*name == 0) & (card != 0);
            named += u8::from(fresh);
            *name |= named * u8::from(fresh);
            pattern = pattern << 4 | u64::from(*name);
        }
        pattern
    }
}

/// Gives one more card of each opening its rank, plays on, and merges.
pub(super) fn extend(openings: &[Opening], ranks: Ranks, moves: &Moves) -> Vec<Opening> {
    let mut merged: Vec<Opening> = Vec::with_capacity(4 * openings.len());
    let mut places = FxHashMap::with_capacity_and_hasher(4 * openings.len(), Default::default());
    for opening in openings {
        opening.each_rank(opening.unknown_below(16), ranks, |mut next| {
            next.play_known(moves);
            match places.entry((next.pattern(), next.shape, next.turns)) {
                Entry::Occupied(place) => merged[*place.get() as usize].weight += next.weight,
                Entry::Vacant(place) => {
                    place.insert(merged.len() as u32);
                    merged.push(next);
                }
            }
        });
    }
    merged
}
