//! Compares a learner's log of the piles with the right game, turn by turn.
//!
//! A log does not say how often it was printed. So every usual way of printing one is tried,
//! and the one that agrees with the game for longest is believed.

mod frame;
mod logger;
#[cfg(test)]
mod tests;
mod walk;

use std::cmp::Reverse;

use enum_map::EnumMap;
use itertools::iproduct;
use strum::VariantArray;

use super::read::Output;
use crate::game::{History, Pile};
pub(crate) use logger::Logger;
use walk::{Below, Pace, Walk, opening_turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogVerdict {
    /// The last turn up to which the log is known to agree.
    pub right_until: u32,
    pub end: LogEnd,
    /// Whether it shows all three piles each time. Otherwise a fault may lie unseen for some turns.
    pub shows_all: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogEnd {
    /// After this turn the learner's piles, as far as they were printed, are not the right ones.
    Differs { turn: u32, theirs: EnumMap<Pile, Option<Vec<i32>>> },
    /// It agrees to the end of the game, or to one turn short of it with a result below.
    Whole,
    /// It agrees to the end of the game, and has more turns.
    GoesOn,
    /// It agrees as far as it goes, which is not to the end.
    Stops,
}

impl LogVerdict {
    pub fn is_whole(&self) -> bool {
        self.end == LogEnd::Whole
    }

    pub fn has_fault(&self) -> bool {
        matches!(self.end, LogEnd::Differs { .. } | LogEnd::GoesOn)
    }

    /// The first wrong turn, if the log leaves no doubt which it is.
    pub fn first_wrong_turn(&self) -> Option<u32> {
        let LogEnd::Differs { turn, .. } = self.end else { return None };
        (self.shows_all && turn == self.right_until + 1).then_some(turn)
    }

    /// None if the output has no log.
    pub fn of(output: &Output, has_result: bool, history: &History) -> Option<Self> {
        let below = match has_result {
            true => Below::Result,
            false if output.has_own_log => Below::Nothing,
            false => Below::PerhapsCut,
        };
        let groupings = frame::groupings(&output.log);
        let walks = groupings.iter().filter(|frames| !frames.is_empty()).flat_map(|frames| {
            let opened = opening_turn(&frames[0], history).map(|turn| (turn, &frames[1..]));
            let starts = [(0, &frames[..])].into_iter().chain(opened);
            iproduct!(Pace::VARIANTS, starts)
                .filter_map(move |(&pace, (start, rest))| Walk::of(rest, pace, start, below, history))
                // Piles that are printed only once must agree to count as a log.
                .filter(|walk| frames.len() > 1 || walk.cards_agreed > 0)
        });
        walks.min_by_key(|walk| (Reverse(walk.cards_agreed), walk.distance)).map(|walk| walk.verdict)
    }
}
