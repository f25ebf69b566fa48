//! The one rule for text with words: two long runs of cards are the hands, whatever stands around them.
//!
//! The words only say which hand is A's. A card outside the hands that could belong to one raises a doubt.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::{Hand, Hands};
use super::order::Order;
use super::run::{Run, runs};
use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, last_line, lines, quote};
use super::{shapes, table};
use crate::game::{Both, Player};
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
    /// One hand under a player's name.
    Labelled(Player, Run<'a>),
    /// One hand, or two that nothing marks.
    Unmarked(Run<'a>, Option<Doubt>),
}

/// Stops at a sample's answer, if a whole deal stands above it.
pub(super) fn find(tokens: Tokens<'_>) -> Result<Found<'_>, DealError> {
    for end in answers(tokens) {
        match find_in(&tokens[..end]) {
            // With a hand still to come, `小胜：` is a name.
            Ok(Found::Labelled(..)) => {}
            Ok(Found::Unmarked(run, doubt)) if run.cards.len() < 2 || doubt.is_some() && run.is_introduced() => {}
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
    let long = all.iter().copied().filter(Run::is_long).collect_vec();
    let is_pair = |(first, second): &(Run<'_>, Run<'_>)| {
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
            Ok(Found::Unmarked(Run::new(tokens, start..tokens.len()), None))
        }
    }
}

fn two<'a>(first: Run<'a>, second: Run<'a>, all: &[Run<'a>]) -> Result<Found<'a>, DealError> {
    let between = &second.before[first.start() + first.cards.len()..];
    let mut order = Order::of_two(&first, between, &second)?;
    if !matches!(order, Order::Named(_)) {
        if let Some(deal) = whole_deal(first, second) {
            return one(deal, all);
        }
        // Two samples.
        if first.is_captioned() && (is_two_hands(&first) || shapes::is_parted(first.cards)) {
            return Err(DealError::third_hand(second.cards));
        }
        // `2 4 oo 1 5`.
        if first.before.is_empty() && second.after.is_empty() && first.line() == second.line() {
            return Err(DealError::not_a_card(None, first.cards.len(), &quote(between)));
        }
        if !are_both_hands(&first, &second) {
            order = Order::Unclear;
        }
    }
    let hands = [Hand::listed(first.cards)?, Hand::listed(second.cards)?];
    let doubt = match further_line(&hands) {
        // Hands that stand beside their labels take one line each.
        Some(line) if lines(first.cards).len() == 1 && !second.lead().is_empty() => return Err(DealError::stray(line)),
        Some(line) => Some(Doubt::Continued { line: line[0].line }),
        None => first.loose_end().or(second.loose_end()).or(stray(&[first, second], all)),
    };
    Ok(Found::Two(order.apply(Hands { both: Both(hands), doubt })))
}

fn one<'a>(run: Run<'a>, all: &[Run<'a>]) -> Result<Found<'a>, DealError> {
    let label = run.label();
    let order = Order::of_pair(&run);
    let hands = match label {
        Some(_) => None,
        None if order.is_some() && shapes::is_parted(run.cards) => Some(shapes::unmarked(run.cards)?),
        None => shapes::marked(run.cards)?,
    };
    if let Some(hands) = hands {
        let hands = order.unwrap_or(Order::AsWritten).apply(hands);
        return Ok(Found::Two(hands.doubting(run.loose_end()).doubting(stray(&[run], all))));
    }
    // With nothing to mark two hands, any other card might be one of them.
    let doubt = match all.iter().find(|other| other.start() != run.start() && other.may_be_cards()) {
        Some(other) if other.line() < run.line() && other.next().is_some() => Some(Doubt::skipped(other.cards)),
        Some(other) => return Err(DealError::stray(other.cards)),
        None => run.loose_end(),
    };
    if let Some(player) = label {
        return Ok(Found::Labelled(player, run));
    }
    // `小明：2 4 1 3` may be one hand.
    let is_classic = run.cards.len() == shapes::CLASSIC_CARDS && !run.is_introduced();
    let is_named = !run.lead().is_empty() && !run.is_captioned() && !shapes::is_parted(run.cards) && !is_classic;
    Ok(Found::Unmarked(run, doubt.or(is_named.then(|| Doubt::skipped(run.lead())))))
}

/// The run that holds both hands by itself, if the other is too small to be its partner.
fn whole_deal<'a>(first: Run<'a>, second: Run<'a>) -> Option<Run<'a>> {
    let has_two_lists = |run: &Run<'_>| run.cards.iter().any(|card| card.group != run.cards[0].group);
    let is_taller =
        |run: &Run<'_>, other: &Run<'_>| run.cards[0].group == 0 && lines(run.cards).len() > lines(other.cards).len();
    if is_two_hands(&first) && (has_two_lists(&first) || is_taller(&first, &second)) {
        return Some(first);
    }
    (is_two_hands(&second) && is_taller(&second, &first) && !first.is_introduced()).then_some(second)
}

fn is_two_hands(run: &Run<'_>) -> bool {
    run.label().is_none() && matches!(shapes::marked(run.cards), Ok(Some(_)))
}

/// Not if the second is said to be an answer, or if numbers may be their names: `Team 1 2 4`, `Team 2 3 1`.
fn are_both_hands(first: &Run<'_>, second: &Run<'_>) -> bool {
    let both_listed = ends_in_sign(first.before) && ends_in_sign(second.before);
    let starts = [first, second].map(|run| run.cards[0].text);
    let is_numbered = matches!(starts, ["1", "2"] | ["2", "1"]) && first.cards[0].gap <= Gap::Space;
    let is_answer = second.heading().iter().any(|word| word.mentions(ANSWERS));
    let have_numbers = is_numbered && quote(first.lead()) == quote(second.lead());
    if is_answer { both_listed && !first.is_captioned() } else { both_listed || !have_numbers }
}

/// The first line by which the second hand is longer than the first. Brackets and columns need no such check.
fn further_line<'h>([first, second]: &'h [Hand<'_>; 2]) -> Option<Tokens<'h>> {
    let rows = lines(&first.cards).len();
    let is_column = rows > 1 && rows == first.cards.len();
    lines(&second.cards).get(rows).copied().filter(|line| line[0].group == 0 && !is_column)
}

/// The first run outside the hands that could belong to them.
fn stray(hands: &[Run<'_>], all: &[Run<'_>]) -> Option<Doubt> {
    let is_labelled = hands[0].label().is_some();
    let could_belong = |run: &&Run<'_>| {
        let next_hand = hands.iter().find(|hand| hand.start() > run.start());
        // `A: 3` over `2 4 1`, or `int[3]{2, 4, 1}`.
        let is_length = next_hand.is_some_and(|hand| run.cards[0].number() == Some(last_line(hand.cards).len()))
            && run.next().is_none_or(|next| next.gap == Gap::Bracket);
        // `Team 1 [2, 4]`.
        let is_name = !run.is_introduced() && run.next().is_some_and(|next| next.group > run.cards[0].group);
        let is_above = run.line() < hands[0].line();
        let is_in_title = (is_above || is_labelled && run.start() < hands[0].start()) && !run.fills_line();
        // `小明：2412` is more than a title.
        let is_listed = run.is_introduced() && !run.is_captioned() && (!is_above || run.next().is_none());
        run.is_long() || run.may_be_cards() && !is_length && !is_name && (!is_in_title || is_listed)
    };
    let mut others = all.iter().filter(|run| hands.iter().all(|hand| hand.start() != run.start()));
    others.find(could_belong).map(|run| Doubt::skipped(run.cards))
}
