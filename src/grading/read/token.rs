//! The few kinds of word that matter in a program's output.

use crate::game::Player;
use crate::notation::ClaimedOutcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Card(&'a str),
    Name(Player),
    /// A verb, which follows its player: "B wins".
    Win,
    /// A noun, which usually leads: "winner: B".
    Winner,
    Lose,
    /// An end with no winner: "a draw", "never ends".
    End(ClaimedOutcome),
    Hand,
    Table,
    /// "Cards" or "left", which means a hand only beside a name.
    Cards,
    /// "Empty", "none".
    Nothing,
    /// "Enter", "initial".
    Input,
    /// "Plays", "takes".
    Move,
    /// Makes a move the mere occasion of a list: "table after A plays".
    After,
    /// "Size", "number of".
    Count,
    /// "Turn", "round".
    Turn,
    /// Some other variable: "book", "time".
    Other,
    /// A number that is no card, with its unit: "3 cards", "round 7".
    Amount,
    Text,
    Colon,
    Comma,
    /// Parts two lists on one line.
    Stop,
    Open,
    Close,
    Line,
}
