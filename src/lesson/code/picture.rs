//! The listings' variables, as the shared view draws them.

use super::{Change, Listing, Memory};
use crate::game::{Deal, Rank};
use crate::lesson::picture::{Array, Location, Painter, Picture, Queues, Variable};

impl Memory {
    /// All that the listing for this deal has.
    pub fn whole_picture(&self, change: Change, deal: &Deal, is_ring: bool) -> Picture {
        let (size, queues) = if is_ring {
            (Listing::ring_slots(deal), Queues::Ring { lag: 0, is_drawn_round: true })
        } else {
            (i32::MAX as usize, Queues::Plain)
        };
        self.picture(&Array::ALL, change, size, queues, deal)
    }

    pub(in crate::lesson) fn picture(
        &self,
        arrays: &[Array],
        change: Change,
        queue_size: usize,
        queues: Queues,
        deal: &Deal,
    ) -> Picture {
        let ring = (queues != Queues::Plain).then_some(queue_size);
        let changed = match change {
            Change::Global(Location::Slot(array @ Array::Hand(_), index)) => {
                Some(Location::Slot(array, index % queue_size as i32))
            }
            Change::Global(location) => Some(location),
            _ => None,
        };
        let painter = Painter {
            read: &|location| self.read(location, ring),
            queue_size,
            queues,
            deal,
            changed: changed.as_slice(),
            wrong: &[],
        };
        Picture { variables: self.variables(change), rows: arrays.iter().map(|&array| painter.row(array)).collect() }
    }

    /// `ring` is the number of slots, if the queues are rings.
    fn read(&self, location: Location, ring: Option<usize>) -> Option<i32> {
        let wrapped = |index: usize| ring.map_or(index, |slots| index % slots) as i32;
        let rank = match location {
            Location::Head(player) => return Some(wrapped(self.queues[player].head)),
            Location::Tail(player) => return Some(wrapped(self.queues[player].tail)),
            Location::Top => return Some(self.top),
            Location::Slot(Array::Book, index) => {
                return Some(self.book.has(Rank::new(index.try_into().ok()?)?).into());
            }
            Location::Slot(Array::Stack, index) => self.stack.get(usize::try_from(index).ok()?).copied(),
            Location::Slot(Array::Hand(player), slot) => {
                let queue = &self.queues[player];
                let slot = usize::try_from(slot).ok()?;
                queue.get(ring.map_or(slot, |slots| queue.index_in_ring(slot, slots)))
            }
        };
        rank.map(|rank| rank.value().into())
    }

    fn variables(&self, change: Change) -> Vec<Variable> {
        let variable = |name: &str, value: Option<String>, is_changed| Variable {
            name: name.into(),
            value: value.unwrap_or("?".into()),
            is_changed,
        };
        let card =
            |name, rank: Option<Rank>, own| variable(name, rank.map(|rank| rank.value().to_string()), change == own);
        let queue = self.player.map(|player| format!("&{}", Array::Hand(player).name()));
        let mut variables = vec![variable("q", queue, change == Change::Q)];
        if self.output.is_empty() {
            variables.push(card("card", self.card, Change::Card));
            variables.push(card("taken", self.taken, Change::Taken));
            variables.push(card("x", self.x, Change::X));
        } else {
            variables.push(variable("i", self.index.map(|index| index.to_string()), false));
        }
        variables
    }
}
