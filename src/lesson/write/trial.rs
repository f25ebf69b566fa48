//! Makes a game's calls on the machine, and judges each by the cards that it leaves.

use super::Step;
use super::calls::{Call, Grain, Script};
use super::games::games;
use crate::game::{Pile, Player};
use crate::keyed::Keyed;
use crate::lesson::machine::{Fault, Machine, Program};
use crate::lesson::picture::{Array, Location};

pub(super) enum Failure {
    Stopped(Fault),
    Wrong {
        /// Set if it is the wrong card.
        returned: Option<i32>,
        piles: Vec<Pile>,
    },
}

/// One game under way.
pub(super) struct Trial<'a> {
    pub step: Step,
    pub machine: Machine<'a>,
}

/// The first game that goes wrong, and the index of the call at which it does.
pub(super) fn first_failure(program: &Program, step: Step, grain: Grain) -> Option<(Script, usize)> {
    games(step).into_iter().find_map(|deal| {
        let script = Script::new(deal, grain);
        let mut trial = Trial::new(program, step);
        let index = script.calls.iter().position(|call| trial.make(call).is_err())?;
        Some((script, index))
    })
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, step: Step) -> Self {
        Self { step, machine: Machine::new(program) }
    }

    /// After these calls, which are known to come out right.
    pub fn after(program: &'a Program, step: Step, calls: &[Call]) -> Self {
        let mut trial = Self::new(program, step);
        for call in calls {
            let _ = trial.make(call);
        }
        trial
    }

    pub fn make(&mut self, call: &Call) -> Result<(), Failure> {
        let mut arguments = vec![self.machine.memory.pointer_to(call.pile.into())];
        arguments.extend(call.takes_card().then_some(call.card));
        let value =
            self.machine.call(call.function.key(), &arguments, call.returns_card()).map_err(Failure::Stopped)?;
        // Our `play` would keep the flag.
        if call.pile == Pile::Table {
            self.machine.memory.write(Location::Slot(Array::Book, call.card), call.takes_card().into());
        }
        let returned = (call.returns_card() && value != call.card).then_some(value);
        let piles: Vec<Pile> = Pile::all().filter(|&pile| !self.holds(pile, &call.after[pile])).collect();
        if returned.is_none() && piles.is_empty() { Ok(()) } else { Err(Failure::Wrong { returned, piles }) }
    }

    pub fn value(&self, location: Location) -> i32 {
        self.machine.memory.read(location).unwrap_or(0)
    }

    /// Whose ring a pile is, if it is one. That step writes both ends of the queue, so its cards may lie anywhere. It is
    /// judged only by what `dequeue` returns and by what `is_empty` would say.
    pub fn ring_of(&self, pile: Pile) -> Option<Player> {
        pile.owner().filter(|_| self.step == Step::Ring)
    }

    fn holds(&self, pile: Pile, cards: &[i32]) -> bool {
        match self.ring_of(pile) {
            Some(player) => {
                cards.is_empty() == (self.value(Location::Head(player)) == self.value(Location::Tail(player)))
            }
            None => self.cards(pile).is_some_and(|found| found == cards),
        }
    }

    /// None if the pile's pointers mark no part of its array.
    pub fn cards(&self, pile: Pile) -> Option<Vec<i32>> {
        let (start, end) = match pile.owner() {
            Some(player) => (self.value(Location::Head(player)), self.value(Location::Tail(player))),
            None => (0, self.value(Location::Top).saturating_add(1)),
        };
        let array = Array::from(pile);
        let is_inside = 0 <= start && start <= end && end as usize <= array.length(self.step.queue_size());
        is_inside.then(|| (start..end).map(|index| self.value(Location::Slot(array, index))).collect())
    }
}
