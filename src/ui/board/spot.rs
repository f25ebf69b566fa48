//! Where a card is, in terms of the piles. [`super::layout`] turns that into pixels.

use std::ops::Range;

use crate::game::{Card, Frame, Pile};
use crate::keyed::Keyed;

/// A longer hand shows only its ends.
pub const LONGEST_WHOLE: usize = 60;
const HEAD_END: usize = 14;
/// It has room for the largest capture.
pub const TAIL_END: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    In {
        pile: Pile,
        index: usize,
        count: usize,
    },
    /// Between two piles, over a stack of this many cards.
    Held {
        over: usize,
    },
}

impl Spot {
    pub fn pile(self) -> Option<Pile> {
        if let Self::In { pile, .. } = self { Some(pile) } else { None }
    }

    /// The cards that are drawn: each pile from its head or its bottom, and then the held card.
    pub fn all_in(frame: &Frame) -> Vec<(Card, Self)> {
        let mut spots = Vec::new();
        for pile in Pile::all() {
            let cards = frame.position.cards(pile);
            let count = cards.len();
            let drawn = cards.into_iter().enumerate().filter(|(index, _)| !folded(count).contains(index));
            spots.extend(drawn.map(|(index, card)| (card, Self::In { pile, index, count })));
        }
        spots.extend(frame.held.map(|card| (card, Self::Held { over: frame.position.table.len() })));
        spots
    }
}

/// The indexes of the cards that a pile of this many leaves out.
pub fn folded(count: usize) -> Range<usize> {
    if count > LONGEST_WHOLE { HEAD_END..count - TAIL_END } else { count..count }
}
