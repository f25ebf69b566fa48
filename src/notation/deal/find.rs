//! Finds the hands in a text with words.
//!
//! The text ends at a sample's answer. A table with headings is read by its columns. Otherwise two runs of several
//! cards are the hands, and if there is only one, it holds both. A single card or a packed word counts as such a run only
//! if it is introduced as the other hand is. `order` says which hand is A's, and `leftovers` whether the rest can be ignored.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::{Hand, Hands};
use super::order::HandOrder;
use super::run::{CardRun, runs};
use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, last_line, lines, quote};
use super::{leftovers, shapes, table};
use crate::game::Both;
use crate::notation::lexicon::Words;

#[rustfmt::skip]
const ANSWERS: Words = &[
    "输出", "答", "结果", "返回", "解释", "预期", "期望", "胜", "赢", "输了", "平局", "output", "outputs", "answer", "ans",
    "result", "return", "returns", "expected", "explanation", "win", "wins", "won", "winner", "loses", "draw",
];
/// Each costs a search of the whole text, so only a few are tried.
const MOST_ANSWERS: usize = 4;

/// What a text holds.
pub(super) enum Found<'a> {
    Two(Hands<'a>),
    /// One hand, or two that nothing marks.
    One(CardRun<'a>, Option<Doubt>),
}

/// Stops at a sample's answer, if a whole deal stands above it.
pub(super) fn find(tokens: Tokens<'_>) -> Result<Found<'_>, DealError> {
    for end in answers(tokens) {
        match find_in(&tokens[..end]) {
            // With a hand still to come, `小胜：` is a name.
            Ok(Found::One(run, _))
                if run.cards.len() < 2 || run.label().is_some() || run.may_be_one_hand() && run.is_introduced() => {}
            found => return found,
        }
    }
    find_in(tokens)
}

/// The places below the first cards where a caption for an answer starts, or a line that says who wins.
fn answers(tokens: Tokens<'_>) -> impl Iterator<Item = usize> {
    let first = runs(tokens).into_iter().find(|run| run.is_long() || run.is_introduced() || run.next().is_none());
    let below = first.map_or(tokens.len(), |run| run.start())..tokens.len();
    below.filter(|&index| tokens[index].mentions(ANSWERS)).take(MOST_ANSWERS).filter_map(|index| {
        let line = last_line(&tokens[..=index]);
        let is_caption = tokens.get(index + 1).is_some_and(|next| next.kind == Kind::Sign);
        let follows_list = runs(line).iter().any(|run| run.is_long() || run.start() == 0 || is_caption);
        if follows_list { is_caption.then_some(index) } else { Some(index + 1 - line.len()) }
    })
}

fn find_in(tokens: Tokens<'_>) -> Result<Found<'_>, DealError> {
    if let Some(hands) = table::columns(tokens)? {
        return Ok(Found::Two(hands));
    }
    let all = runs(tokens);
    let long = all.iter().copied().filter(CardRun::is_long).collect_vec();
    let is_pair = |(first, second): &(CardRun<'_>, CardRun<'_>)| {
        first.pairs_with(second) && (long.is_empty() || first.is_long() || second.is_long())
    };
    let pairs = all.iter().copied().tuple_windows().filter(is_pair).collect_vec();
    match (&long[..], &pairs[..], &all[..]) {
        (&[first, second], ..) => two(first, second, &all),
        ([_, _, third, ..], ..) => match long.iter().filter(|run| run.label().is_some()).collect_tuple() {
            Some((&first, &second)) => two(first, second, &all),
            None => Err(DealError::third_hand(third.cards)),
        },
        (&[run], ..) if is_two_hands(&run) => one(run, &all),
        (_, &[(first, second)], _) => two(first, second, &all),
        (&[run], ..) | (.., &[run]) => one(run, &all),
        // Nothing is a hand. Whatever follows a label is taken for one, so that its first fault is named.
        _ => {
            let label = tokens.iter().take_while(|token| token.is_prose()).positions(Token::is_label);
            let start = label.last().map_or(0, |last| last + 1);
            Ok(Found::One(CardRun::new(tokens, start..tokens.len()), None))
        }
    }
}

fn two<'a>(first: CardRun<'a>, second: CardRun<'a>, all: &[CardRun<'a>]) -> Result<Found<'a>, DealError> {
    let between = &second.before[first.start() + first.cards.len()..];
    let mut order = HandOrder::of_two(&first, between, &second)?;
    if !matches!(order, HandOrder::Named(_)) {
        // With no names, a run that is a deal by itself is the likely reading, and the other is left over.
        if let Some(deal) = [first, second].into_iter().find(is_deal_by_itself) {
            return one(deal, all);
        }
        if !are_both_hands(&first, &second) {
            order = HandOrder::Unclear;
        }
    }
    let hands = [Hand::listed(first.cards)?, Hand::listed(second.cards)?];
    let doubt = match further_line(&hands) {
        // Hands that stand beside their labels take one line each.
        Some(line) if lines(first.cards).len() == 1 && !second.lead().is_empty() => return Err(DealError::stray(line)),
        Some(line) => Some(Doubt::Continued { line: line[0].line }),
        None => leftovers::beside_two(&first, between, &second).or(leftovers::cards(&[first, second], all)),
    };
    Ok(Found::Two(order.apply(Hands { both: Both(hands), doubt })))
}

fn one<'a>(run: CardRun<'a>, all: &[CardRun<'a>]) -> Result<Found<'a>, DealError> {
    let order = HandOrder::of_one(&run);
    let hands = match run.label() {
        Some(_) => None,
        None if order.is_some() && shapes::is_parted(run.cards) => Some(shapes::unmarked(run.cards)?),
        None => shapes::marked(run.cards)?,
    };
    if let Some(hands) = hands {
        let hands = order.unwrap_or(HandOrder::AsWritten).apply(hands);
        return Ok(Found::Two(hands.doubting(leftovers::beside_one(&run)).doubting(leftovers::cards(&[run], all))));
    }
    // With nothing to mark two hands, any other card might be one of them.
    let doubt = match all.iter().find(|other| other.start() != run.start() && other.may_be_cards()) {
        Some(other) if other.line() < run.line() && other.next().is_some() => Some(Doubt::skipped(other.cards)),
        Some(other) => return Err(DealError::stray(other.cards)),
        None => leftovers::beside_one(&run),
    };
    Ok(Found::One(run, doubt))
}

fn is_two_hands(run: &CardRun<'_>) -> bool {
    run.label().is_none() && matches!(shapes::marked(run.cards), Ok(Some(_)))
}

/// Not one list in brackets that takes two lines, nor a hand under its length.
fn is_deal_by_itself(run: &CardRun<'_>) -> bool {
    let is_one_list = run.cards.iter().all(|card| card.group > 0 && card.group == run.cards[0].group);
    is_two_hands(run) && !is_one_list && lines(run.cards)[0].len() > 1
}

/// Not if one is called an input or an answer, or if numbers may be their names: `Team 1 2 4`, `Team 2 3 1`.
fn are_both_hands(first: &CardRun<'_>, second: &CardRun<'_>) -> bool {
    let both_listed = ends_in_sign(first.before) && ends_in_sign(second.before);
    let is_answer = second.heading().iter().any(|word| word.mentions(ANSWERS));
    let starts = [first, second].map(|run| run.cards[0].text);
    let is_numbered = matches!(starts, ["1", "2"] | ["2", "1"]) && first.cards[0].gap <= Gap::Space;
    let have_numbers = is_numbered && quote(first.lead()) == quote(second.lead());
    let is_sample = first.is_captioned() && (is_answer || shapes::is_parted(first.cards));
    !is_sample && (both_listed || !is_answer && !have_numbers)
}

/// The first line by which the second hand is longer than the first. Brackets and columns need no such check.
fn further_line<'h>([first, second]: &'h [Hand<'_>; 2]) -> Option<Tokens<'h>> {
    let rows = lines(&first.cards).len();
    let is_column = rows > 1 && rows == first.cards.len();
    lines(&second.cards).get(rows).copied().filter(|line| line[0].group == 0 && !is_column)
}
