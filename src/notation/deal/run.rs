//! A run of cards with no word among them, and what its neighbours say about it.

use std::ops::Range;

use itertools::Itertools;

use super::doubt::Doubt;
use super::scan::{COURT_CARDS, HANDS};
use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, ends_oddly, last_line, quote};
use super::words::{CAPTIONS, NUMBERED, UNITS};
use crate::game::Player;
use crate::notation::lexicon::{self, Words};

const HOLDS: Words = &["是", "为", "有", "is", "has", "have", "holds", "gets"];

/// A text in three parts.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub before: Tokens<'a>,
    pub cards: Tokens<'a>,
    pub after: Tokens<'a>,
}

/// Cards run on over lines and brackets. A lone one among words is a run of its own, unless it heads a column.
pub(super) fn runs(tokens: Tokens<'_>) -> Vec<Run<'_>> {
    let worded_lines = tokens.iter().filter(|token| token.is_prose()).map(|token| token.line).collect_vec();
    let is_lone = |list: Tokens<'_>| count_cards(list) < 2 && worded_lines.binary_search(&list[0].line).is_ok();
    let mut places: Vec<Range<usize>> = Vec::new();
    let mut previous: Tokens<'_> = &[];
    let mut start = 0;
    for list in tokens.chunk_by(Token::joins) {
        let end = start + list.len();
        let is_column = tokens[..start - previous.len()].last().is_some_and(Token::is_label) && list.len() == 1;
        match places.last_mut() {
            _ if list[0].is_prose() => {}
            Some(run) if run.end == start && !is_lone(list) && (!is_lone(previous) || is_column) => run.end = end,
            _ => places.push(start..end),
        }
        previous = list;
        start = end;
    }
    places.into_iter().map(|place| Run::new(tokens, place)).collect()
}

fn count_cards(tokens: Tokens<'_>) -> usize {
    tokens.iter().filter(|token| token.holds_cards()).count()
}

impl<'a> Run<'a> {
    pub fn new(tokens: Tokens<'a>, place: Range<usize>) -> Self {
        Self { before: &tokens[..place.start], after: &tokens[place.end..], cards: &tokens[place] }
    }

    pub fn start(&self) -> usize {
        self.before.len()
    }

    pub fn line(&self) -> usize {
        self.cards[0].line
    }

    /// The last line of the words that lead up to it.
    pub fn heading(&self) -> Tokens<'a> {
        let words = self.before.iter().rev().take_while(|word| word.is_prose()).count();
        last_line(&self.before[self.start() - words..])
    }

    /// The words that lead up to it on its own line.
    pub fn lead(&self) -> Tokens<'a> {
        if self.cards[0].gap == Gap::Line { &[] } else { self.heading() }
    }

    /// The token that follows it on its line.
    pub fn next(&self) -> Option<&'a Token<'a>> {
        self.after.first().filter(|next| next.gap != Gap::Line)
    }

    pub fn fills_line(&self) -> bool {
        self.cards[0].gap == Gap::Line && self.next().is_none()
    }

    pub fn is_long(&self) -> bool {
        count_cards(self.cards) > 1 || self.fills_line() && (self.cards.len() > 1 || self.cards[0].kind == Kind::Packed)
    }

    /// `Tom: 5`, `甲 5`, `Tom has 5`, `[5]`.
    pub fn is_introduced(&self) -> bool {
        let introduces = |last: &Token<'_>| last.ends_with(HOLDS) || last.group < self.cards[0].group;
        ends_in_sign(self.before) || self.before.last().is_some_and(introduces) || self.label().is_some()
    }

    /// Whether the next run is written like this one, as a hand of one card or one packed word must be.
    pub fn pairs_with(&self, next: &Self) -> bool {
        // `Tom 5 Amy 241`.
        let have_short_names =
            self.heading().len() == 1 && matches!(next.heading(), [name] if name.line == self.line());
        let stand_alone = (self.stands_alone() || have_short_names) && next.stands_alone();
        self.is_introduced() && next.is_introduced() || stand_alone && self.lead().is_empty() == next.lead().is_empty()
    }

    /// Whether words lead up to it, and it ends their clause.
    fn stands_alone(&self) -> bool {
        !self.heading().is_empty() && self.next().is_none_or(|next| next.gap > Gap::Space)
    }

    pub fn is_captioned(&self) -> bool {
        self.heading().iter().any(|word| word.mentions(CAPTIONS) || word.mentions(NUMBERED))
    }

    /// The one player whose hand it is said to be. A line above it may only be a title: `A goes first`.
    pub fn label(&self) -> Option<Player> {
        let sentence = self.heading().chunk_by(|_, next| next.gap != Gap::Stop).next_back()?;
        let player = sentence.iter().filter_map(|word| word.player).all_equal_value().ok()?;
        let is_label = |word: &Token<'_>| word.is_label() || word.mentions(HANDS) || word.text == "方";
        let asks_for_cards = ends_in_sign(sentence) && sentence.iter().any(|word| word.text.contains('牌'));
        (!self.lead().is_empty() || sentence.iter().all(is_label) || asks_for_cards).then_some(player)
    }

    /// Among words, a lone `A`, `x` or `1st` is a name or a variable.
    pub fn may_be_cards(&self) -> bool {
        let is_name = |token: &Token<'_>| token.player.is_some() || token.text.chars().all(char::is_lowercase);
        let is_card = |token: &Token<'_>| (token.holds_cards() || self.fills_line()) && !is_name(token);
        self.cards.iter().any(|token| is_card(token) || token.ends_with(COURT_CARDS))
    }

    /// A first or last card that may go with the words beside it.
    pub fn loose_end(&self) -> Option<Doubt> {
        let card =
            if self.starts_loose() { self.cards.first() } else { self.cards.last().filter(|_| self.ends_loose()) }?;
        Some(Doubt::LooseEnd { line: card.line, text: quote(&[*card]) })
    }

    /// `Tom 3, 2 4 1`, `round 3 2 4 1`, `Tom3 2 4 1`.
    fn starts_loose(&self) -> bool {
        let ([.., word], [first, second, rest @ ..]) = (self.lead(), self.cards) else { return false };
        let is_odd = rest.first().is_some_and(|third| third.gap != second.gap && third.gap < Gap::And);
        let hides_card = word.text.starts_with(char::is_alphabetic) && word.text.ends_with(char::is_numeric);
        let is_loose =
            is_odd || word.ends_with(NUMBERED) || hides_card && word.player.is_none() && first.gap == second.gap;
        word.kind == Kind::Word && word.group == first.group && is_loose
    }

    /// `2 4 1 2:`, `[2, 4, rest]`, `2,4,NaN`, `2 4 1 3张`, `2 4 1, 3 more`, `2 4 1 | 3`.
    fn ends_loose(&self) -> bool {
        let [rest @ .., last] = self.cards else { return false };
        let is_row = matches!(last.gap, Gap::Comma | Gap::Tab) && self.cards[0].gap == last.gap;
        let is_cell = is_row && self.after.get(1).is_none_or(|word| word.gap == Gap::Line);
        match self.next().filter(|next| next.group == last.group) {
            Some(next) if next.kind == Kind::Sign => true,
            Some(next) if (last.group > 0 || is_cell) && next.gap == last.gap && next.quotes == 0 => true,
            Some(next) if next.gap == Gap::None && lexicon::starts_with(next.text, UNITS) => true,
            Some(next) => ends_oddly(rest, last) && next.player.is_none(),
            None => ends_oddly(rest, last) && !self.lead().is_empty() && matches!(last.gap, Gap::Tab | Gap::Bar),
        }
    }
}
