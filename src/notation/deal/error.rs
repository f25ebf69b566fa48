//! Why a typed deal was refused.

use super::token::{Tokens, quote};
use crate::game::{HandSizeError, Player};
use crate::notation::excerpt;

/// Lines and places count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    TooLong,
    NoCards,
    Size(HandSizeError),
    NotACard { player: Option<Player>, place: usize, text: String },
    PackedTen { player: Player, place: usize, text: String },
    CardOrPacked { player: Player, text: String },
    WrongLength { player: Player, stated: usize, cards: usize },
    HandOrLength { text: String },
    OddCount { cards: usize },
    UnclearSplit,
    RowsOrColumns,
    Column { line: usize, text: String },
    Rows { line: usize },
    EmptyCell { line: usize },
    Hole { line: usize },
    Bracket { line: usize },
    Stray { line: usize, text: String },
    ThirdHand { line: usize, text: String },
    TwoHands { player: Player },
    OtherLabel { player: Player },
}

impl DealError {
    pub(super) fn not_a_card(player: Option<Player>, index: usize, text: &str) -> Self {
        Self::NotACard { player, place: index + 1, text: excerpt(text) }
    }

    pub(super) fn stray(tokens: Tokens<'_>) -> Self {
        Self::Stray { line: tokens[0].line, text: quote(tokens) }
    }

    pub(super) fn third_hand(tokens: Tokens<'_>) -> Self {
        Self::ThirdHand { line: tokens[0].line, text: quote(tokens) }
    }
}
