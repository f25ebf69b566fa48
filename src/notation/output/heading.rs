//! Follows what an output says before each list of cards.

use super::token::Token;
use crate::game::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Label {
    #[default]
    None,
    Hand(Option<Player>),
    Table,
    /// Echoed input, or a count of turns.
    Aside,
}

/// What has been said of the next list so far.
#[derive(Default)]
pub(super) struct Heading {
    pub label: Label,
    name: Option<Player>,
}

impl Heading {
    /// A name alone, as in `B: 1 6 5`, means that player's hand.
    pub fn owner(&self) -> Label {
        if self.label == Label::None && self.name.is_some() { Label::Hand(self.name) } else { self.label }
    }

    /// Whether the pile's place ends at `at`. It counts even with no cards: a table printed as nothing is empty.
    pub fn is_left_blank(&self, tokens: &[Token<'_>], at: usize) -> bool {
        if !matches!(self.label, Label::Hand(_) | Label::Table) {
            return false;
        }
        let Some(&token) = tokens.get(at) else { return true };
        let previous = tokens[..at].last();
        let starts_heading = matches!(token, Token::Table | Token::Win | Token::Winner | Token::Lose | Token::Name(_));
        // `A's hand:` over `B's hand: 1 6 5`.
        let on_next_line = starts_heading && previous == Some(&Token::Line);
        // `A's hand: table: 3 4`.
        let on_same_line = token == Token::Table && self.name.is_some() && previous == Some(&Token::Colon);
        on_next_line || on_same_line
    }

    pub fn note(&mut self, tokens: &[Token<'_>], at: usize) {
        let Some(&token) = tokens.get(at) else { return };
        // `Enter 6 cards` over `2 4 1 2 5 6`.
        let cards_follow = matches!(tokens.get(at + 1), Some(Token::Card(_)));
        // `B:` over `1 6 5`.
        let after_colon = tokens[..at].last() == Some(&Token::Colon);
        match token {
            Token::Name(player) => {
                self.name = Some(player);
                if let Label::Hand(_) = self.label {
                    self.label = Label::Hand(self.name);
                }
            }
            Token::Table if self.label != Label::Aside => self.label = Label::Table,
            Token::Hand if self.label != Label::Aside => self.label = Label::Hand(self.name),
            Token::Cards if self.label == Label::None => self.label = Label::Hand(self.name),
            Token::Aside => self.label = Label::Aside,
            Token::Win | Token::Lose | Token::Draw | Token::NeverEnds => *self = Self::default(),
            Token::Winner => self.label = Label::None,
            Token::Line if self.label == Label::Aside && !cards_follow => *self = Self::default(),
            Token::Line if self.label == Label::None && !after_colon => self.name = None,
            _ => {}
        }
    }
}
