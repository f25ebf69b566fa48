//! The few kinds of word that matter in a program's output.

use crate::game::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Card(&'a str),
    Name(Player),
    /// A verb, which follows its player: "B wins".
    Win,
    /// A noun, which usually leads: "winner: B".
    Winner,
    Lose,
    Draw,
    NeverEnds,
    Undecided,
    Hand,
    Table,
    /// "Cards", which means the hand unless the table is named.
    Cards,
    /// "Empty", "none".
    Nothing,
    /// Says that the numbers after it are no result: "enter", "turns".
    Aside,
    Text,
    Colon,
    Comma,
    /// Parts two lists on one line.
    Stop,
    Open,
    Close,
    Line,
}
