use std::rc::Rc;

use super::{Game, Motion, Suits};
use crate::game::{Card, Cursor, Frame, Operation, Outcome, Pile, Position, Rules, Turn};
use crate::notation::Faces;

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
    pub small_steps: bool,
    pub faces: Faces,
    pub suits: Rc<Suits>,
}

/// Something on the board that can be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Card(Card),
    /// The dashed outline where a pile's next card will land.
    Slot(Pile),
}

impl Scene {
    pub fn of(game: &Game) -> Self {
        let cursor = if game.history().is_some() { game.cursor } else { Cursor::default() };
        let mut scene = Self {
            cursor,
            frame: Frame { position: Position::start(&game.written.deal), held: None },
            turn: None,
            outcome: game.result(),
            rules: game.rules,
            motion: game.motion,
            small_steps: game.small_steps,
            faces: game.written.faces,
            suits: Rc::clone(&game.suits),
        };
        if let Some(history) = game.history().filter(|_| cursor.begun() > 0) {
            let before = history.position(cursor.begun() - 1);
            let mut after = before.clone();
            let turn = Turn::play(&mut after, game.rules);
            scene.frame = match cursor.step {
                0 => Frame { position: after, held: None },
                steps => turn.frame(&before, steps as usize),
            };
            scene.turn = Some(turn);
        }
        scene
    }

    /// Cards that no game has put where they are, after this many moves. `suits` must have one for each.
    pub fn arranged(position: Position, moves: usize, suits: Rc<Suits>) -> Self {
        Self {
            cursor: Cursor { turn: 0, step: moves as u32 },
            frame: Frame { position, held: None },
            turn: None,
            outcome: None,
            rules: Rules::default(),
            motion: Motion::Step,
            small_steps: false,
            faces: Faces::Numbers,
            suits,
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
