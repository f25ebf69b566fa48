//! A verdict, and the learner's place among its frames.

use std::rc::Rc;
use std::time::Duration;

use crate::game::Cursor;
use crate::lesson::{Frame, Verdict, VerdictKind};
use crate::ui::state::{Game, Motion, Route};

/// How long a frame stays: when a card flies, when only a line is to be read, and in a game of many lines.
const FLIGHT: Duration = Duration::from_millis(750);
const READING: Duration = Duration::from_millis(1100);
const GLANCE: Duration = Duration::from_millis(350);

#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    pub verdict: Rc<Verdict>,
    pub index: usize,
    pub is_playing: bool,
    /// The right game at the frame's moment, if the frames are of turns.
    pub game: Option<Rc<Game>>,
    /// In place of the memory.
    pub shows_board: bool,
    has_moved_card: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplayAction {
    Back,
    Forward,
    Seek(usize),
    /// To the next frame at this line, from the start again if need be.
    RunTo(usize),
    Tick,
    ToggleBoard,
}

impl Replay {
    /// A failure opens at its end. A success plays from its start.
    pub(super) fn new(verdict: Rc<Verdict>) -> Self {
        let is_right = verdict.kind == VerdictKind::Right;
        let game = verdict
            .deal
            .clone()
            .map(|deal| Rc::new(Game::opened(&Route { written: deal.into(), small_steps: true, ..Route::read("").0 })));
        let shows_board = is_right && game.is_some();
        let mut replay = Self { verdict, index: 0, is_playing: is_right, game, shows_board, has_moved_card: false };
        replay.show(if is_right { 0 } else { usize::MAX }, Motion::Jump);
        replay
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.verdict.frames.get(self.index)
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 >= self.verdict.frames.len()
    }

    /// The line to light.
    pub fn line(&self) -> Option<usize> {
        self.frame().map_or(self.verdict.line, |frame| frame.line)
    }

    /// Until the next tick, while it plays.
    pub fn wait(&self) -> Option<Duration> {
        let wait = match (&self.game, self.has_moved_card) {
            (None, _) => READING,
            (Some(_), true) => FLIGHT,
            (Some(_), false) => GLANCE,
        };
        self.is_playing.then_some(wait)
    }

    pub(super) fn apply(&mut self, action: ReplayAction) {
        self.is_playing &= matches!(action, ReplayAction::Tick | ReplayAction::ToggleBoard);
        match action {
            ReplayAction::Back => self.show(self.index.saturating_sub(1), Motion::Step),
            ReplayAction::Forward => self.show(self.index + 1, Motion::Step),
            ReplayAction::Tick if self.is_playing => self.show(self.index + 1, Motion::Step),
            ReplayAction::Tick => {}
            ReplayAction::Seek(index) => self.show(index, Motion::Jump),
            ReplayAction::RunTo(line) => {
                let frames = &self.verdict.frames;
                let mut later = (self.index + 1..frames.len()).chain(0..self.index);
                self.show(later.find(|&index| frames[index].line == Some(line)).unwrap_or(self.index), Motion::Jump);
            }
            ReplayAction::ToggleBoard => self.shows_board = !self.shows_board,
        }
    }

    fn show(&mut self, index: usize, motion: Motion) {
        self.index = index.min(self.verdict.frames.len().saturating_sub(1));
        self.is_playing &= !self.is_at_end();
        let cursor = self.frame().map_or(Cursor::default(), |frame| frame.cursor);
        if let Some(game) = &mut self.game {
            let before = game.cursor;
            Rc::make_mut(game).jump(cursor, motion);
            self.has_moved_card = game.cursor != before;
        }
    }
}
