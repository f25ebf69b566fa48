//! Judges a learner's prediction of the next turn.

use crate::game::{Card, Turn};
use crate::notation::numbers::surplus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Right,
    /// Said that it captures; it does not.
    NoCapture,
    /// Said that it does not capture; it does.
    MissedCapture,
    WrongCards,
    WrongOrder,
}

impl Judgement {
    /// `guess` is the cards said to join the hand, in order. The two cards of a pair can stand for each other.
    pub fn of(guess: &[Card], turn: &Turn) -> Self {
        let ranks = |cards: &[Card]| cards.iter().map(|card| i32::from(card.rank().value())).collect::<Vec<_>>();
        let said = ranks(guess);
        let real = ranks(&turn.captured);
        match () {
            _ if said == real => Self::Right,
            _ if real.is_empty() => Self::NoCapture,
            _ if said.is_empty() => Self::MissedCapture,
            _ if said.len() == real.len() && surplus(&said, &real).is_empty() => Self::WrongOrder,
            _ => Self::WrongCards,
        }
    }
}
