//! Groups the labelled lists of a log into the piles that were printed at one time.

use enum_map::EnumMap;

use crate::game::Pile::{self, A, B, Table};
use crate::grading::read::List;

/// The piles that were printed at one time.
pub(super) type Frame<'a> = EnumMap<Pile, Option<&'a [i32]>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hands {
    Both,
    /// Only the hand of the player who has just played.
    Mover,
}

/// The ways in which the log may be grouped, the likelier first.
pub(super) fn groupings(log: &[List]) -> Vec<Vec<Frame<'_>>> {
    let piles = || log.iter().filter_map(|list| list.label.pile());
    let tables = piles().filter(|&pile| pile == Table).count();
    let hands = piles().count() - tables;
    let ways: &[Hands] = match tables {
        0 => &[Hands::Both, Hands::Mover],
        // A table for each hand, as against one for every two.
        _ if 4 * tables > 3 * hands => &[Hands::Mover],
        _ => &[Hands::Both],
    };
    ways.iter().map(|&hands| frames(log, hands)).collect()
}

/// A frame ends where one of its piles comes again.
fn frames(log: &[List], hands: Hands) -> Vec<Frame<'_>> {
    let mut frames: Vec<Frame<'_>> = Vec::new();
    for (pile, cards) in log.iter().filter_map(|list| Some((list.label.pile()?, &list.cards[..]))) {
        let has_room = |frame: &Frame<'_>| match (pile, hands) {
            (A | B, Hands::Mover) => frame[A].is_none() && frame[B].is_none(),
            _ => frame[pile].is_none(),
        };
        match frames.last_mut() {
            Some(frame) if has_room(frame) => frame[pile] = Some(cards),
            _ => frames.push(Frame::from_fn(|each| (each == pile).then_some(cards))),
        }
    }
    frames
}
