//! Where two readings of the rules first disagree about one deal.

use super::{Deal, Outcome, Play, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub position: Position,
    /// Set if this game is over.
    pub outcome: Option<Outcome>,
}

/// The first turn after which the cards, the next mover or the outcome differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Divergence {
    pub turn: u32,
    pub ours: Side,
    pub theirs: Side,
}

impl Side {
    pub fn differs_from(&self, other: &Self) -> bool {
        self.outcome != other.outcome || !self.position.repeats(&other.position)
    }
}

impl Divergence {
    pub fn find(deal: &Deal, ours: Rules, theirs: impl Play, limit: u32) -> Option<Self> {
        let mut our = Side { position: Position::start(deal), outcome: None };
        let mut their = our.clone();
        for turn in 1..=limit {
            our.outcome = our.position.play(ours).outcome;
            their.outcome = theirs.play(&mut their.position).outcome;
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
