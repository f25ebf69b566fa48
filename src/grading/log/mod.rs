//! Compares a learner's log of the piles with the right game, turn by turn.
//!
//! A log does not say how often it was printed, and may not name its piles. So every usual way of printing one is
//! tried, and the one that agrees with the game for longest is believed.

mod frame;
mod logger;
#[cfg(test)]
mod tests;
mod verdict;
mod walk;

use std::cmp::Reverse;

use itertools::iproduct;
use strum::VariantArray;

use crate::game::History;
use crate::notation::Output;
pub(crate) use logger::Logger;
pub(crate) use verdict::{LogEnd, LogVerdict};
use walk::{Pace, Walk};

impl LogVerdict {
    /// None if the output has no log.
    pub fn of(output: &Output, history: &History) -> Option<Self> {
        let has_result = !output.claim.is_empty();
        let interpretations = frame::interpretations(&output.log);
        let walks = iproduct!(&interpretations, Pace::VARIANTS, [false, true]).filter_map(
            |(interpretation, &pace, has_opening)| {
                let walk = Walk::of(&interpretation.frames, pace, has_opening, has_result, history)?;
                // Piles that are named by a guess, or printed only once, must agree at first to count as a log.
                let is_plainly_log = !interpretation.is_guessed && interpretation.frames.len() > 1;
                (is_plainly_log || walk.cards_agreed > 0).then_some(walk)
            },
        );
        walks.min_by_key(|walk| (Reverse(walk.cards_agreed), walk.distance)).map(|walk| walk.verdict)
    }
}
