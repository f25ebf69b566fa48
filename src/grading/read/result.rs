//! Parts the result from the log above it, and chooses the hand and the table among its lists.

use itertools::Itertools;

use super::Caveats;
use super::announcement::Announcement;
use super::label::Label;
use super::list::{List, repeats_a_pile};
use crate::game::{Both, Player};
use crate::notation::{Answer, Claim, ClaimedOutcome};

/// Takes out and returns the lists that were printed as the game went.
pub(super) fn take_log(lists: &mut Vec<List>, announcement: Option<Announcement>) -> Vec<List> {
    let end = match announcement {
        Some(announcement) => lists.partition_point(|list| list.at <= announcement.at),
        None => end_of_named(lists),
    };
    let above = &lists[..end];
    let unnamed = above.iter().filter(|list| list.label.pile().is_none() && !list.cards.is_empty());
    let is_long = unnamed.filter(|list| !is_stray(list)).count() > 3;
    // A program may crash in its second turn.
    let is_first_turn = announcement.is_none()
        && matches!(above, [a, b, table] if a.cards.len() > 1 && b.cards.len() > 1 && table.cards.len() == 1);
    if repeats_a_pile(above) || is_long || is_first_turn { lists.drain(..end).collect() } else { Vec::new() }
}

/// Below a log that names all its lists, those without a name are the answer.
fn end_of_named(lists: &[List]) -> usize {
    let (named, below) = lists.split_at(lists.iter().take_while(|list| !list.label.is_loose()).count());
    if repeats_a_pile(named) && below.iter().all(|list| list.label.is_loose()) { named.len() } else { lists.len() }
}

/// The result that these lists give, and what they leave in doubt.
pub(super) fn claim(lists: Vec<List>, announcement: Option<Announcement>, form: Answer) -> (Claim, Caveats) {
    let mut lists = without_counts(&lists).unwrap_or(lists);
    let strays = drop_strays(&mut lists);
    let said = announcement.and_then(|announcement| announcement.said);
    // `hand: 1 6 5` may stand above the announcement and `table: 3 4` below it. Otherwise what is below is the result.
    let below =
        &lists[lists.partition_point(|list| announcement.is_some_and(|announcement| list.at <= announcement.at))..];
    let lower = Piles::of(below, said).claim(said);
    let is_whole = |claim: &Claim| claim.hand.is_some() && claim.table.is_some();
    let (claim, mut caveats) = match &lists[..] {
        [only] if announcement.is_none() && only.label.is_loose() => (contest_answer(only, form), Caveats::default()),
        _ if is_whole(&lower.0) => lower,
        _ => Piles::of(&lists, said).claim(said),
    };
    caveats.has_unread |=
        strays > 1 && !is_whole(&claim) || claim.is_empty() && lists.iter().any(|list| list.cards.len() > 1);
    let has_cards_in_hand = claim.hand.as_ref().is_some_and(|hand| !hand.is_empty());
    let claim = match said {
        // The piles of a game that was broken off are no result.
        Some(ClaimedOutcome::NeverEnds) => Claim { said, ..Claim::default() },
        Some(ClaimedOutcome::NoWinner) if has_cards_in_hand => Claim { said, ..Claim::default() },
        // Nor is a word such as `stack` with nothing after it.
        None if claim.said.is_none() && claim.card.is_none() && claim.cards().is_empty() => Claim::default(),
        _ => claim,
    };
    (claim, caveats)
}

/// One number under unknown words is seldom a pile: `CPU 3`.
fn is_stray(list: &List) -> bool {
    list.label == Label::Unknown && (list.cards.len() == 1 || list.packed)
}

/// Such as `book[]`.
fn is_flags(list: &List) -> bool {
    list.label.is_loose() && list.cards.len() > 8 && list.cards.iter().all(|card| matches!(card, 0 | 1))
}

/// The hand and the table, if each stands under a line with its length.
fn without_counts(lists: &[List]) -> Option<Vec<List>> {
    // A count of 11 may have been taken for two packed cards.
    let counts = |count: &List, list: &List| {
        let is_one_word = count.packed || count.cards.len() == 1;
        count.label == Label::Bare && is_one_word && count.cards.iter().join("") == list.cards.len().to_string()
    };
    match lists {
        [n, hand, m, table] if counts(n, hand) && counts(m, table) => Some(vec![hand.clone(), table.clone()]),
        [n, hand, zero] if counts(n, hand) && zero.cards == [0] => {
            Some(vec![hand.clone(), List { cards: Vec::new(), ..zero.clone() }])
        }
        _ => None,
    }
}

/// Returns how many there were.
fn drop_strays(lists: &mut Vec<List>) -> usize {
    lists.retain(|list| !is_flags(list));
    let all = lists.len();
    // `card 1: 5` over `card 2: 3` and so on may be any pile, or two.
    if lists.len() > 2 && lists.iter().all(is_stray) {
        lists.clear();
    }
    while let [above @ .., last] = &lists[..] {
        // The second of two lists in unknown words is the table however short it is.
        let is_second = matches!(above, [first] if first.label == Label::Unknown);
        if above.is_empty() || !is_stray(last) || is_second {
            break;
        }
        lists.pop();
    }
    all - lists.len()
}

/// A contest's answer, which names no winner.
fn contest_answer(list: &List, form: Answer) -> Claim {
    let nothing = Claim::default();
    let is_lanqiao = form == Answer::Lanqiao;
    let is_contest = is_lanqiao || form == Answer::Huawei;
    match list.cards[..] {
        _ if list.label == Label::Unknown && !is_contest => nothing,
        [-1] => Claim { said: Some(ClaimedOutcome::NoWinner), ..nothing },
        [card] if form == Answer::Huawei => Claim { card: Some(card), ..nothing },
        [_, ..] if list.packed || is_lanqiao => Claim { hand: Some(list.cards.clone()), ..nothing },
        _ => nothing,
    }
}

#[derive(Default)]
struct Piles {
    hands: Both<Option<Vec<i32>>>,
    /// A hand whose owner is not named.
    hand: Option<Vec<i32>>,
    table: Option<Vec<i32>>,
    /// Whether a list with no label was taken for a pile.
    has_unlabelled: bool,
    /// Whether some cards are in no pile.
    has_unread: bool,
}

impl Piles {
    fn of(lists: &[List], said: Option<ClaimedOutcome>) -> Self {
        let lists = joined(lists);
        let labelled = |label| only(lists.iter().filter(|list| list.label == label));
        let mut piles = Self {
            hands: Both::from_fn(|player| labelled(Label::Hand(Some(player)))),
            hand: labelled(Label::Hand(None)),
            table: labelled(Label::Table),
            ..Self::default()
        };
        let has_table = lists.iter().any(|list| list.label == Label::Table);
        let has_hand = lists.iter().any(|list| matches!(list.label, Label::Hand(_)) && !list.cards.is_empty());
        let loose = lists.iter().filter(|list| list.label.is_loose());
        let loose = loose.filter(|list| !is_repeated(list, &lists)).map(|list| list.cards.clone()).collect_vec();
        match (has_hand, has_table, &loose[..]) {
            (true, false, [table]) => piles.table = Some(table.clone()),
            (false, true, [hand]) => piles.hand = Some(hand.clone()),
            // One list after a draw, as in `draw` over `3 4`, is no hand.
            (false, false, [hand]) if said != Some(ClaimedOutcome::NoWinner) => piles.hand = Some(hand.clone()),
            (false, false, [hand, table]) if !hand.is_empty() => {
                piles.hand = Some(hand.clone());
                piles.table = Some(table.clone());
            }
            (false, _, [a, b]) => piles.hands = Both([a, b].map(|hand| Some(hand.clone()))),
            // Three lone cards may as well be one pile, printed a card to a line.
            (false, false, [a, b, table]) if loose.iter().any(|cards| cards.len() != 1) => {
                piles.hands = Both([a, b].map(|hand| Some(hand.clone())));
                piles.table = Some(table.clone());
            }
            _ => piles.has_unread = loose.iter().any(|cards| !cards.is_empty()),
        }
        piles.has_unlabelled = !loose.is_empty() && !piles.has_unread;
        // Two lists under one label that differ.
        piles.has_unread |=
            lists.iter().any(|list| !list.label.is_loose() && !list.cards.is_empty() && labelled(list.label).is_none());
        piles
    }

    fn claim(self, said: Option<ClaimedOutcome>) -> (Claim, Caveats) {
        let held = |player: Player| self.hands[player].clone().filter(|hand| !hand.is_empty());
        let is_out = |player: Player| self.hands[player].as_ref().is_some_and(Vec::is_empty);
        let unnamed = self.hand.clone().filter(|hand| !hand.is_empty());
        let has_cards = |player| held(player).is_some() || self.hands[player].is_none() && unnamed.is_some();
        let survivor = Player::BOTH.into_iter().find(|&player| is_out(player.other()) && has_cards(player));
        let said = said.or(survivor.map(ClaimedOutcome::Wins));
        let winner = if let Some(ClaimedOutcome::Wins(player)) = said { Some(player) } else { None };
        // Only the loser's being empty says nothing of the winner's hand.
        let is_empty = self.hand.is_some() || winner.map_or(Player::BOTH.into_iter().all(is_out), is_out);
        // The winner is the one said to win, whoever's hand is named.
        let sole = Player::BOTH.into_iter().filter_map(held).exactly_one().ok();
        let hand = winner.and_then(held).or(unnamed).or(sole).or(is_empty.then(Vec::new));
        let loser_has_cards = winner.is_some_and(|winner| held(winner.other()).is_some());
        let has_other_hand = Player::BOTH
            .into_iter()
            .filter_map(held)
            .chain(self.hand.clone())
            .any(|cards| !cards.is_empty() && Some(&cards) != hand.as_ref());
        let caveats = Caveats {
            has_unread: self.has_unread || has_other_hand && (self.has_unlabelled || !loser_has_cards),
            has_unlabelled: self.has_unlabelled,
            loser_has_cards: loser_has_cards && !self.has_unlabelled,
            ..Caveats::default()
        };
        (Claim { said, hand, table: self.table, card: None }, caveats)
    }
}

/// Whether a list without a name is the hand once more. It is not if it could be a wrong table below the hand.
fn is_repeated(list: &List, lists: &[List]) -> bool {
    let is_hand = |other: &List| matches!(other.label, Label::Hand(_)) && other.at > list.at;
    lists.iter().any(|other| other.cards == list.cards && (is_hand(other) || list.packed && !other.packed))
}

/// A hand runs on over the bare lines between it and a labelled table.
fn joined(lists: &[List]) -> Vec<List> {
    let table = lists.iter().rposition(|list| list.label == Label::Table).unwrap_or(0);
    let mut joined: Vec<List> = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        let runs_on = index < table && list.label == Label::Bare;
        match joined.last_mut() {
            Some(hand) if runs_on && matches!(hand.label, Label::Hand(_)) && !hand.cards.is_empty() => {
                hand.cards.extend(&list.cards);
            }
            _ => joined.push(list.clone()),
        }
    }
    joined
}

/// The cards under one label. A heading with none yields to a list with some, and two that differ are neither.
fn only<'a>(lists: impl Iterator<Item = &'a List>) -> Option<Vec<i32>> {
    let (headings, stated): (Vec<_>, Vec<_>) = lists.partition(|list| list.cards.is_empty() && !list.is_called_empty);
    let candidates = if stated.is_empty() { headings } else { stated };
    candidates.into_iter().map(|list| &list.cards).all_equal_value().ok().cloned()
}
