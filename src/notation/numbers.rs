//! Cards as a learner's program prints them: plain numbers, which need not be cards at all.

use crate::game::{Deal, Player, Position};
use crate::notation::Faces;

/// A's hand, B's hand and the table.
pub(crate) type Piles = [Vec<i32>; 3];

pub(crate) fn piles_of(position: &Position) -> Piles {
    [position.hand_values(Player::A), position.hand_values(Player::B), position.table_values()]
        .map(|values| values.into_iter().map(i32::from).collect())
}

/// A's cards, then B's.
pub(crate) fn dealt(deal: &Deal) -> Vec<i32> {
    deal.ranks().map(|rank| rank.value().into()).collect()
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
