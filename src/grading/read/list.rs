//! Cuts the tokens into lists of cards, each with its label.

use itertools::Itertools;

use super::cards::{self, Pack};
use super::label::{Heading, Label};
use super::token::Token;

/// Cards that were printed together, and what was said of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct List {
    pub label: Label,
    pub cards: Vec<i32>,
    /// Whether words say that it is empty, as against a label with nothing after it.
    pub(super) is_called_empty: bool,
    /// Whether it was one word, such as `1652341`.
    pub(super) packed: bool,
    pub(super) line: usize,
    /// Where it ends among the tokens.
    pub(super) at: usize,
}

/// Whether some named pile comes twice, as it does in a log and not in a result.
pub(super) fn repeats_a_pile(lists: &[List]) -> bool {
    // `A is empty` may stand beside `A: []`.
    let mut named = lists.iter().filter(|list| !list.cards.is_empty()).filter_map(|list| list.label.pile());
    !named.all_unique()
}

/// Every list but the moves, the counts and other variables.
pub(super) fn all(tokens: &[Token<'_>], pack: &Pack) -> Vec<List> {
    let mut cutter = Cutter::default();
    for line in tokens.split_inclusive(|token| *token == Token::Line) {
        cutter.read_line(line);
    }
    cutter.end_heading();
    let mut drafts = cutter.drafts;
    drafts.retain(|draft| draft.list.label != Label::Aside);
    let beside_spaces = drafts.iter().rev().take(2).any(|draft| draft.words.len() > 1);
    drafts.into_iter().map(|draft| draft.finish(pack, beside_spaces)).collect()
}

/// A list whose words are not yet cards.
struct Draft<'a> {
    list: List,
    words: Vec<&'a str>,
    /// Whether its cards have come one by one under a label: a line each, or `[3][4]`.
    is_piecemeal: bool,
}

impl Draft<'_> {
    fn finish(self, pack: &Pack, beside_spaces: bool) -> List {
        let unpacked = if let [word] = self.words[..] { pack.unpack(word, beside_spaces) } else { None };
        let packed = unpacked.is_some();
        let cards = unpacked.unwrap_or_else(|| self.words.iter().map(|word| cards::value(word)).collect());
        List { cards, packed, ..self.list }
    }
}

#[derive(Default)]
struct Cutter<'a> {
    drafts: Vec<Draft<'a>>,
    heading: Heading,
    clause: Vec<Token<'a>>,
    words: Vec<&'a str>,
    line: usize,
    /// Whether the heading began on an earlier line.
    is_carried: bool,
    follows_blank: bool,
    at: usize,
}

impl<'a> Cutter<'a> {
    fn read_line(&mut self, line: &[Token<'a>]) {
        self.is_carried = true;
        if is_remark(line) {
            self.end_heading();
        }
        let mut previous = Token::Line;
        let numbering = numbering(line);
        self.at += numbering;
        for &token in &line[numbering..] {
            self.read(token, previous);
            previous = token;
            self.at += 1;
        }
        self.follows_blank = line.len() == 1;
        self.line += 1;
    }

    fn read(&mut self, token: Token<'a>, previous: Token<'a>) {
        let goes_on = matches!(token, Token::Card(_) | Token::Comma);
        if !goes_on && !self.words.is_empty() {
            self.end_list(token == Token::Close);
        }
        match token {
            Token::Card(word) => {
                self.end_clause(false);
                self.words.push(word);
            }
            Token::Close if previous == Token::Open => {
                self.end_clause(false);
                self.end_list(true);
            }
            Token::Open | Token::Close => {}
            Token::Colon => self.end_clause(true),
            Token::Comma | Token::Stop | Token::Line => {
                self.drop_trailing_label(token == Token::Line);
                self.end_clause(false);
                let ends_line = token == Token::Line && !self.heading.outlasts_line();
                if ends_line || self.heading.is_closed() {
                    self.end_heading();
                }
            }
            Token::Win | Token::Winner | Token::Lose | Token::End(_) => self.read_verdict(token),
            // In `A: 5 cards B: 0 cards` a size goes with the name before it.
            Token::Amount | Token::Nothing if previous == Token::Colon => {
                self.clause.push(token);
                self.end_clause(false);
            }
            _ => self.clause.push(token),
        }
    }

    /// In `wins with 1 6, 3 4 on the table`, the words follow their cards, and nothing says where those begin.
    /// Nor do the words of `3 4 are on the table` label the next line.
    fn drop_trailing_label(&mut self, ends_line: bool) {
        let follows = |draft: &mut Draft<'_>| draft.list.line == self.line && draft.list.label.is_loose();
        let is_alone = |draft: &Draft<'_>| draft.list.line == self.line && draft.list.label == Label::Bare;
        if ends_line && self.drafts.last().is_some_and(is_alone)
            || self.clause == [Token::Text, Token::Table] && self.drafts.pop_if(follows).is_some()
        {
            self.clause.clear();
        }
    }

    /// The words of an announcement are no label, but may follow one: `A has no cards B wins`.
    fn read_verdict(&mut self, token: Token<'a>) {
        if let Some(nothing) = self.clause.iter().position(|each| *each == Token::Nothing) {
            self.clause.truncate(nothing + 1);
            self.end_clause(false);
        }
        let name = self.clause.iter().copied().rfind(|each| matches!(each, Token::Name(_)));
        self.clause.clear();
        self.end_heading();
        // The hand in `A loses, hand:` is A's, and `loser's hand:` is not the one that is judged.
        if token == Token::Lose {
            self.clause.push(name.unwrap_or(Token::Move));
        }
    }

    fn end_clause(&mut self, colon: bool) {
        if self.clause.is_empty() {
            return;
        }
        let next = Heading::of(&self.clause, colon);
        // A number on a later line, as in `table:` over `round 7`, does not count this pile.
        let is_counted = !self.is_carried && self.clause.contains(&Token::Amount);
        let emptied = if !self.is_carried && next.is_aside() && !self.heading.is_closed() {
            // `A: plays 3` and `table: size=2` leave no pile empty.
            self.heading = next;
            None
        } else {
            self.heading.extend(next, is_counted)
        };
        self.is_carried &= !next.names_pile();
        self.clause.clear();
        self.push_empty(emptied);
    }

    fn end_heading(&mut self) {
        let emptied = std::mem::take(&mut self.heading).empty_pile();
        self.push_empty(emptied);
    }

    fn push_empty(&mut self, heading: Option<Heading>) {
        if let Some(heading) = heading {
            self.push(heading.label(0), Vec::new()).is_called_empty = heading.is_closed();
        }
    }

    fn end_list(&mut self, is_bracketed: bool) {
        let words = std::mem::take(&mut self.words);
        let label = std::mem::take(&mut self.heading).label(words.len());
        let is_lone = label == Label::Bare && words.len() == 1 && !self.follows_blank;
        // `table: [3]` over `[4]` is two lists.
        let is_near = |line: usize| line == self.line || line + 1 == self.line && !is_bracketed;
        match self.drafts.last_mut() {
            Some(draft) if is_lone && draft.is_piecemeal && is_near(draft.list.line) => {
                draft.words.extend(words);
                draft.list.line = self.line;
            }
            _ => _ = self.push(label, words),
        }
    }

    fn push(&mut self, label: Label, words: Vec<&'a str>) -> &mut List {
        self.follows_blank = false;
        let list = List { label, line: self.line, at: self.at, ..List::default() };
        let shares_line = self.drafts.last().is_some_and(|draft| draft.list.line == self.line);
        let is_piecemeal = words.len() == 1 && !shares_line && !matches!(label, Label::Bare | Label::Aside);
        self.drafts.push(Draft { list, words, is_piecemeal });
        &mut self.drafts.last_mut().expect("it was just added").list
    }
}

/// Unknown words with one number, such as `CPU 3`, do not continue the label above them.
fn is_remark(line: &[Token<'_>]) -> bool {
    let cards = line.iter().filter(|token| matches!(token, Token::Card(_))).count();
    line.contains(&Token::Text) && cards == 1 && !line.contains(&Token::Hand)
}

/// How many tokens the line's own number takes: `7 A: 1 2`, `7. [1, 2]`, `[7] A: 1 2`.
fn numbering(line: &[Token<'_>]) -> usize {
    use Token::*;
    let length = match line {
        [Open, Card(_), Close, Name(_), ..] => 3,
        [Card(_), Stop | Close | Comma, ..] => 2,
        [Card(_), ..] => 1,
        _ => 0,
    };
    if matches!(line[length..], [Name(_) | Hand | Table, ..] | [Open, Card(_) | Close, ..]) { length } else { 0 }
}
