use crate::game::{Deal, Frame, History, Operation, Position, Turn};

/// The cards at the cursor, and how they came to be there.
pub struct Scene {
    pub frame: Frame,
    /// Whole turns played.
    pub turns: u32,
    /// Operations done of the next turn.
    pub step: u32,
    /// The turn under way, or else the one just played.
    pub turn: Option<Turn>,
    pub motion: Motion,
}

/// How the board should get here from the scene before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    /// Every card goes straight to its place.
    Slide,
    Turn {
        turn: Turn,
        backward: bool,
    },
}

impl Scene {
    pub fn start(deal: &Deal) -> Self {
        Self::at_rest(Position::start(deal), 0, None, Motion::None)
    }

    /// Steps that complete a turn give the scene after that turn.
    pub fn at(history: &History, turns: u32, step: u32, motion: Motion) -> Self {
        let begun = if step > 0 && turns < history.turns() { turns + 1 } else { turns };
        let mut position = history.position(begun.saturating_sub(1));
        if begun == 0 {
            return Self::at_rest(position, 0, None, motion);
        }
        let before = position.clone();
        let turn = Turn::play(&mut position, history.rules.into());
        if begun == turns || step as usize >= turn.operations().len() {
            return Self::at_rest(position, begun, Some(turn), motion);
        }
        Self { frame: turn.frame(&before, step as usize), turns, step, turn: Some(turn), motion }
    }

    fn at_rest(position: Position, turns: u32, turn: Option<Turn>, motion: Motion) -> Self {
        Self { frame: Frame { position, held: None }, turns, step: 0, turn, motion }
    }

    /// The number of [`Self::turn`].
    pub fn begun(&self) -> u32 {
        self.turns + u32::from(self.step > 0)
    }

    /// The operation just done, in the middle of a turn.
    pub fn operation(&self) -> Option<Operation> {
        Some(self.turn.as_ref()?.operations()[self.step.checked_sub(1)? as usize])
    }
}
