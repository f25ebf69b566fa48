//! Watch the code: which listing, and which of its lines.

use serde::{Deserialize, Serialize};

use super::{Anchor, Effect, Game, Motion};
use crate::exercise::CodeLanguage;
use crate::game::Cursor;
use crate::lesson::{CodeStep, walk};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Code {
    pub language: CodeLanguage,
    pub ring: bool,
    /// Several lines share one moment of the board. This says which, for as long as the cursor stays there.
    pub(super) stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stop {
    cursor: Cursor,
    turn: u32,
    lines_run: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CodeAction {
    Language(CodeLanguage),
    ToggleRing,
    LineBack,
    LineForward,
    RunTo { turn: u32, lines_run: usize },
}

impl Code {
    /// The number of the turn that the listing is in, and its lines up to the one last run.
    pub fn lines_run(self, game: &Game) -> (u32, Vec<CodeStep>) {
        let cursor = game.cursor;
        let stop = self.stop.filter(|stop| stop.cursor == cursor);
        let turn = stop.map_or(cursor.begun(), |stop| stop.turn);
        let mut steps = lines_of(game, turn);
        if let Some(stop) = stop {
            steps.truncate(stop.lines_run);
        } else if let Some(index) = steps.iter().position(|step| cursor.step > 0 && step.operations >= cursor.step) {
            steps.truncate(index + 1);
        }
        (turn, steps)
    }

    /// Whether the turn that the listing is in has run its last line.
    pub fn has_finished_turn(self, game: &Game) -> bool {
        let (turn, run) = self.lines_run(game);
        run.len() == lines_of(game, turn).len()
    }

    pub(super) fn leave_turn(&mut self) {
        self.stop = None;
    }

    pub(super) fn apply(&mut self, action: CodeAction, game: &mut Game) -> Option<Effect> {
        match action {
            CodeAction::Language(language) => self.language = language,
            CodeAction::ToggleRing => self.ring = !self.ring,
            CodeAction::RunTo { turn, lines_run } => self.stop_at(turn, lines_run, game),
            CodeAction::LineBack => match self.lines_run(game) {
                (turn, run) if run.len() > 1 => self.stop_at(turn, run.len() - 1, game),
                (turn, _) => self.stop_at(turn.saturating_sub(1), usize::MAX, game),
            },
            CodeAction::LineForward => match self.lines_run(game) {
                (turn, _) if self.has_finished_turn(game) => self.stop_at(turn + 1, 1, game),
                (turn, run) => self.stop_at(turn, run.len() + 1, game),
            },
        }
        let has_run = !matches!(action, CodeAction::Language(_) | CodeAction::ToggleRing);
        has_run.then_some(Effect::RevealWhole(Anchor::Machine))
    }

    fn stop_at(&mut self, turn: u32, lines: usize, game: &mut Game) {
        let mut steps = lines_of(game, turn);
        steps.truncate(lines);
        if let Some(last) = steps.last() {
            game.jump(Cursor { turn: turn - 1, step: last.operations }, Motion::Step);
            self.stop = Some(Stop { cursor: game.cursor, turn, lines_run: steps.len() });
        } else if turn == 0 {
            game.jump(Cursor::default(), Motion::Step);
            self.leave_turn();
        }
    }
}

fn lines_of(game: &Game, turn: u32) -> Vec<CodeStep> {
    game.history().map(|history| walk(history, turn)).unwrap_or_default()
}
