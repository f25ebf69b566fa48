use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Player;

/// A place where cards lie. In the order in which the board shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Pile {
    A,
    Table,
    B,
}

impl From<Player> for Pile {
    fn from(player: Player) -> Self {
        match player {
            Player::A => Self::A,
            Player::B => Self::B,
        }
    }
}

impl Pile {
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::A => Some(Player::A),
            Self::Table => None,
            Self::B => Some(Player::B),
        }
    }
}
