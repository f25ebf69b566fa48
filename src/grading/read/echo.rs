//! Takes the deal off the front of an output, where a console or the program has shown it.

use super::label::Label;
use super::list::List;
use crate::game::{Deal, Player};
use crate::notation::numbers;

/// Removes the echo, and returns its deal if that is not `deal`. `verdict_at` is where the last announcement stands.
pub(super) fn remove(lists: &mut Vec<List>, deal: &Deal, verdict_at: Option<usize>) -> Option<Deal> {
    let above = lists.partition_point(|list| verdict_at.is_none_or(|at| list.at <= at));
    // Without an announcement, a last list is the answer even if it looks like the deal.
    let room = if verdict_at.is_some() { above } else { above.saturating_sub(1) };
    let own = length_of_own(&lists[..room], deal);
    let other = if own == 0 { other_deal(lists, room, deal) } else { None };
    let mut length = other.as_ref().map_or(own, |(_, length)| *length);
    if length > 0 {
        // The typed input may be followed by the program's own view of it, and by an empty table.
        length += length_of_own(&lists[length..room], other.as_ref().map_or(deal, |(other, _)| other));
        length += lists[length..room].iter().take(1).filter(|list| is_empty_table(list)).count();
    }
    lists.drain(..length);
    lists.retain(|list| list.label != Label::Input);
    other.map(|(deal, _)| deal)
}

fn is_empty_table(list: &List) -> bool {
    list.cards.is_empty() && !matches!(list.label, Label::Hand(_))
}

/// How many of the first lists it takes to get past the deal, or 0 if they do not show it.
fn length_of_own(lists: &[List], deal: &Deal) -> usize {
    let dealt = numbers::dealt(deal);
    let size_of_a = deal.hand(Player::A).len();
    let sizes = [size_of_a, dealt.len() - size_of_a].map(|size| size as i32);
    let mut left = &dealt[..];
    for (index, list) in lists.iter().enumerate() {
        let is_size = matches!(list.cards[..], [size] | [size, _] if sizes.contains(&size));
        // A size may equal the first card, as in `6` over `6 1 2 3 4 5`.
        let is_hand_next =
            lists.get(index + 1).is_some_and(|next| next.cards.len() > 2 && left.starts_with(&next.cards));
        match left.strip_prefix(&list.cards[..]) {
            Some(_) if is_size && is_hand_next => {}
            // The first turn, printed as table, A, B, has the deal's cards in order but cuts a hand in two.
            Some(_) if list.cards.len() > 1 && ![dealt.len(), dealt.len() - size_of_a].contains(&left.len()) => {
                return 0;
            }
            Some(rest) => left = rest,
            None if is_size && list.label.pile().is_none() => {}
            None => return 0,
        }
        if left.is_empty() {
            // `A=… B=… T=2` on one line is a turn in which no hand lost its card.
            let is_turn = lists.get(index + 1).is_some_and(|next| next.line == list.line && !next.cards.is_empty());
            return if is_turn { 0 } else { index + 1 };
        }
    }
    0
}

/// A deal that the first of the lists show, and how many lists it takes. Only the first `room` may be part of it.
fn other_deal(lists: &[List], room: usize, deal: &Deal) -> Option<(Deal, usize)> {
    let values = |cards: &[i32]| cards.iter().map(|&card| u8::try_from(card).ok()).collect::<Option<Vec<_>>>();
    let other = |a: &[i32], b: &[i32]| Deal::from_values(&values(a)?, &values(b)?).filter(|other| other != deal);
    // Both hands typed on one line, above a result of two lists.
    if let [both] = &lists[..room]
        && matches!(both.label, Label::Bare | Label::Input)
        && both.cards.len() == deal.size()
        && lists.len() > 2
    {
        let (a, b) = both.cards.split_at(deal.hand(Player::A).len());
        return Some((other(a, b)?, 1));
    }
    // A size may stand above the hands.
    let start = lists.iter().take(1).filter(|list| list.cards.len() == 1 && list.label.pile().is_none()).count();
    let [a, b, ..] = lists[..room].get(start..)? else { return None };
    let length = start + 2;
    let below = &lists[length..];
    let are_hands = [a, b].iter().all(|list| list.label != Label::Table && list.cards.len() > 1);
    let is_even = a.cards.len() == b.cards.len();
    let is_asked_for = a.label == Label::Input && (b.label == Label::Input || is_even && !below.is_empty());
    let stands_above_result = room == length && below.iter().filter(|list| !list.cards.is_empty()).count() > 1;
    // Later in a game some cards are on the table.
    let is_whole = a.cards.len() + b.cards.len() >= deal.size() && below.len() > 1;
    let opens_game =
        is_whole && below[0].line > b.line && (below[0].label != Label::Table || below[0].cards.is_empty());
    if !are_hands || !(is_asked_for || is_even && (stands_above_result || opens_game)) {
        return None;
    }
    Some((other(&a.cards, &b.cards)?, length))
}
