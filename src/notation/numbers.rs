//! Cards as a learner's program prints them: plain numbers, which need not be cards at all.

use enum_map::EnumMap;

use super::Faces;
use crate::game::{Deal, Pile, Position, Rank};

/// A hand from its head, and the table from its bottom.
pub(crate) type Piles = EnumMap<Pile, Vec<i32>>;

pub(crate) fn of(ranks: impl IntoIterator<Item = Rank>) -> Vec<i32> {
    ranks.into_iter().map(|rank| rank.value().into()).collect()
}

pub(crate) fn pile_of(position: &Position, pile: Pile) -> Vec<i32> {
    of(position.ranks(pile))
}

pub(crate) fn piles_of(position: &Position) -> Piles {
    Piles::from_fn(|pile| pile_of(position, pile))
}

/// A's cards, then B's.
pub(crate) fn dealt(deal: &Deal) -> Vec<i32> {
    of(deal.ranks())
}

/// A card in any of its faces, or any other whole number.
pub(crate) fn read(word: &str) -> Option<i32> {
    Faces::read(word).map(|(rank, _)| rank.value().into()).or_else(|| word.parse().ok())
}

/// The cards of `these` that are left once those of `those` are taken away.
pub(crate) fn surplus(these: &[i32], those: &[i32]) -> Vec<i32> {
    let mut left = these.to_vec();
    for card in those {
        if let Some(index) = left.iter().position(|each| each == card) {
            left.remove(index);
        }
    }
    left
}
