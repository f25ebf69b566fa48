use serde::{Deserialize, Serialize};

/// What a card is worth, 0 to 13. Suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Rank(u8);

impl Rank {
    pub const COUNT: u8 = 14;
    pub const JACK: Self = Self(11);

    pub fn new(value: u8) -> Option<Self> {
        (value < Self::COUNT).then_some(Self(value))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    #[inline(always)]
    pub fn value(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("no rank")
    }
}

/// One physical card: a rank, and an identity by which a view can follow it. Two bytes, since history holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Card(u16);

impl Card {
    pub fn new(id: usize, rank: Rank) -> Self {
        debug_assert!(id < 1 << 12);
        Self((id as u16) << 4 | u16::from(rank.0))
    }

    pub fn id(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    pub fn rank(self) -> Rank {
        Rank(self.0 as u8 & 15)
    }
}
