//! A game as the calls that the listing makes, each with the cards that it must leave.

use super::Step;
use crate::game::{Card, Deal, History, Pile, Player, Rules, TURN_LIMIT, Turn};
use crate::notation::numbers::Piles;

/// Whether a turn is one call of `play`, or the calls that our `play` makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    Operations,
    Turns,
}

#[derive(Clone)]
pub(super) struct Call {
    pub function: Step,
    /// What its pointer points at.
    pub pile: Pile,
    /// Its second argument, or what it must return, or the card that `play` plays.
    pub card: i32,
    /// 0 while the cards are dealt, and while the winner's are printed.
    pub turn: u32,
    pub after: Piles,
}

impl Call {
    pub fn takes_card(&self) -> bool {
        matches!(self.function, Step::Enqueue | Step::Push)
    }

    pub fn returns_card(&self) -> bool {
        matches!(self.function, Step::Dequeue | Step::Pop)
    }
}

pub(super) struct Script {
    pub deal: Deal,
    pub history: History,
    pub calls: Vec<Call>,
}

impl Script {
    pub fn new(deal: Deal, grain: Grain) -> Self {
        let history = History::of(&deal, Rules::default(), TURN_LIMIT);
        let mut writer = Writer::default();
        for player in Player::BOTH {
            for rank in deal.hand(player) {
                writer.add(Step::Enqueue, player.into(), rank.value().into(), 0);
            }
        }
        for (number, turn) in (1..).zip(history.turns_after(0, history.turns())) {
            let first = writer.calls.len();
            writer.add_turn(&turn, number);
            if grain == Grain::Turns {
                writer.calls.truncate(first + 1);
                writer.calls[first].function = Step::Play;
                writer.calls[first].after = writer.piles.clone();
            }
        }
        for hand in Player::BOTH.map(Pile::from) {
            for card in writer.piles[hand].clone() {
                writer.add(Step::Dequeue, hand, card, 0);
            }
        }
        Self { deal, history, calls: writer.calls }
    }
}

#[derive(Default)]
struct Writer {
    piles: Piles,
    calls: Vec<Call>,
}

impl Writer {
    fn add(&mut self, function: Step, pile: Pile, card: i32, turn: u32) {
        let cards = &mut self.piles[pile];
        match function {
            Step::Dequeue => _ = cards.remove(0),
            Step::Pop => _ = cards.pop(),
            _ => cards.push(card),
        }
        self.calls.push(Call { function, pile, card, turn, after: self.piles.clone() });
    }

    fn add_turn(&mut self, turn: &Turn, number: u32) {
        let value = |card: Card| i32::from(card.rank().value());
        let hand = turn.player.into();
        self.add(Step::Dequeue, hand, value(turn.card), number);
        if !turn.captures() {
            self.add(Step::Push, Pile::Table, value(turn.card), number);
        }
        for &card in &turn.captured {
            if card != turn.card {
                self.add(Step::Pop, Pile::Table, value(card), number);
            }
            self.add(Step::Enqueue, hand, value(card), number);
        }
    }
}
