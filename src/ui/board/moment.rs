//! What the board says of the cards and the cats at one instant, at rest or part-way through a step.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use super::plan::AnimationPlan;
use super::spot::{Spot, folded};
use crate::game::{Book, Card, Outcome, Pile, Player, Turn};
use crate::ui::state::{Pace, Scene};

/// Where a card is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    At(Spot),
    /// Between two spots, and closer to this one.
    Flying {
        near: Spot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Light {
    /// The played card or its match.
    Pair,
    /// The rest of the run.
    Caught,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Dozing,
    Keen,
    Glad,
    Crowned,
    Sad,
}

/// How far a step has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The played card has not landed, so nobody knows yet whether it captures.
    Playing,
    Landed,
    Still,
}

pub struct Moment<'a> {
    /// The later scene of a step.
    scene: &'a Scene,
    pub phase: Phase,
    cards: Vec<(Card, Whereabouts)>,
}

impl<'a> Moment<'a> {
    pub fn still(scene: &'a Scene) -> Self {
        let cards = Spot::all_in(&scene.frame).into_iter().map(|(card, spot)| (card, Whereabouts::At(spot)));
        Self { scene, phase: Phase::Still, cards: cards.collect() }
    }

    pub fn during(AnimationPlan { before, after, moves, .. }: &'a AnimationPlan, time: Duration) -> Self {
        let cards = moves.iter().map(|card_move| match card_move.stretch_at(time) {
            (from, to) if from.pile() == to.pile() => (card_move.card, Whereabouts::At(to)),
            _ => (card_move.card, Whereabouts::Flying { near: card_move.stretch_at(time + Pace::FLIGHT / 2).0 }),
        });
        let is_whole_turn = before.is_at_rest() && after.is_at_rest();
        let phase = if is_whole_turn && time < Pace::FLIGHT { Phase::Playing } else { Phase::Landed };
        Self { scene: after, phase, cards: cards.collect() }
    }

    /// None for a card that is simply where the scene has it.
    pub fn whereabouts(&self, card: Card) -> Option<Whereabouts> {
        if self.phase == Phase::Still {
            return None;
        }
        self.cards.iter().find(|(other, _)| *other == card).map(|&(_, whereabouts)| whereabouts)
    }

    /// The cards that lie in a pile and are drawn, with their indexes. A card in the air is in no pile.
    fn lying_in(&self, wanted: Pile) -> impl Iterator<Item = (Card, usize, Spot)> {
        self.cards.iter().filter_map(move |&(card, whereabouts)| match whereabouts {
            Whereabouts::At(spot @ Spot::In { pile, index, .. }) if pile == wanted => Some((card, index, spot)),
            _ => None,
        })
    }

    pub fn count(&self, pile: Pile) -> usize {
        self.lying_in(pile).count() + folded(self.scene.frame.position.cards(pile).len()).len()
    }

    /// The tail of a queue, or the top of the stack.
    pub fn last(&self, pile: Pile) -> Option<Spot> {
        self.lying_in(pile).max_by_key(|&(_, index, _)| index).map(|(_, _, spot)| spot)
    }

    pub fn book(&self) -> Book {
        self.lying_in(Pile::Table).map(|(card, ..)| card.rank()).collect()
    }

    fn capture(&self) -> Option<&Turn> {
        self.scene.capture().filter(|_| self.phase != Phase::Playing)
    }

    pub fn light(&self, card: Card) -> Option<Light> {
        let turn = self.capture()?;
        if turn.pairs(card) { Some(Light::Pair) } else { turn.captured.contains(&card).then_some(Light::Caught) }
    }

    /// Who is fishing, and the card on the hook: the equal one, or for a jack the deepest.
    pub fn hooked(&self) -> Option<(Player, Spot)> {
        let is_over = self.phase == Phase::Still && self.scene.is_at_rest();
        let turn = self.capture().filter(|_| !is_over)?;
        let run = self.lying_in(Pile::Table).filter(|&(card, ..)| turn.equal.is_none_or(|equal| equal == card));
        run.min_by_key(|&(_, index, _)| index).map(|(_, _, spot)| (turn.player, spot))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.scene.outcome.filter(|_| self.phase == Phase::Still)
    }

    /// Who is playing, or else is about to.
    pub fn mover(&self) -> Option<Player> {
        match self.phase {
            Phase::Playing | Phase::Landed => self.scene.turn.as_ref().map(|turn| turn.player),
            Phase::Still => self.scene.outcome.is_none().then_some(self.scene.frame.position.mover),
        }
    }

    pub fn mood(&self, player: Player) -> Mood {
        match self.outcome().map(Outcome::winner) {
            Some(Some(winner)) if winner == player => Mood::Crowned,
            Some(Some(_)) => Mood::Sad,
            Some(None) => Mood::Dozing,
            None if self.capture().is_some_and(|turn| turn.player == player) => Mood::Glad,
            None if self.mover() == Some(player) => Mood::Keen,
            None => Mood::Dozing,
        }
    }
}
