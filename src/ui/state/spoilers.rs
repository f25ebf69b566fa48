//! How much of a game the user has seen, and how much is kept back.

use crate::game::Cursor;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spoilers {
    /// Whether the user or a link has asked for no spoilers.
    pub unwanted: bool,
    /// The furthest turn that has been on the board, even in part. Predict scores only those after it.
    pub seen: u32,
    /// While spoilers are hidden, the furthest turn played since they were.
    pub horizon: Option<u32>,
}

impl Spoilers {
    /// Once the board shows `cursor`. Predict hides spoilers for as long as it is open.
    pub(super) fn at(self, cursor: Cursor, predicting: bool) -> Self {
        let is_hidden = self.unwanted || predicting;
        Self {
            unwanted: self.unwanted,
            seen: self.seen.max(cursor.begun()),
            horizon: is_hidden.then(|| self.horizon.unwrap_or(0).max(cursor.turn)),
        }
    }
}
