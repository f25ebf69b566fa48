//! The mistakes that learners' programs make. `docs/learn.md` describes each.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{End, Match, Next, Pickup, Rules, Setting};

/// In the order in which explanations are listed.
#[derive(Debug, PartialOrd, Ord, Serialize, Deserialize, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mistake {
    MatchLeft,
    LateEnd,
    BottomUp,
    PlaysAgain,
    PairOnly,
    NeverCaptures,
    HandAsStack,
    WinnerSwapped,
    LastCardDropped,
    TableReversed,
    PlayedCardLost,
    RunUnreversed,
    TakesAll,
    /// Crashes before it prints anything, so it explains no output.
    BookNotCleared,
}

pub(crate) type Mistakes = EnumSet<Mistake>;

impl Mistake {
    /// Those that change only how a game's result is printed.
    pub const IN_PRINT: Mistakes = enum_set!(Self::WinnerSwapped | Self::LastCardDropped | Self::TableReversed);
    /// A program treats the equal card in one way only.
    pub(super) const EXTENTS: Mistakes =
        enum_set!(Self::MatchLeft | Self::PairOnly | Self::NeverCaptures | Self::TakesAll);
    /// And it picks up in one order only.
    pub(super) const ORDERS: Mistakes = enum_set!(Self::BottomUp | Self::RunUnreversed);

    /// Those that change how the game is played.
    pub fn in_play() -> Mistakes {
        Mistakes::all() - Self::IN_PRINT - Self::BookNotCleared
    }

    /// The setting that this mistake amounts to. Where `rules` have that setting already, it is the classic one.
    pub fn setting(self, rules: Rules) -> Option<Setting> {
        let setting = match self {
            Self::MatchLeft => Setting::Match(Match::Leave),
            Self::LateEnd => Setting::End(End::Round),
            Self::BottomUp => Setting::Pickup(Pickup::Bottom),
            Self::PlaysAgain => Setting::Next(Next::Again),
            Self::PairOnly => Setting::Match(Match::Pair),
            Self::NeverCaptures
            | Self::HandAsStack
            | Self::WinnerSwapped
            | Self::LastCardDropped
            | Self::TableReversed
            | Self::PlayedCardLost
            | Self::RunUnreversed
            | Self::TakesAll
            | Self::BookNotCleared => return None,
        };
        Some(if rules.has(setting) { Rules::default().get(setting.switch()) } else { setting })
    }
}
