//! The mistakes that learners' programs make. `docs/learn.md` describes each.

use enumset::{EnumSet, EnumSetType, enum_set};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{BATCH_LIMIT, Deal, End, Ending, Match, Next, NotOver, Pickup, Player, Rules, Setting, Variant};
use crate::notation::Printed;

/// In the order in which explanations are listed.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray)]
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
    const EXTENTS: Mistakes = enum_set!(Self::MatchLeft | Self::PairOnly | Self::NeverCaptures | Self::TakesAll);
    /// And it picks up in one order only.
    const ORDERS: Mistakes = enum_set!(Self::BottomUp | Self::RunUnreversed);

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

/// A program that was meant to follow `rules`, and makes these mistakes.
#[derive(Clone, Copy)]
pub(crate) struct Faulty {
    pub rules: Rules,
    pub mistakes: Mistakes,
}

impl Faulty {
    pub fn new(rules: Rules, mistakes: impl Into<Mistakes>) -> Self {
        Self { rules, mistakes: mistakes.into() }
    }

    pub fn is_possible(self) -> bool {
        (self.mistakes & Mistake::EXTENTS).len() <= 1 && (self.mistakes & Mistake::ORDERS).len() <= 1
    }

    pub fn variant(self) -> Variant {
        let settings = self.mistakes.iter().filter_map(|mistake| mistake.setting(self.rules));
        Variant {
            rules: settings.fold(self.rules, Rules::with),
            never_matches: self.mistakes.contains(Mistake::NeverCaptures),
            plays_from_back: self.mistakes.contains(Mistake::HandAsStack),
            takes_all: self.mistakes.contains(Mistake::TakesAll),
            copies_run: self.mistakes.contains(Mistake::RunUnreversed),
            loses_played_card: self.mistakes.contains(Mistake::PlayedCardLost),
        }
    }

    /// What it prints, unless it is still playing at the batch limit.
    pub fn run(self, deal: &Deal) -> Result<Printed, NotOver> {
        let ending = Ending::if_over(deal, self.variant(), BATCH_LIMIT)?;
        Ok(self.misprint(Printed::at(&ending.last, ending.outcome.winner())))
    }

    pub fn misprint(self, mut printed: Printed) -> Printed {
        if self.mistakes.contains(Mistake::WinnerSwapped) {
            printed.winner = printed.winner.map(Player::other);
        }
        if self.mistakes.contains(Mistake::LastCardDropped) {
            printed.hand.pop();
        }
        if self.mistakes.contains(Mistake::TableReversed) {
            printed.table.reverse();
        }
        printed
    }
}
