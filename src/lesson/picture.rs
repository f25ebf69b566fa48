//! The program's memory as it is drawn, in Write and in Watch the code alike.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Deal, Pile, Player, Rank};

/// As in the listings. It has room to spare, since a right `play` may push a card onto a full table of 14.
pub(crate) const STACK_SIZE: usize = 20;

/// A row never wraps, so it has no more slots than fit across a phone, nor more digits in their indexes.
const MOST_SLOTS: usize = 15;
const MOST_DIGITS: usize = 36;
/// A short row goes on with free slots as far as this.
const FEWEST_SLOTS: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Array {
    Hand(Player),
    Stack,
    Book,
}

/// An `int` among the globals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Location {
    Slot(Array, i32),
    Head(Player),
    Tail(Player),
    Top,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub variables: Vec<Variable>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variable {
    pub name: String,
    pub value: String,
    pub is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub array: Array,
    /// Each with the index of the slot that it points at.
    pub pointers: Vec<(Variable, i32)>,
    /// None stands for slots that are left out.
    pub slots: Vec<Option<Slot>>,
    pub is_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub index: i32,
    pub value: Option<i32>,
    pub usage: Usage,
    pub is_changed: bool,
    pub is_wrong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Usage {
    Live,
    /// It is behind the `head` of a plain queue, which never comes back for it.
    Dead,
    Free,
    /// The array has no such slot.
    Outside,
}

/// How the hands' arrays are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Queues {
    Plain,
    /// `lag` is 1 in the textbooks' other kind of ring, whose `head` points just before the first card.
    Ring {
        lag: i32,
        is_drawn_round: bool,
    },
}

/// Draws rows from any source of the globals' values.
pub(crate) struct Painter<'a> {
    pub read: &'a dyn Fn(Location) -> Option<i32>,
    pub queue_size: usize,
    pub queues: Queues,
    pub deal: &'a Deal,
    pub changed: &'a [Location],
    pub wrong: &'a [Location],
}

impl Array {
    pub const ALL: [Self; 4] = [Self::Hand(Player::A), Self::Hand(Player::B), Self::Stack, Self::Book];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hand(Player::A) => "q1",
            Self::Hand(Player::B) => "q2",
            Self::Stack => "s",
            Self::Book => "book",
        }
    }

    pub fn length(self, queue_size: usize) -> usize {
        match self {
            Self::Hand(_) => queue_size,
            Self::Stack => STACK_SIZE,
            Self::Book => Rank::COUNT.into(),
        }
    }

    fn pointers(self) -> Vec<(&'static str, Location)> {
        match self {
            Self::Hand(player) => vec![("head", Location::Head(player)), ("tail", Location::Tail(player))],
            Self::Stack => vec![("top", Location::Top)],
            Self::Book => Vec::new(),
        }
    }
}

impl From<Pile> for Array {
    fn from(pile: Pile) -> Self {
        pile.owner().map_or(Self::Stack, Self::Hand)
    }
}

impl Location {
    pub fn array(self) -> Array {
        match self {
            Self::Slot(array, _) => array,
            Self::Head(player) | Self::Tail(player) => Array::Hand(player),
            Self::Top => Array::Stack,
        }
    }

    fn index_in(self, array: Array) -> Option<i32> {
        match self {
            Self::Slot(own, index) if own == array => Some(index),
            _ => None,
        }
    }
}

impl Painter<'_> {
    pub fn row(&self, array: Array) -> Row {
        let length = array.length(self.queue_size) as i32;
        let wraps = matches!((array, self.queues), (Array::Hand(_), Queues::Ring { .. }));
        let is_round =
            wraps && matches!(self.queues, Queues::Ring { is_drawn_round: true, .. }) && length <= MOST_SLOTS as i32;
        let pointer = |(name, location): (&str, Location)| {
            let value = self.value(location);
            let variable =
                Variable { name: name.into(), value: value.to_string(), is_changed: self.changed.contains(&location) };
            // A ring's pointers may count on, and be reduced only where they are used.
            (variable, if is_round || wraps && value > length { value.rem_euclid(length) } else { value })
        };
        let pointers = array.pointers().into_iter().map(pointer).collect_vec();
        let marked = self.changed.iter().chain(self.wrong).filter_map(|location| location.index_in(array));
        let foci = pointers.iter().map(|&(_, index)| index).chain(marked).collect_vec();
        let end = foci.iter().map(|focus| focus.saturating_add(2)).fold(FEWEST_SLOTS, i32::max).min(length);
        let usual = match array {
            Array::Book if self.deal.has_high_cards() => 0..length,
            Array::Book => 0..10,
            // An empty stack's `top` points here.
            Array::Stack => -1..end,
            Array::Hand(_) if wraps => 0..length,
            Array::Hand(_) => 0..end,
        };
        Row { array, pointers, slots: self.slots(array, usual, &foci), is_round }
    }

    fn value(&self, location: Location) -> i32 {
        (self.read)(location).unwrap_or(0)
    }

    /// The slots at the foci, and as many of the `usual` ones as fit: the nearest first, and cards before the rest.
    fn slots(&self, array: Array, usual: Range<i32>, foci: &[i32]) -> Vec<Option<Slot>> {
        let reach = MOST_SLOTS as i32;
        let around = |&focus: &i32| focus.saturating_sub(reach)..focus.saturating_add(reach);
        let near = foci.iter().chain([&usual.start]).flat_map(around).filter(|index| usual.contains(index));
        let mut indexes = near.chain(foci.iter().copied()).collect_vec();
        indexes.sort_unstable();
        indexes.dedup();
        let digits = indexes.iter().map(|index| index.to_string().len()).max().unwrap_or(1);
        let room = MOST_SLOTS.min(MOST_DIGITS / digits);
        let mut slots = indexes.into_iter().map(|index| self.slot(array, index)).collect_vec();
        let remoteness = |slot: &Slot| {
            let distance = foci.iter().map(|focus| focus.abs_diff(slot.index)).min().unwrap_or(0);
            if slot.usage == Usage::Live { distance } else { distance.saturating_mul(5) }
        };
        // The marks for what is left out take the room of a slot.
        let kept = if slots.len() > room { (room - 1).max(foci.len()) } else { room };
        while let Some(furthest) = slots.iter().map(remoteness).position_max().filter(|_| slots.len() > kept) {
            slots.remove(furthest);
        }
        let mut row = Vec::new();
        let mut next = usual.start;
        for slot in slots {
            if slot.index > next {
                row.push(None);
            }
            row.push(Some(slot));
            next = slot.index.saturating_add(1);
        }
        row
    }

    fn slot(&self, array: Array, index: i32) -> Slot {
        let location = Location::Slot(array, index);
        let usage = self.usage(array, index);
        // A global that was never written holds 0, which is drawn only where it counts.
        let counts = array == Array::Book || usage == Usage::Live;
        let value = (self.read)(location).or(counts.then_some(0));
        Slot {
            index,
            value: value.filter(|_| usage != Usage::Outside),
            usage,
            is_changed: self.changed.contains(&location),
            is_wrong: self.wrong.contains(&location),
        }
    }

    fn usage(&self, array: Array, index: i32) -> Usage {
        let length = array.length(self.queue_size) as i32;
        let is_live = match (array, self.queues) {
            _ if !(0..length).contains(&index) => return Usage::Outside,
            (Array::Book, _) => self.value(Location::Slot(array, index)) != 0,
            (Array::Stack, _) => index <= self.value(Location::Top),
            (Array::Hand(player), Queues::Plain) if index < self.value(Location::Head(player)) => return Usage::Dead,
            (Array::Hand(player), Queues::Plain) => index < self.value(Location::Tail(player)),
            (Array::Hand(player), Queues::Ring { lag, .. }) => {
                let from_head = |index: i32| index.wrapping_sub(self.value(Location::Head(player))).rem_euclid(length);
                // A learner's ring may go round before the array ends.
                let is_used = (self.read)(Location::Slot(array, index)).is_some();
                is_used && from_head(index - lag) < from_head(self.value(Location::Tail(player)))
            }
        };
        if is_live { Usage::Live } else { Usage::Free }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn any_index() -> impl Strategy<Value = i32> {
        prop_oneof![-3..40, 900..1100, any::<i32>()]
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_row_fits_a_phone_and_shows_its_pointers_and_the_changed_slot(head in any_index(), tail in any_index(), changed in 0..1000) {
            let array = Array::Hand(Player::A);
            let read = |location| Some(match location { Location::Head(_) => head, Location::Tail(_) => tail, _ => 7 });
            let marks = [Location::Slot(array, changed)];
            let row = Painter { read: &read, queue_size: 1000, queues: Queues::Plain, deal: &Deal::textbook(), changed: &marks, wrong: &[] }.row(array);
            let indexes = row.slots.iter().flatten().map(|slot| slot.index).collect_vec();
            prop_assert!([head, tail, changed].iter().all(|index| indexes.contains(index)));
            prop_assert!(indexes.len() <= MOST_SLOTS && indexes.iter().join("").len() <= MOST_DIGITS);
            for pair in row.slots.windows(2) {
                if let [Some(one), Some(next)] = pair {
                    prop_assert_eq!(one.index + 1, next.index);
                }
            }
        }
    }
}
