//! A game as a table with a row for each turn, for the page, for paper and for a problem's worked sample.

use super::{Faces, Named};
use crate::game::{Card, History, Pile, Position, Turn};
use crate::language::{Lang, say};

/// A pile of more than a deck is given by its size.
const LONGEST_LISTED: usize = 52;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Number,
    Mover,
    Played,
    Captured,
    After(Pile),
}

pub(crate) struct Row {
    pub number: u32,
    pub turn: Turn,
    pub after: Position,
}

/// The `count` turns that follow turn `after`, or as many as the game has.
pub(crate) fn rows(history: &History, after: u32, count: u32) -> Vec<Row> {
    let mut position = history.position(after);
    let row = |number| {
        let turn = Turn::play(&mut position, history.rules);
        Row { number, turn, after: position.clone() }
    };
    (after + 1..=history.turns().min(after + count)).map(row).collect()
}

impl Column {
    pub const ALL: [Self; 7] = [
        Self::Number,
        Self::Mover,
        Self::Played,
        Self::Captured,
        Self::After(Pile::A),
        Self::After(Pile::Table),
        Self::After(Pile::B),
    ];
}

impl Named for Column {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Number => say!(lang, "手", "Turn"),
            Self::Mover => say!(lang, "谁", "Who"),
            Self::Played => say!(lang, "出", "Plays"),
            Self::Captured => say!(lang, "收", "Takes"),
            Self::After(Pile::Table) => say!(lang, "桌面（栈底→栈顶）", "Table (bottom→top)"),
            Self::After(hand) => say!(lang, "{}（队首→队尾）", "{} (head→tail)", hand.name(lang)),
        }
    }
}

impl Row {
    pub fn cell(&self, column: Column, faces: Faces, lang: Lang) -> String {
        let list = |cards: &[Card]| match cards.len() {
            0 => "–".into(),
            1..=LONGEST_LISTED => faces.cards(cards),
            count => lang.cards(count),
        };
        match column {
            Column::Number => self.number.to_string(),
            Column::Mover => self.turn.player.to_string(),
            Column::Played => list(&[self.turn.card]),
            Column::Captured => list(&self.turn.captured),
            Column::After(pile) => list(&self.after.cards(pile)),
        }
    }
}
