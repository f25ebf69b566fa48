use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Player),
    Draw,
    /// The position after `start` turns returns `length` turns later.
    Endless {
        start: u32,
        length: u32,
    },
    Undecided,
}

/// An outcome without its details, to count or to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OutcomeKind {
    #[strum(serialize = "a")]
    AWins,
    #[strum(serialize = "b")]
    BWins,
    Draw,
    Endless,
    Undecided,
}

impl Outcome {
    #[inline(always)]
    pub fn kind(self) -> OutcomeKind {
        match self {
            Self::Won(Player::A) => OutcomeKind::AWins,
            Self::Won(Player::B) => OutcomeKind::BWins,
            Self::Draw => OutcomeKind::Draw,
            Self::Endless { .. } => OutcomeKind::Endless,
            Self::Undecided => OutcomeKind::Undecided,
        }
    }

    pub fn winner(self) -> Option<Player> {
        if let Self::Won(player) = self { Some(player) } else { None }
    }

    /// Whether the game came to an end by its rules.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won(_) | Self::Draw)
    }
}
