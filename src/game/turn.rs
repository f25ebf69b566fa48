//! A turn told in full, as the queue and stack operations that make it up.

use serde::{Deserialize, Serialize};

use super::{Card, Player, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub player: Player,
    pub card: Card,
    /// The equal card that caused a capture. A jack's sweep has none.
    pub equal: Option<Card>,
    /// In the order in which they joined the hand.
    pub captured: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Dequeue(Card),
    Push(Card),
    Match,
    Pop(Card),
    Enqueue(Card),
}

/// A moment of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Cursor {
    /// Whole turns played.
    pub turn: u32,
    /// Operations done of the next turn.
    pub step: u32,
}

impl Cursor {
    pub fn after(turn: u32) -> Self {
        Self { turn, step: 0 }
    }

    /// The number of the turn under way, or else of the one just played.
    pub fn begun(self) -> u32 {
        self.turn.saturating_add(u32::from(self.step > 0))
    }
}

/// The cards part-way through a turn. Unlike a position at rest, its table may hold a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub position: Position,
    /// The card that has left one pile and not yet reached the next.
    pub held: Option<Card>,
}

impl Turn {
    /// Plays the next turn of `position`.
    pub fn play(position: &mut Position, rules: Rules) -> Self {
        let player = position.mover;
        let played = position.play(rules);
        let hand = &position.hands[player];
        let captured = hand.iter().skip(hand.len() - played.captured).copied().collect();
        Self { player, card: played.card, equal: played.equal, captured }
    }

    pub fn captures(&self) -> bool {
        !self.captured.is_empty()
    }

    /// Whether the captured cards would read differently from the other end.
    pub fn order_shows(&self) -> bool {
        let ranks = self.captured.iter().map(|card| card.rank());
        ranks.clone().ne(ranks.rev())
    }

    /// Whether this is the played card or its match.
    pub fn pairs(&self, card: Card) -> bool {
        card == self.card || Some(card) == self.equal
    }

    /// How many operations it takes.
    pub fn steps(&self) -> u32 {
        self.operations().len() as u32
    }

    pub fn operations(&self) -> Vec<Operation> {
        let mut operations = vec![Operation::Dequeue(self.card), Operation::Push(self.card)];
        if self.captures() {
            operations.push(Operation::Match);
        }
        for &card in &self.captured {
            operations.push(Operation::Pop(card));
            operations.push(Operation::Enqueue(card));
        }
        operations
    }

    /// The cards after the first `steps` operations, given the position before this turn.
    pub fn frame(&self, before: &Position, steps: usize) -> Frame {
        let mut position = before.clone();
        let mut held = None;
        for &operation in self.operations().iter().take(steps) {
            held = None;
            match operation {
                Operation::Dequeue(_) => held = position.hands[self.player].pop_front(),
                Operation::Push(card) => position.table.push(card),
                Operation::Match => {}
                Operation::Pop(card) => {
                    position.table.retain(|&other| other != card);
                    held = Some(card);
                }
                Operation::Enqueue(card) => position.hands[self.player].push_back(card),
            }
        }
        Frame { position, held }
    }
}
