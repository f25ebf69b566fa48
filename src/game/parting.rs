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

impl Parting {
    pub fn find(deal: &Deal, ours: Variant, theirs: Variant, limit: u32) -> Option<Self> {
        if ours == theirs {
            return None;
        }
        let (mut our, mut their) = (Position::start(deal), Position::start(deal));
        for turn in 1..=limit {
            let outcomes = (our.play(ours).outcome, their.play(theirs).outcome);
            if outcomes.0 != outcomes.1 || !our.repeats(&their) {
                let ours = Side { position: our, outcome: outcomes.0 };
                return Some(Self { turn, ours, theirs: Side { position: their, outcome: outcomes.1 } });
            }
            if outcomes.0.is_some() {
                break;
            }
        }
        None
    }
}
