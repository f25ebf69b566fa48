//! Reads what a learner's program printed, however it was worded. It never guesses: what it cannot tell, it asks for.

mod error;
mod heading;
mod remark;
mod scan;
mod token;
mod winner;

use super::{Claim, numbers};
use crate::game::{Player, Preset, Rules};
use crate::notation::{Faces, MAX_TEXT, TypedDeal, plain};
pub(crate) use error::OutputError;
use heading::{Heading, Label};
use token::Token;
use winner::Said;

/// Cards that were printed together, and what was said of them.
struct List {
    label: Label,
    cards: Vec<i32>,
    /// Whether it was one word, such as `1652341`.
    packed: bool,
    /// Its place among the tokens.
    at: usize,
}

/// What was understood of a program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// The result. It is empty if there is none, or if it cannot be read without a guess.
    pub claim: Claim,
    /// A deal that the output echoes, if that is not the one on the board.
    pub other_deal: Option<crate::game::Deal>,
    /// Whether the text went on beyond the size limit.
    pub cut: bool,
}

impl Output {
    /// `dealt` tells echoed input from results, and `A` the ace from A the player.
    pub fn read(text: &str, dealt: &TypedDeal, rules: Rules) -> Self {
        let text = plain(text).to_ascii_lowercase();
        let tokens = scan::tokens(&text, dealt.faces != Faces::Numbers);
        let claim = remark::ends(&tokens).into_iter().find_map(|end| Claim::of(&tokens[..end], dealt, rules).ok());
        Self { claim: claim.unwrap_or_default(), other_deal: None, cut: text.len() > MAX_TEXT }
    }
}

impl Claim {
    fn of(tokens: &[Token<'_>], dealt: &TypedDeal, rules: Rules) -> Result<Self, OutputError> {
        let mut lists = lists(tokens, dealt);
        let said = winner::find(tokens)?;
        drop_echo(&mut lists, dealt, said.map_or(usize::MAX, |(_, at)| at));

        let Some((said, at)) = said else {
            return match &lists[..] {
                [only] if only.label != Label::Table => bare(only, rules),
                _ => Err(OutputError::NoWinner),
            };
        };
        // Whatever follows the verdict is the result. Earlier lists may be a log of the game.
        let after = lists.iter().position(|list| list.at > at).unwrap_or(0);
        let winner = match said {
            Said::Wins(player) => Some(player),
            Said::Draw => None,
            Said::NeverEnds => return Ok(Self { said: Some(super::Said::NeverEnds), ..Self::default() }),
            Said::Undecided => return Ok(Self { said: Some(super::Said::NoWinner), ..Self::default() }),
        };
        let Piles { mut hand, mut table } = piles(&lists[after..], winner)?;
        // `hand: 1 6 5` may stand above the verdict and `table: 3 4` below it.
        if hand.is_none() || table.is_none() {
            let earlier = piles(&lists[..after], winner).unwrap_or_default();
            hand = hand.or(earlier.hand);
            table = table.or(earlier.table);
        }
        Ok(Self { said: Some(winner.map_or(super::Said::NoWinner, super::Said::Wins)), hand, table, card: None })
    }
}

/// A contest's answer, which names no winner.
fn bare(list: &List, rules: Rules) -> Result<Claim, OutputError> {
    match list.cards[..] {
        [-1] => Ok(Claim { said: Some(super::Said::NoWinner), ..Claim::default() }),
        [card] if rules != Preset::Lanqiao.rules() => Ok(Claim { card: Some(card), ..Claim::default() }),
        [_, ..] if list.packed || rules == Preset::Lanqiao.rules() => {
            Ok(Claim { hand: Some(list.cards.clone()), ..Claim::default() })
        }
        _ => Err(OutputError::NoWinner),
    }
}

fn lists(tokens: &[Token<'_>], dealt: &TypedDeal) -> Vec<List> {
    let mut lists = Vec::new();
    let mut words = Vec::new();
    let mut heading = Heading::default();
    let mut opened = false;
    for (at, &token) in tokens.iter().chain([&Token::Line]).enumerate() {
        if let Token::Card(word) = token {
            words.push(word);
            continue;
        }
        if token == Token::Comma {
            continue;
        }
        // `table: none`.
        let said_empty = token == Token::Nothing && heading.label != Label::None;
        // `[]`.
        let empty_brackets = token == Token::Close && opened;
        if !words.is_empty() || said_empty || empty_brackets || heading.is_left_blank(tokens, at) {
            let (cards, packed) = cards(&words, dealt);
            lists.push(List { label: heading.owner(), cards, packed, at });
            words.clear();
            heading = Heading::default();
        }
        opened = token == Token::Open;
        heading.note(tokens, at);
    }
    lists.retain(|list| list.label != Label::Aside);
    lists
}

/// A list's words as numbers. A lone word may be several cards printed with nothing between them.
fn cards(words: &[&str], dealt: &TypedDeal) -> (Vec<i32>, bool) {
    let value = |word: &str| numbers::read(word).unwrap_or(i32::MAX);
    // `12` is 1 then 2 where no queen was dealt.
    let two_cards = |word: &str| word.len() == 2 && Faces::read(word).is_some() && !dealt.deal.has_high_cards();
    let [mut rest] = *words else { return (words.iter().map(|word| value(word)).collect(), false) };
    if !Faces::is_packed(rest) && !two_cards(rest) {
        return (vec![value(rest)], false);
    }
    let mut cards = Vec::new();
    let tens = dealt.deal.holds(10) && !dealt.deal.holds(0);
    while !rest.is_empty() {
        let (card, after) = rest.split_at(if tens && rest.starts_with("10") { 2 } else { 1 });
        cards.push(value(card));
        rest = after;
    }
    (cards, true)
}

/// Drops the deal itself, where a console or the program has shown it again before the verdict.
fn drop_echo(lists: &mut Vec<List>, dealt: &TypedDeal, verdict_at: usize) {
    let deal = numbers::dealt(&dealt.deal);
    let (a, b) = deal.split_at(dealt.deal.hand(Player::A).len());
    // Lengths may stand above the hands, so the echo starts at one of the first few lists.
    let mut echo = None;
    for first in 0..lists.len().min(2) {
        let mut cards: Vec<i32> = Vec::new();
        for (index, list) in lists.iter().enumerate().skip(first).take_while(|(_, list)| list.at <= verdict_at) {
            cards.extend(&list.cards);
            if cards.len() >= deal.len() {
                echo = echo.or((cards == deal).then_some(index));
                break;
            }
        }
    }
    // Without a verdict, a last list is the answer even if it looks like the deal.
    let keep = usize::from(verdict_at == usize::MAX);
    // One hand as it was dealt, such as `2 4 1 2 5 6`, with no label and before the verdict.
    let echoes_a_hand =
        |list: &List| list.at <= verdict_at && list.label == Label::None && (list.cards == a || list.cards == b);
    match echo.filter(|last| last + keep < lists.len()) {
        Some(last) => drop(lists.drain(..=last)),
        None if lists.len() > 2 => lists.retain(|list| !echoes_a_hand(list)),
        None => {}
    }
}

#[derive(Default)]
struct Piles {
    hand: Option<Vec<i32>>,
    table: Option<Vec<i32>>,
}

/// The winner's hand and the table. Unlabelled lists are the hand, then the table.
fn piles(lists: &[List], winner: Option<Player>) -> Result<Piles, OutputError> {
    let has_table = lists.iter().any(|list| list.label == Label::Table);
    let mut merged: Vec<(Label, Vec<i32>)> = Vec::new();
    let mut loose = Vec::new();
    for list in lists {
        match (list.label, merged.last_mut()) {
            // A labelled list runs on over the lines below it, unless the one below must be the table.
            (Label::None, Some((_, cards))) if has_table => cards.extend(&list.cards),
            (Label::None, _) => loose.push(list.cards.clone()),
            (label, _) => merged.push((label, list.cards.clone())),
        }
    }
    // The winner is the one said to win, whoever's hand is named.
    let hand = last(&merged, |label, cards| label == Label::Hand(winner) && !cards.is_empty())
        .or_else(|| last(&merged, |label, cards| matches!(label, Label::Hand(_)) && !cards.is_empty()));
    let empty_hand = last(&merged, |label, _| matches!(label, Label::Hand(_)));
    let mut loose = loose.into_iter();
    // One unlabelled list after a draw, as in `draw` over `3 4`, is no hand.
    let first_is_hand = winner.is_some() || loose.len() > 1;
    let hand = hand.or_else(|| loose.next().filter(|_| first_is_hand)).or(empty_hand);
    let table = last(&merged, |label, _| label == Label::Table).or_else(|| loose.next());
    if loose.next().is_some() { Err(OutputError::TooManyLists) } else { Ok(Piles { hand, table }) }
}

/// The cards of the last list that passes `test`.
fn last(lists: &[(Label, Vec<i32>)], test: impl Fn(Label, &[i32]) -> bool) -> Option<Vec<i32>> {
    lists.iter().rev().find(|(label, cards)| test(*label, cards)).map(|(_, cards)| cards.clone())
}
