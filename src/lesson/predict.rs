//! Judges a learner's prediction of the next turn.

use crate::game::{Card, Turn};
use crate::notation::numbers::{of_cards, surplus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accuracy {
    Right,
    /// Said that it captures; it does not.
    NoCapture,
    /// Said that it does not capture; it does.
    MissedCapture,
    WrongCards,
    WrongOrder,
}

impl Accuracy {
    /// `guess` is the cards said to join the hand, in order. The two cards of a pair can stand for each other.
    pub fn of(guess: &[Card], turn: &Turn) -> Self {
        let said = of_cards(guess);
        let real = of_cards(&turn.captured);
        match () {
            _ if said == real => Self::Right,
            _ if real.is_empty() => Self::NoCapture,
            _ if said.is_empty() => Self::MissedCapture,
            _ if said.len() == real.len() && surplus(&said, &real).is_empty() => Self::WrongOrder,
            _ => Self::WrongCards,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Deal, History, Rules, TURN_LIMIT};

    #[test]
    fn predictions_are_judged_by_rank_and_order() {
        let turns = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT).turns_after(3, 3);
        let [played, between, equal] = turns[2].captured[..] else { panic!() };
        assert_eq!(Accuracy::of(&[], &turns[0]), Accuracy::Right);
        assert_eq!(Accuracy::of(&[played], &turns[0]), Accuracy::NoCapture);
        assert_eq!(Accuracy::of(&[], &turns[2]), Accuracy::MissedCapture);
        assert_eq!(Accuracy::of(&[equal, between, played], &turns[2]), Accuracy::Right);
        assert_eq!(Accuracy::of(&[played, equal, between], &turns[2]), Accuracy::WrongOrder);
        assert_eq!(Accuracy::of(&[played, between], &turns[2]), Accuracy::WrongCards);
    }
}
