use strum::{IntoStaticStr, VariantArray};

use super::{Game, Motion};
use crate::game::{Card, Cursor, Frame, Operation, Outcome, Pile, Player, Position, Rules, Turn};

/// What the board shows: the cards at the cursor, and how they came to be there. It is derived from a [`Game`].
#[derive(PartialEq, Eq)]
pub struct Scene {
    pub cursor: Cursor,
    pub frame: Frame,
    /// The turn under way, or else the one just played.
    pub turn: Option<Turn>,
    /// Set at the last turn.
    pub outcome: Option<Outcome>,
    pub rules: Rules,
    pub motion: Motion,
    small_steps: bool,
}

/// A card, and how it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shown {
    pub card: Card,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Next,
    Playing,
    Winner,
}

impl Scene {
    pub fn of(game: &Game) -> Self {
        let cursor = if game.history().is_some() { game.cursor } else { Cursor::default() };
        let mut scene = Self {
            cursor,
            frame: Frame { position: Position::start(&game.typed.deal), held: None },
            turn: None,
            outcome: game.result(),
            rules: game.rules,
            motion: game.motion,
            small_steps: game.small_steps,
        };
        if let Some(history) = game.history().filter(|_| cursor.begun() > 0) {
            let before = history.position(cursor.begun() - 1);
            let mut after = before.clone();
            let turn = Turn::play(&mut after, game.rules.into());
            scene.frame = match cursor.step {
                0 => Frame { position: after, held: None },
                steps => turn.frame(&before, steps as usize),
            };
            scene.turn = Some(turn);
        }
        scene
    }

    pub fn cards(&self, pile: Pile) -> Vec<Shown> {
        let capture = self.capture();
        let look = |card: Card| match capture {
            Some(turn) if turn.pairs(card) => Look::Pair,
            Some(turn) if pile != Pile::Table && turn.captured.contains(&card) => Look::Caught,
            _ => Look::Plain,
        };
        self.frame.position.cards(pile).into_iter().map(|card| Shown { card, look: look(card) }).collect()
    }

    pub fn role(&self, player: Player) -> Option<Role> {
        match self.outcome.filter(|outcome| outcome.is_over()) {
            Some(outcome) => (outcome.winner() == Some(player)).then_some(Role::Winner),
            None if self.frame.position.mover != player => None,
            None if self.is_at_rest() => Some(Role::Next),
            None => Some(Role::Playing),
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.cursor.step == 0
    }

    /// The operation just done, where the game is followed by operations.
    pub fn operation(&self) -> Option<Operation> {
        let operations = self.turn.as_ref()?.operations();
        match self.cursor.step.checked_sub(1) {
            Some(index) => operations.get(index as usize).copied(),
            None => operations.last().copied().filter(|_| self.small_steps),
        }
    }

    /// The turn, if it has captured or has found its match.
    pub fn capture(&self) -> Option<&Turn> {
        let turn = self.turn.as_ref().filter(|turn| turn.captures())?;
        let matched = turn.operations().iter().take(self.cursor.step as usize).any(|&done| done == Operation::Match);
        (matched || self.is_at_rest()).then_some(turn)
    }
}
