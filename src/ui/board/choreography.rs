//! Works out, from two scenes, what moves where and when. It knows no pixels, so it is tested natively.

use std::rc::Rc;
use std::time::Duration;

use crate::game::{Card, Pile, Turn};
use crate::keyed::Keyed;
use crate::ui::state::{Motion, Pace, Scene};

/// A place on the board, in the earlier scene of the game or in the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Before(Card),
    /// The table's first empty cell, in the earlier scene.
    Landing,
    After(Card),
}

/// Where a card is drawn, from one time to the next.
#[derive(Debug, PartialEq, Eq)]
pub struct Route {
    pub card: Card,
    pub stops: Vec<(Duration, Spot)>,
}

/// One flight of a card. A card that is held between two piles is in neither.
pub struct Leg {
    pub card: Card,
    pub from: Option<Pile>,
    pub to: Option<Pile>,
    pub start: Duration,
}

impl Leg {
    /// A flight eases in and out, so for this long at each end the card still looks at home.
    const EASING: Duration = Duration::from_millis(80);

    pub fn has_left(&self, time: Duration) -> bool {
        self.start + Self::EASING <= time
    }

    pub fn has_landed(&self, time: Duration) -> bool {
        self.start + Pace::FLIGHT - Self::EASING <= time
    }
}

/// Always told in the game's own direction. A step back is the same, run in reverse.
pub struct Choreography {
    pub before: Rc<Scene>,
    pub after: Rc<Scene>,
    pub routes: Vec<Route>,
    /// Those that end in one pile are in the order of their landing.
    pub legs: Vec<Leg>,
    pub length: Duration,
    pub backward: bool,
}

impl Choreography {
    /// None unless `new` is one step from `old`.
    pub fn between(old: &Rc<Scene>, new: &Rc<Scene>) -> Option<Self> {
        if new.motion == Motion::Jump || new.cursor == old.cursor || new.cursor.turn.abs_diff(old.cursor.turn) > 1 {
            return None;
        }
        let backward = new.cursor < old.cursor;
        let (before, after) = if backward { (new, old) } else { (old, new) };
        let capture = after.capture().filter(|_| before.is_at_rest() && after.is_at_rest());
        let mut choreography = Self {
            before: Rc::clone(before),
            after: Rc::clone(after),
            routes: Vec::new(),
            legs: Vec::new(),
            length: Pace::travel(capture),
            backward,
        };
        for pile in Pile::all() {
            for card in after.frame.position.cards(pile) {
                choreography.add(card, Some(pile), capture);
            }
        }
        if let Some(card) = after.frame.held {
            choreography.add(card, None, capture);
        }
        Some(choreography)
    }

    /// How many departures and landings there have been. The board's labels change when this does.
    pub fn events_by(&self, time: Duration) -> usize {
        self.legs.iter().map(|leg| usize::from(leg.has_left(time)) + usize::from(leg.has_landed(time))).sum()
    }

    fn add(&mut self, card: Card, to: Option<Pile>, capture: Option<&Turn>) {
        let Some(turn) = capture else {
            let from = self.before.frame.position.pile_of(card);
            if from != to {
                self.legs.push(Leg { card, from, to, start: Duration::ZERO });
            }
            return self.slide(card, Duration::ZERO);
        };
        match turn.captured.iter().position(|&taken| taken == card) {
            Some(index) => self.capture(card, turn, Pace::departure(index)),
            // The mover's queue closes up at once; all else waits until the capture is done.
            None if to == Some(turn.player.into()) => self.slide(card, Duration::ZERO),
            None => self.slide(card, self.length - Pace::FLIGHT),
        }
    }

    fn capture(&mut self, card: Card, turn: &Turn, departure: Duration) {
        let hand = Some(turn.player.into());
        let table = Some(Pile::Table);
        if card == turn.card {
            self.legs.push(Leg { card, from: hand, to: table, start: Duration::ZERO });
        }
        self.legs.push(Leg { card, from: table, to: hand, start: departure });
        let on_table = if card == turn.card { Spot::Landing } else { Spot::Before(card) };
        let stops = vec![
            (Duration::ZERO, Spot::Before(card)),
            (Pace::FLIGHT, on_table),
            (departure, on_table),
            (departure + Pace::FLIGHT, Spot::After(card)),
        ];
        self.routes.push(Route { card, stops });
    }

    fn slide(&mut self, card: Card, start: Duration) {
        let stops = vec![(start, Spot::Before(card)), (start + Pace::FLIGHT, Spot::After(card))];
        self.routes.push(Route { card, stops });
    }
}
