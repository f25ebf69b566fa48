//! Compares a learner's log of the piles with the right game, turn by turn.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{History, Pile};
use crate::language::Lang;
use crate::notation::Output;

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
    /// None if the output has no log.
    pub fn of(_output: &Output, _history: &History) -> Option<Self> {
        None
    }

    pub fn is_whole(&self) -> bool {
        self.end == LogEnd::Whole
    }
}

/// A small function that prints the piles, for one kind of program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Logger {
    #[default]
    CArrays,
    CRing,
    Cpp,
    Python,
    Java,
}

impl Logger {
    /// The function, to be pasted above the learner's own code.
    pub fn function(self) -> &'static str {
        ""
    }

    /// A call of it, with the names that such programs usually have.
    pub fn call(self) -> &'static str {
        ""
    }

    /// Where the function and the call go, and what to pass. With `` `code` `` marks.
    pub fn instructions(self, _lang: Lang) -> String {
        String::new()
    }
}
