//! Groups the lists of a log into the piles that were printed at one time.

use enum_map::EnumMap;
use itertools::iproduct;

use crate::game::Pile::{self, A, B, Table};
use crate::grading::read::{Label, List};

/// The piles that were printed at one time.
pub(super) type Frame<'a> = EnumMap<Pile, Option<&'a [i32]>>;

/// One way to understand a log.
pub(super) struct Interpretation<'a> {
    pub frames: Vec<Frame<'a>>,
    /// Whether no list names its pile.
    pub is_guessed: bool,
}

#[derive(Clone, Copy)]
struct Sighting<'a> {
    pile: Pile,
    cards: &'a [i32],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hands {
    Both,
    /// Only the hand of the player who has just played.
    Mover,
}

/// The likelier interpretations come first.
pub(super) fn interpretations(log: &[List]) -> Vec<Interpretation<'_>> {
    let is_guessed = log.iter().all(|list| list.label.pile().is_none());
    let blanks: &[bool] = if is_guessed { &[false, true] } else { &[false] };
    let mut interpretations = Vec::new();
    for (order, &blanks_are_piles) in iproduct!(orders(log), blanks) {
        let sightings = sightings(log, order, blanks_are_piles);
        let tables = sightings.iter().filter(|sighting| sighting.pile == Table).count();
        let hands = sightings.len() - tables;
        let ways: &[Hands] = match tables {
            0 => &[Hands::Both, Hands::Mover],
            // A table for each hand, as against one for every two.
            _ if 4 * tables > 3 * hands => &[Hands::Mover],
            _ => &[Hands::Both],
        };
        interpretations
            .extend(ways.iter().map(|&hands| Interpretation { frames: frames(&sightings, hands), is_guessed }));
    }
    interpretations
}

/// The orders in which the piles that are not named may come round. In an empty one, those lists are no piles.
fn orders(log: &[List]) -> &'static [&'static [Pile]] {
    let often = |test: fn(&List) -> bool| log.iter().filter(|list| test(list)).count() > 1;
    let names_table = often(|list| list.label == Label::Table);
    let names_hands = often(|list| matches!(list.label, Label::Hand(Some(_))));
    match (names_hands, names_table) {
        (true, true) => &[&[]],
        (true, false) => &[&[], &[Table]],
        (false, true) => &[&[], &[A, B]],
        (false, false) => &[
            &[A, B, Table],
            &[Table, A, B],
            &[A, Table, B],
            &[A, B],
            &[Table],
            &[A, Table, B, Table],
            &[Table, A, Table, B],
        ],
    }
}

fn sightings<'a>(log: &'a [List], order: &[Pile], blanks_are_piles: bool) -> Vec<Sighting<'a>> {
    let mut order = order.iter().copied().cycle();
    let mut sightings = Vec::new();
    for list in log {
        if blanks_are_piles {
            sightings.extend(order.by_ref().take(list.blanks_above).map(|pile| Sighting { pile, cards: &[] }));
        }
        let pile = list.label.pile().or_else(|| order.next());
        sightings.extend(pile.map(|pile| Sighting { pile, cards: &list.cards }));
    }
    sightings
}

/// A frame ends where one of its piles comes again.
fn frames<'a>(sightings: &[Sighting<'a>], hands: Hands) -> Vec<Frame<'a>> {
    let mut frames: Vec<Frame<'a>> = Vec::new();
    for &Sighting { pile, cards } in sightings {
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
