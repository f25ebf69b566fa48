//! A run of cards with no word among them, and what its neighbours say about it.

use std::ops::Range;

use itertools::Itertools;

use super::scan::{COURT_CARDS, HANDS};
use super::shapes;
use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, last_line};
use super::words::{CAPTIONS, NUMBERED};
use crate::game::Player;
use crate::notation::lexicon::Words;

pub(super) const HOLDS: Words = &["是", "为", "有", "is", "has", "have", "holds", "gets"];

/// A text in three parts.
#[derive(Clone, Copy)]
pub(super) struct CardRun<'a> {
    pub before: Tokens<'a>,
    pub cards: Tokens<'a>,
    pub after: Tokens<'a>,
}

/// Cards run on over lines and brackets. A lone one among words is a run of its own, unless it heads a column.
pub(super) fn runs(tokens: Tokens<'_>) -> Vec<CardRun<'_>> {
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
    places.into_iter().map(|place| CardRun::new(tokens, place)).collect()
}

fn count_cards(tokens: Tokens<'_>) -> usize {
    tokens.iter().filter(|token| token.holds_cards()).count()
}

impl<'a> CardRun<'a> {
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
        if self.cards.first().is_none_or(|card| card.gap == Gap::Line) { &[] } else { self.heading() }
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

    /// Whether words lead up to it that may be one player's name: `小明：2 4 1 3`.
    pub fn may_be_one_hand(&self) -> bool {
        let is_classic = self.cards.len() == shapes::CLASSIC_CARDS && !self.is_introduced();
        !self.lead().is_empty() && !self.is_captioned() && !shapes::is_parted(self.cards) && !is_classic
    }
}
