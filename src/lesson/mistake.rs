//! The mistakes that learners' programs make. `docs/learn.md` describes each.

use crate::game::{BATCH_LIMIT, Deal, End, Ending, Match, Next, Pickup, Player, Rules, Switch, Variant};
use crate::notation::Printed;

/// In the order in which explanations are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// Crashes before it prints anything, so it explains no output.
    BookNotCleared,
}

impl Mistake {
    pub const ALL: [Self; 11] = [
        Self::MatchLeft,
        Self::LateEnd,
        Self::BottomUp,
        Self::PlaysAgain,
        Self::PairOnly,
        Self::NeverCaptures,
        Self::HandAsStack,
        Self::WinnerSwapped,
        Self::LastCardDropped,
        Self::TableReversed,
        Self::BookNotCleared,
    ];

    pub fn id(self) -> &'static str {
        let ids = "match-left late-end bottom-up plays-again pair-only never-captures hand-as-stack winner-swapped \
            last-card-dropped table-reversed book-not-cleared";
        ids.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// The switch that this mistake sets, and to what. Where `rules` have its value already, it is the classic one.
    pub fn switch(self, rules: Rules) -> Option<(Switch, usize)> {
        let (switch, value) = match self {
            Self::MatchLeft => (Switch::Match, Match::Leave as usize),
            Self::LateEnd => (Switch::End, End::Round as usize),
            Self::BottomUp => (Switch::Pickup, Pickup::Bottom as usize),
            Self::PlaysAgain => (Switch::Next, Next::Again as usize),
            Self::PairOnly => (Switch::Match, Match::Pair as usize),
            _ => return None,
        };
        Some((switch, if rules.get(switch) == value { 0 } else { value }))
    }
}

/// A set of mistakes, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mistakes(pub u16);

impl Mistakes {
    pub const ALL: Self = Self((1 << Mistake::ALL.len()) - 1);
    /// Those that change how the game is played.
    pub const IN_PLAY: Self = Self((1 << Mistake::WinnerSwapped as u16) - 1);
    /// Those that change only how its result is printed.
    pub const IN_PRINT: Self = Self(0b111 << Mistake::WinnerSwapped as u16);

    pub fn has(self, mistake: Mistake) -> bool {
        self.0 & Self::from(mistake).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.into_iter().filter(move |&mistake| self.has(mistake))
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn filter(self, test: &dyn Fn(Mistake) -> bool) -> Self {
        self.iter().filter(|&mistake| test(mistake)).fold(Self::default(), |set, mistake| set.and(mistake.into()))
    }

    /// A program treats the equal card in one way only.
    pub fn is_possible(self) -> bool {
        [Mistake::MatchLeft, Mistake::PairOnly, Mistake::NeverCaptures].into_iter().filter(|&one| self.has(one)).count()
            <= 1
    }

    /// How a program with these mistakes plays, when it was meant to follow `rules`.
    pub fn variant(self, rules: Rules) -> Variant {
        let switches = self.iter().filter_map(|mistake| mistake.switch(rules));
        Variant {
            rules: switches.fold(rules, |rules, (switch, value)| rules.with(switch, value)),
            never_matches: self.has(Mistake::NeverCaptures),
            plays_from_back: self.has(Mistake::HandAsStack),
        }
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(1 << mistake as u16)
    }
}

impl Printed {
    /// What a program with these mistakes prints, unless it is still playing at the batch limit.
    pub fn by(mistakes: Mistakes, deal: &Deal, rules: Rules) -> Option<Self> {
        let ending = Ending::if_over(deal, mistakes.variant(rules), BATCH_LIMIT).ok()?;
        Some(Self::of(&ending)?.misprinted(mistakes))
    }

    pub fn misprinted(&self, mistakes: Mistakes) -> Self {
        let mut printed = self.clone();
        if mistakes.has(Mistake::WinnerSwapped) {
            printed.winner = printed.winner.map(Player::other);
        }
        if mistakes.has(Mistake::LastCardDropped) {
            printed.hand.pop();
        }
        if mistakes.has(Mistake::TableReversed) {
            printed.table.reverse();
        }
        printed
    }
}
