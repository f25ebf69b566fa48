//! Where two readings of the rules first disagree about one deal.

use super::{Deal, Outcome, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub position: Position,
    /// Set if this game is over.
    pub outcome: Option<Outcome>,
}

/// The first turn after which the cards, the next mover or the outcome differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parting {
    pub turn: u32,
    pub ours: Side,
    pub theirs: Side,
}

impl Side {
    pub fn differs_from(&self, other: &Self) -> bool {
        self.outcome != other.outcome || !self.position.repeats(&other.position)
    }
}

impl Parting {
    pub fn find(deal: &Deal, ours: Variant, theirs: Variant, limit: u32) -> Option<Self> {
        if ours == theirs {
            return None;
        }
        let mut our = Side { position: Position::start(deal), outcome: None };
        let mut their = our.clone();
        for turn in 1..=limit {
            our.outcome = our.position.play(ours).outcome;
            their.outcome = their.position.play(theirs).outcome;
            if our.differs_from(&their) {
                return Some(Self { turn, ours: our, theirs: their });
            }
            if our.outcome.is_some() {
                break;
            }
        }
        None
    }
}
