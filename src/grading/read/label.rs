//! Tells from the words before a list what it is a list of.

use super::token::Token;
use crate::game::{Pile, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Label {
    /// No words at all.
    #[default]
    Bare,
    /// Words that mean nothing to us.
    Unknown,
    Hand(Option<Player>),
    Table,
    /// The deal, as it was asked for or shown at the start.
    Input,
    /// A move, a count or some other variable.
    Aside,
}

impl Label {
    pub fn pile(self) -> Option<Pile> {
        match self {
            Self::Hand(player) => player.map(Pile::from),
            Self::Table => Some(Pile::Table),
            _ => None,
        }
    }

    /// Whether only its place can say which pile it is.
    pub fn is_loose(self) -> bool {
        matches!(self, Self::Bare | Self::Unknown)
    }
}

/// What the clauses since the last list say of the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Heading {
    label: Label,
    /// Whether one number under it is something else than a pile: `hand size: 3`, `A discards 3`.
    needs_several: bool,
    /// Whether it stands for an empty pile if no cards come: `table:`, but not `table: 3 cards`.
    may_be_empty: bool,
    /// Whether it is a name and no more, as `B:` is.
    is_name: bool,
    /// Whether its cards may stand on the next line.
    is_open: bool,
    /// Whether it said "empty".
    is_closed: bool,
}

impl Heading {
    /// Reads one clause. `colon` is whether one ends it.
    pub fn of(clause: &[Token<'_>], colon: bool) -> Self {
        let has = |token| clause.contains(&token);
        let name =
            clause.iter().rev().find_map(|token| if let Token::Name(player) = token { Some(*player) } else { None });
        let names_pile = has(Token::Table) || has(Token::Hand) || has(Token::Cards) && name.is_some();
        let tells_move = has(Token::Move) && !has(Token::After);
        // `A's turn`, `count`.
        let is_about_play = (has(Token::Turn) || has(Token::Count) || has(Token::Move)) && !names_pile;
        let label = if has(Token::Input) {
            Label::Input
        } else if tells_move || is_about_play || has(Token::Other) && !names_pile {
            Label::Aside
        } else if has(Token::Table) {
            Label::Table
        } else if has(Token::Hand) || name.is_some() {
            Label::Hand(name)
        } else if has(Token::Text) || has(Token::Cards) {
            Label::Unknown
        } else {
            Label::Bare
        };
        let is_name = name.is_some() && !names_pile;
        let is_count = has(Token::Count) || has(Token::Other);
        let is_closed = has(Token::Nothing);
        Self {
            label,
            needs_several: is_count || is_name && has(Token::Text),
            may_be_empty: is_closed || !is_count && !has(Token::Amount) && (names_pile || colon && !has(Token::Text)),
            is_name,
            is_open: colon || names_pile || label == Label::Input,
            is_closed,
        }
    }

    /// Takes in the next clause. If that starts another heading and leaves this pile empty, returns this one.
    /// `is_counted` is whether the clause gives this pile's size.
    pub fn extend(&mut self, next: Self, is_counted: bool) -> Option<Self> {
        let is_pile = self.names_pile();
        match next.label {
            // `table (2 cards), bottom first:`.
            Label::Bare | Label::Unknown if is_pile || next.label == Label::Bare => {
                self.may_be_empty = next.is_closed || self.may_be_empty && !is_counted;
                self.is_closed |= next.is_closed;
                self.is_open |= next.is_open;
                None
            }
            // `B: hand: 1 6 5`.
            Label::Hand(None) if self.is_name && is_pile => {
                *self = Self { label: self.label, ..next };
                None
            }
            _ => std::mem::replace(self, next).empty_pile(),
        }
    }

    /// The label of a list with that many words.
    pub fn label(self, words: usize) -> Label {
        match self.label {
            Label::Hand(_) if self.needs_several && words == 1 && self.is_name => Label::Unknown,
            Label::Hand(_) | Label::Table if self.needs_several && words == 1 => Label::Aside,
            label => label,
        }
    }

    pub fn empty_pile(self) -> Option<Self> {
        (self.may_be_empty && self.names_pile()).then_some(self)
    }

    pub fn names_pile(self) -> bool {
        matches!(self.label, Label::Hand(_) | Label::Table)
    }

    pub fn is_aside(self) -> bool {
        self.label == Label::Aside
    }

    pub fn is_closed(self) -> bool {
        self.is_closed
    }

    /// Whether it still holds on the next line.
    pub fn outlasts_line(self) -> bool {
        self.is_open && !self.is_closed
    }
}
