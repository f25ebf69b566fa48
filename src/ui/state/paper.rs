//! What Play prints.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, PartialEq, Eq)]
pub struct Paper {
    /// Whether the controls are unfolded.
    pub open: bool,
    pub kind: PaperKind,
    /// The length of a worksheet, as typed.
    pub turns: String,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PaperKind {
    Handout,
    Worksheet,
}

#[derive(Clone, PartialEq)]
pub enum PaperAction {
    Toggle,
    Kind(PaperKind),
    Turns(String),
}

impl Default for Paper {
    fn default() -> Self {
        Self { open: false, kind: PaperKind::Handout, turns: Self::USUAL_TURNS.to_string() }
    }
}

impl Paper {
    /// Some five pages of a handout. A longer game is cut here.
    pub const MOST_TURNS: u32 = 200;
    pub const TURNS: RangeInclusive<u32> = 1..=Self::MOST_TURNS;
    /// With room to write in, these fit on the first page.
    pub const USUAL_TURNS: u32 = 14;

    /// For the whole of a game of this length, if two pages hold it.
    pub(super) fn worksheet_for(length: u32) -> Self {
        Self { open: true, kind: PaperKind::Worksheet, turns: length.min(2 * Self::USUAL_TURNS).to_string() }
    }

    pub fn worksheet_turns(&self) -> Option<u32> {
        self.turns.parse().ok().filter(|turns| Self::TURNS.contains(turns))
    }

    pub(super) fn apply(&mut self, action: PaperAction) {
        match action {
            PaperAction::Toggle => self.open = !self.open,
            PaperAction::Kind(kind) => self.kind = kind,
            PaperAction::Turns(text) => self.turns = text,
        }
    }
}
