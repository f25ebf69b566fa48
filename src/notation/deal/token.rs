//! The grammar's smallest parts: a token, and what stood before it.

use crate::game::Player;
use crate::notation::excerpt;
use crate::notation::lexicon::{self, Words};

pub(super) type Tokens<'a> = &'a [Token<'a>];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// `7`, `10`, `K`.
    Card,
    /// `96J5A`, or just as well `2017`.
    Packed,
    /// `z`, `-2`, `King`. It stays in its run, so that a mistyped hand is refused and not cut short.
    BadCard,
    /// `:` or `=`.
    Sign,
    #[default]
    Word,
}

/// What separates two tokens, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Gap {
    #[default]
    None,
    Space,
    Tab,
    Comma,
    Pause,
    Arrow,
    Quotes,
    Bracket,
    Semicolon,
    Stop,
    Bar,
    And,
    Line,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// The player that it names, unless it turns out to be a card.
    pub player: Option<Player>,
    /// The strongest separator since the token before.
    pub gap: Gap,
    /// The quotation marks since the token before.
    pub quotes: usize,
    /// Whether an empty cell or line lies between this token and the one before.
    pub after_blank: bool,
    pub line: usize,
    /// The spreadsheet cell within its line.
    pub cell: usize,
    /// The innermost bracket around it, numbered from 1; 0 for none.
    pub group: usize,
}

impl Token<'_> {
    pub fn is_card(&self) -> bool {
        self.kind == Kind::Card
    }

    pub fn holds_cards(&self) -> bool {
        matches!(self.kind, Kind::Card | Kind::Packed)
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sign)
    }

    /// A sign, or a word that names a player.
    pub fn is_label(&self) -> bool {
        self.kind == Kind::Sign || self.kind == Kind::Word && self.player.is_some()
    }

    pub fn is_bare(&self, player: Player) -> bool {
        self.text.eq_ignore_ascii_case(player.name())
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok().filter(|_| self.holds_cards() && self.text.len() <= 4)
    }

    /// Whether `next` goes on with the same list: in the same brackets, or else on the same line.
    pub fn joins(&self, next: &Self) -> bool {
        !self.is_prose() && !next.is_prose() && self.group == next.group && (self.group > 0 || self.line == next.line)
    }

    pub fn mentions(&self, words: Words) -> bool {
        tails(self.text).any(|tail| lexicon::starts_with(tail, words))
    }

    pub fn ends_with(&self, words: Words) -> bool {
        tails(self.text).any(|tail| is_one_of(tail, words))
    }
}

pub(super) fn is_one_of(text: &str, words: Words) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// `text` from each place where a word may start: anywhere but among the letters of an English one.
pub(super) fn tails(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().filter_map(move |(index, symbol)| {
        let (before, tail) = text.split_at(index);
        // A capital starts the next word of an identifier: `myHandB`.
        let inside_word = before.ends_with(|last: char| {
            last.is_ascii_alphabetic() && symbol.is_ascii_lowercase()
                || last.is_ascii_uppercase() && symbol.is_ascii_uppercase()
        });
        (!inside_word).then_some(tail)
    })
}

pub(super) fn lines(tokens: Tokens<'_>) -> Vec<Tokens<'_>> {
    tokens.chunk_by(|one, next| one.line == next.line).collect()
}

pub(super) fn last_line(tokens: Tokens<'_>) -> Tokens<'_> {
    tokens.chunk_by(|one, next| one.line == next.line).next_back().unwrap_or_default()
}

pub(super) fn ends_in_sign(tokens: Tokens<'_>) -> bool {
    tokens.last().is_some_and(|last| last.kind == Kind::Sign)
}

/// Whether `last` follows a list by another separator than the list's own, or an `and`.
pub(super) fn ends_oddly(list: Tokens<'_>, last: &Token<'_>) -> bool {
    matches!(list, [.., one, other] if one.joins(other) && other.gap != last.gap && other.gap.max(last.gap) < Gap::And)
}

/// The first line of `tokens`, to show in a message.
pub(super) fn quote(tokens: Tokens<'_>) -> String {
    let line = tokens.iter().take_while(|token| token.line == tokens[0].line);
    let text: String = line.flat_map(|token| [if token.gap == Gap::None { "" } else { " " }, token.text]).collect();
    excerpt(text.trim_start())
}
