//! The whole numbers that Explore keeps in a link.

use std::ops::RangeInclusive;

use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

use crate::explore::{JobKind, Sample};
use crate::game::{BATCH_LIMIT, Deck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Parameter {
    Cards,
    Ranks,
    DeckRanks,
    DeckCopies,
    Games,
    Seed,
    FindCards,
    FindRanks,
    FindLeast,
    FindMost,
    FindSeed,
}

impl Parameter {
    pub fn of(kind: JobKind) -> impl Iterator<Item = Self> {
        let parameters: &[Self] = match kind {
            JobKind::Census => &[Self::Cards, Self::Ranks],
            JobKind::Sample => &[Self::DeckRanks, Self::DeckCopies, Self::Games, Self::Seed],
            JobKind::Find => &[Self::FindCards, Self::FindRanks, Self::FindLeast, Self::FindMost, Self::FindSeed],
        };
        parameters.iter().copied()
    }

    pub fn usual(self) -> u32 {
        match self {
            Self::Cards | Self::FindCards => 6,
            Self::Ranks => 10,
            Self::DeckRanks => Deck::FULL.ranks(),
            Self::DeckCopies => Deck::FULL.copies(),
            Self::Games => 100_000,
            Self::Seed | Self::FindSeed | Self::FindLeast => 1,
            Self::FindRanks => 9,
            Self::FindMost => BATCH_LIMIT,
        }
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Cards => 1..=8,
            Self::Ranks | Self::DeckRanks | Self::FindRanks => 1..=13,
            Self::DeckCopies => 1..=150,
            Self::Games => Sample::FEWEST_GAMES..=10_000_000,
            Self::Seed | Self::FindSeed => 0..=u32::MAX,
            Self::FindCards => 1..=100,
            Self::FindLeast | Self::FindMost => 1..=BATCH_LIMIT,
        }
    }

    pub fn read(self, text: &str) -> Option<u32> {
        text.parse().ok().filter(|value| self.range().contains(value))
    }
}
