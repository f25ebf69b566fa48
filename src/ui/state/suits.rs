//! Suits play no part in the game. They are drawn so that a learner can tell two equal cards apart.

use std::iter;

use strum::{IntoStaticStr, VariantArray};

use crate::game::{Card, Deal, History, Outcome, Pile, Rank};
use crate::keyed::Keyed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

/// By the cards' ids.
#[derive(PartialEq, Eq)]
pub struct Suits(Vec<Suit>);

impl Suits {
    /// The copies of a rank take the suits in turn, in the order of the deal. But equal cards that trade places in an
    /// endless game share a suit, so that the positions that are called the same also look it.
    pub fn new(deal: &Deal, history: Option<&History>) -> Self {
        let mut copies = [0; Rank::COUNT as usize];
        let next_suit = |rank: Rank| {
            let copy = &mut copies[usize::from(rank.value())];
            *copy += 1;
            Suit::VARIANTS[(*copy - 1) % Suit::VARIANTS.len()]
        };
        let mut suits: Vec<Suit> = deal.ranks().map(next_suit).collect();
        let mut successors = history.map(successors).unwrap_or_default();
        for first in 0..successors.len() {
            let mut id = first;
            while let Some(next) = successors[id].take() {
                suits[next] = suits[first];
                id = next;
            }
        }
        Self(suits)
    }

    pub fn of(&self, card: Card) -> Suit {
        self.0[card.id()]
    }
}

/// For each card of an endless game, the one that lies in its place a cycle later.
fn successors(history: &History) -> Vec<Option<usize>> {
    let Outcome::Endless { start, length } = history.ending.outcome else { return Vec::new() };
    let [before, after] = [start, start + length].map(|turn| {
        let position = history.position(turn);
        Pile::all().flat_map(|pile| position.cards(pile)).collect::<Vec<Card>>()
    });
    let mut successors = vec![None; before.len()];
    for (card, successor) in iter::zip(before, after) {
        successors[card.id()] = Some(successor.id());
    }
    successors
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dealer, Rules};

    #[test]
    fn the_equal_positions_of_an_endless_game_look_alike() {
        let mut endless = 0;
        for deal in (0..6000).map(|number| Dealer::new(3, number).draw(6, 1, 6)) {
            let history = History::of(&deal, Rules::default(), 100_000);
            let Outcome::Endless { start, length } = history.ending.outcome else { continue };
            let suits = Suits::new(&deal, Some(&history));
            let look = |turn| {
                Pile::all()
                    .flat_map(|pile| history.position(turn).cards(pile))
                    .map(|card| suits.of(card))
                    .collect::<Vec<_>>()
            };
            assert_eq!(look(start), look(start + length));
            endless += 1;
        }
        assert!(endless > 20);
    }
}
