//! What a log shows.

use enum_map::EnumMap;

use crate::game::Pile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogVerdict {
    /// The last turn up to which the log is known to agree.
    pub right_until: u32,
    pub end: LogEnd,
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
}
