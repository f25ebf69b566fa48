//! How much of a game is kept back.

use crate::game::Cursor;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spoilers {
    /// Whether the user or a link has asked for no spoilers.
    pub unwanted: bool,
    /// While they are hidden, the furthest turn played since they were.
    pub horizon: Option<u32>,
}

impl Spoilers {
    /// Once the board shows `cursor`.
    pub(super) fn at(self, cursor: Cursor) -> Self {
        Self { horizon: self.unwanted.then(|| self.horizon.unwrap_or(0).max(cursor.turn)), ..self }
    }
}
