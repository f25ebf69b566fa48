//! How long things take. Times are at normal speed, until [`Pace::scale`] is applied.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use crate::game::Turn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Pace {
    #[strum(serialize = "¼×")]
    Quarter,
    #[default]
    #[strum(serialize = "1×")]
    Normal,
    #[strum(serialize = "4×")]
    Fourfold,
    #[strum(serialize = "16×")]
    Sixteenfold,
}

impl Pace {
    /// A card's way from one pile to another.
    pub const FLIGHT: Duration = Duration::from_millis(600);
    /// The line is cast, and the run stays lit, for this long before its first card leaves.
    const CAST: Duration = Duration::from_millis(700);
    /// Between one captured card and the next.
    const STAGGER: Duration = Duration::from_millis(360);
    const REST: Duration = Duration::from_millis(480);

    pub fn speed(self) -> f64 {
        match self {
            Self::Quarter => 0.25,
            Self::Normal => 1.0,
            Self::Fourfold => 4.0,
            Self::Sixteenfold => 16.0,
        }
    }

    pub fn scale(self, time: Duration) -> Duration {
        time.div_f64(self.speed())
    }

    /// When the captured card with this index leaves the table.
    pub fn departure(index: usize) -> Duration {
        Self::FLIGHT + Self::CAST + Self::STAGGER * index as u32
    }

    /// How long the cards travel: for a whole turn, or for anything less.
    pub fn travel(turn: Option<&Turn>) -> Duration {
        let last_captured = turn.and_then(|turn| turn.captured.len().checked_sub(1));
        last_captured.map(Self::departure).unwrap_or_default() + Self::FLIGHT
    }

    /// The real time from one tick of playback to the next.
    pub fn wait_after(self, turn: Option<&Turn>) -> Duration {
        self.scale(Self::travel(turn) + Self::REST)
    }
}
