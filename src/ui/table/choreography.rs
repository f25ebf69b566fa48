//! Works out, from two scenes, what moves where and when. It knows no pixels, so it is tested natively.

use std::time::Duration;

use crate::game::{Card, Pile, Turn};
use crate::keyed::Keyed;
use crate::ui::state::{Look, Motion, Pace, Scene};

/// Anything on the board that can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Card(Card),
    /// The dashed outline where a pile's next card will land.
    Slot(Pile),
    /// What stands for the middle of a long hand.
    Fold(Pile),
    FirstMark(Pile),
    LastMark(Pile),
}

impl Piece {
    /// Its element's `data-id`.
    pub fn id(self) -> String {
        match self {
            Self::Card(card) => card.id().to_string(),
            Self::Slot(pile) => format!("slot-{}", pile.key()),
            Self::Fold(pile) => format!("fold-{}", pile.key()),
            Self::FirstMark(pile) => format!("first-{}", pile.key()),
            Self::LastMark(pile) => format!("last-{}", pile.key()),
        }
    }
}

/// Where some piece stands, in the earlier scene of the game or in the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Before(Piece),
    After(Piece),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Route {
    pub piece: Piece,
    pub stops: Vec<(Duration, Spot)>,
}

/// A card that is plain until some time.
pub struct Light {
    pub card: Card,
    pub at: Duration,
    pub look: Look,
}

/// Always told in the game's own direction. A step back is the same, run in reverse.
pub struct Choreography {
    pub routes: Vec<Route>,
    pub lights: Vec<Light>,
    pub length: Duration,
    pub backward: bool,
}

impl Choreography {
    /// None unless `new` is one step from `old`.
    pub fn between(old: &Scene, new: &Scene) -> Option<Self> {
        if new.motion == Motion::Jump || new.cursor == old.cursor || new.cursor.turn.abs_diff(old.cursor.turn) > 1 {
            return None;
        }
        let backward = new.cursor < old.cursor;
        let (before, after) = if backward { (new, old) } else { (old, new) };
        let capture = after.capture().filter(|_| before.is_at_rest() && after.is_at_rest());
        let mut choreography = Self { routes: Vec::new(), lights: Vec::new(), length: Pace::travel(capture), backward };
        for pile in Pile::all() {
            for card in after.frame.position.cards(pile) {
                choreography.add_card(card, pile, capture);
            }
            for piece in [Piece::Slot(pile), Piece::Fold(pile), Piece::FirstMark(pile), Piece::LastMark(pile)] {
                choreography.slide(piece, choreography.length - Pace::FLIGHT);
            }
        }
        if let Some(card) = after.frame.held {
            choreography.slide(Piece::Card(card), Duration::ZERO);
        }
        Some(choreography)
    }

    fn add_card(&mut self, card: Card, pile: Pile, capture: Option<&Turn>) {
        let piece = Piece::Card(card);
        let Some(turn) = capture else { return self.slide(piece, Duration::ZERO) };
        let departure = turn.captured.iter().position(|&taken| taken == card).map(Pace::departure);
        match departure {
            Some(time) => {
                let on_table = Spot::Before(if card == turn.card { Piece::Slot(Pile::Table) } else { piece });
                let stops = vec![
                    (Duration::ZERO, Spot::Before(piece)),
                    (Pace::FLIGHT, on_table),
                    (time, on_table),
                    (time + Pace::FLIGHT, Spot::After(piece)),
                ];
                self.routes.push(Route { piece, stops });
            }
            // The mover's queue closes up at once; all else waits until the capture is done.
            None if pile == turn.player.into() => self.slide(piece, Duration::ZERO),
            None => self.slide(piece, self.length - Pace::FLIGHT),
        }
        if turn.pairs(card) {
            self.lights.push(Light { card, at: Pace::FLIGHT, look: Look::Pair });
        } else if let Some(at) = departure {
            self.lights.push(Light { card, at, look: Look::Caught });
        }
    }

    fn slide(&mut self, piece: Piece, start: Duration) {
        let stops = vec![(start, Spot::Before(piece)), (start + Pace::FLIGHT, Spot::After(piece))];
        self.routes.push(Route { piece, stops });
    }
}
