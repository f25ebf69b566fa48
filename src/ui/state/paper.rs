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
    pub const USUAL_TURNS: u32 = 14;
    /// The most rows that share one page and still leave room to write in. `styles/paper.css` sizes them.
    pub const ONE_PAGE: u32 = 18;

    /// For as much of a game of this length as one page holds.
    pub(super) fn worksheet_for(length: u32) -> Self {
        Self { open: true, kind: PaperKind::Worksheet, turns: length.min(Self::ONE_PAGE).to_string() }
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
