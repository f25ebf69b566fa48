//! Works out, from two scenes, what moves where and when. It knows no pixels, so it is tested natively.

use std::rc::Rc;
use std::time::Duration;

use super::spot::Spot;
use crate::game::{Card, Pile, Turn};
use crate::ui::state::{Motion, Pace, Scene};

/// Where a card is, from one time to the next. Between two stops it waits, slides along its pile, or flies to another.
pub struct CardMove {
    pub card: Card,
    pub stops: Vec<(Duration, Spot)>,
}

impl CardMove {
    /// The stop that the card has last been at, and the one that it is at or bound for.
    pub fn stretch_at(&self, time: Duration) -> (Spot, Spot) {
        let passed = self.stops.iter().filter(|&&(at, _)| at <= time).count();
        let spot = |index: usize| self.stops[index.min(self.stops.len() - 1)].1;
        (spot(passed.saturating_sub(1)), spot(passed))
    }
}

/// Always told in the game's own direction. A step back is the same, run in reverse.
pub struct AnimationPlan {
    pub before: Rc<Scene>,
    pub after: Rc<Scene>,
    pub moves: Vec<CardMove>,
    pub length: Duration,
    pub backward: bool,
}

impl AnimationPlan {
    /// None unless `new` is one step from `old`.
    pub fn between(old: &Rc<Scene>, new: &Rc<Scene>) -> Option<Self> {
        if new.motion == Motion::Jump || new.cursor == old.cursor || new.cursor.turn.abs_diff(old.cursor.turn) > 1 {
            return None;
        }
        let backward = new.cursor < old.cursor;
        let (before, after) = if backward { (new, old) } else { (old, new) };
        let capture = after.capture().filter(|_| before.is_at_rest() && after.is_at_rest());
        let origins = Spot::all_in(&before.frame);
        let card_move = |(card, to): (Card, Spot)| {
            // A card that comes out of the fold of a long hand is simply there.
            let from = origins.iter().find(|(other, _)| *other == card).map_or(to, |&(_, spot)| spot);
            let stops = match capture {
                Some(turn) => stops_in_capture(card, from, to, turn, &before.frame.position.table),
                None => vec![(Duration::ZERO, from), (Pace::FLIGHT, to)],
            };
            CardMove { card, stops }
        };
        let moves = Spot::all_in(&after.frame).into_iter().map(card_move).collect();
        Some(Self {
            before: Rc::clone(before),
            after: Rc::clone(after),
            moves,
            length: Pace::travel(capture),
            backward,
        })
    }

    /// How many stops, and points halfway through a flight to one, have been passed.
    /// What the board says changes only when this does.
    pub fn events_by(&self, time: Duration) -> usize {
        let stops = self.moves.iter().flat_map(|card_move| &card_move.stops);
        stops.map(|&(at, _)| usize::from(at <= time) + usize::from(at <= time + Pace::FLIGHT / 2)).sum()
    }
}

/// The played card lands, the run waits to be hooked, and its cards leave one at a time. `table` is as it was before.
fn stops_in_capture(card: Card, from: Spot, to: Spot, turn: &Turn, table: &[Card]) -> Vec<(Duration, Spot)> {
    let played_on_top = (card == turn.card).then_some(table.len());
    let Some(index) = played_on_top.or(table.iter().position(|&other| other == card)) else {
        return vec![(Duration::ZERO, from), (Pace::FLIGHT, to)];
    };
    let waiting = Spot::In { pile: Pile::Table, index, count: table.len() + 1 };
    // What stays on the table settles while the last card flies.
    let order = turn.captured.iter().position(|&taken| taken == card).unwrap_or(turn.captured.len() - 1);
    let departure = Pace::departure(order);
    vec![(Duration::ZERO, from), (Pace::FLIGHT, waiting), (departure, waiting), (departure + Pace::FLIGHT, to)]
}
