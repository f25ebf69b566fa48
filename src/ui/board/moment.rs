//! What the board says of the cards at one instant, at rest or part-way through a step.

use std::ops::Range;
use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use super::choreography::Choreography;
use crate::game::{Book, Card, Pile, Player};
use crate::ui::state::Scene;

#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Still(&'a Scene),
    Moving(&'a Choreography, Duration),
}

/// A card, and how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub card: Card,
    pub look: Look,
    /// The pile whose colour it wears.
    pub colour: Pile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Plain,
    /// The played card or its match.
    Pair,
    /// Taken from between the pair.
    Caught,
    /// Between two piles.
    Held,
}

/// What a player's badge says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Next,
    Playing,
    Winner,
}

/// How much of its lane a pile takes up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub count: usize,
    /// The places from its first card to its last. A capture may leave gaps in them for a while.
    pub places: Range<usize>,
    /// The number of cards that those places were laid out for.
    pub room: usize,
}

impl Extent {
    fn packed(count: usize, room: usize) -> Self {
        Self { count, places: 0..count, room }
    }
}

impl Moment<'_> {
    pub fn book(self) -> Book {
        self.cards(Pile::Table).into_iter().map(Card::rank).collect()
    }

    pub fn extent(self, pile: Pile) -> Extent {
        let cards = self.cards(pile);
        let count = cards.len();
        let Self::Moving(Choreography { before, after, length, .. }, time) = self else {
            return Extent::packed(count, count);
        };
        if pile != Pile::Table || time >= *length {
            return Extent::packed(count, after.frame.position.cards(pile).len());
        }
        // Cards keep their places on the table until the step is over. A card that was not there has the next one.
        let table = &before.frame.position.table;
        let place = |card: &Card| table.iter().position(|other| other == card).unwrap_or(table.len());
        let places = cards.first().map_or(0, place)..cards.last().map_or(0, |card| place(card) + 1);
        Extent { count, places, room: table.len() }
    }

    pub fn role(self, player: Player) -> Option<Role> {
        let scene = match self {
            Self::Moving(Choreography { after, .. }, _) => {
                return after.turn.as_ref().filter(|turn| turn.player == player).map(|_| Role::Playing);
            }
            Self::Still(scene) => scene,
        };
        match scene.outcome.filter(|outcome| outcome.is_over()) {
            Some(outcome) => (outcome.winner() == Some(player)).then_some(Role::Winner),
            None if scene.frame.position.mover != player => None,
            None if scene.is_at_rest() => Some(Role::Next),
            None => Some(Role::Playing),
        }
    }

    /// The cards that `scene` has in a pile, each as it looks at this moment, wherever it is.
    pub fn shown(self, scene: &Scene, pile: Pile) -> Vec<Shown> {
        let capture = match self {
            Self::Still(scene) => scene.capture(),
            // A pair lights up when the played card lands.
            Self::Moving(Choreography { before, legs, .. }, time)
                if before.is_at_rest() && !legs.iter().any(|leg| leg.has_landed(time)) =>
            {
                None
            }
            Self::Moving(Choreography { after, .. }, _) => after.capture(),
        };
        let show = |card: Card| {
            let colour = self.last_pile(card).unwrap_or(pile);
            let look = match capture {
                Some(turn) if turn.pairs(card) => Look::Pair,
                Some(turn) if colour != Pile::Table && turn.captured.contains(&card) => Look::Caught,
                _ => Look::Plain,
            };
            Shown { card, look, colour }
        };
        scene.frame.position.cards(pile).into_iter().map(show).collect()
    }

    /// Where a travelling card lies, or lay last. None for a card that does not travel.
    fn last_pile(self, card: Card) -> Option<Pile> {
        let Self::Moving(choreography, time) = self else { return None };
        let mut legs = choreography.legs.iter().filter(|leg| leg.card == card);
        match legs.clone().find(|leg| !leg.has_landed(time)) {
            // A held card hovers over the table.
            Some(next) => next.from.or(Some(Pile::Table)),
            None => legs.next_back()?.to,
        }
    }

    /// A card in the air is in no pile.
    fn cards(self, pile: Pile) -> Vec<Card> {
        let (choreography, time) = match self {
            Self::Still(scene) => return scene.frame.position.cards(pile),
            Self::Moving(choreography, time) => (choreography, time),
        };
        let mut cards = choreography.before.frame.position.cards(pile);
        for leg in &choreography.legs {
            if leg.from == Some(pile) && leg.has_left(time) {
                cards.retain(|&card| card != leg.card);
            }
            if leg.to == Some(pile) && leg.has_landed(time) {
                cards.push(leg.card);
            }
        }
        cards
    }
}
