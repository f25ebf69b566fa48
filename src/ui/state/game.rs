//! The game on the board, and the cursor in it.

use std::rc::Rc;

use super::Pace;
use crate::game::{Cursor, History, Outcome, Rules, TURN_LIMIT, Turn};
use crate::notation::{Link, TypedDeal};

/// A game that takes no more turns than this to work out is ready before anything is drawn.
const AT_ONCE: u32 = 10_000;

#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub typed: Rc<TypedDeal>,
    pub rules: Rules,
    pub record: Record,
    /// While the game is being worked out, this is where it will open.
    pub cursor: Cursor,
    pub motion: Motion,
    /// The furthest turn that has been on the board.
    pub seen: u32,
    /// Whether later turns and the result are kept back until they are played.
    pub hide: bool,
    pub playing: bool,
    pub pace: Pace,
    pub small_steps: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Record {
    /// Still being worked out, after this many turns.
    Working(u32),
    Ready(Rc<History>),
}

/// How the cursor came to its place. Cards travel only after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Jump,
    Step,
}

#[derive(Clone, PartialEq)]
pub enum GameVerb {
    /// Past the end means the end.
    Seek(u32),
    Back,
    Forward,
    TogglePlay,
    Pause,
    /// Playback's clock.
    Tick,
    Pace(Pace),
    ToggleSmallSteps,
    Hide(bool),
    Recorded(Record),
}

impl Record {
    fn begin(typed: &TypedDeal, rules: Rules) -> Self {
        History::if_short(&typed.deal, rules, AT_ONCE).map_or(Self::Working(0), |history| Self::Ready(Rc::new(history)))
    }
}

impl Game {
    pub(super) fn opened(link: &Link) -> Self {
        let mut game = Self {
            typed: Rc::new(link.typed.clone()),
            rules: link.rules,
            record: Record::begin(&link.typed, link.rules),
            cursor: Cursor::default(),
            motion: Motion::Jump,
            seen: 0,
            hide: link.hide,
            playing: false,
            pace: Pace::default(),
            small_steps: false,
        };
        game.show(link.cursor, Motion::Jump);
        game
    }

    pub fn history(&self) -> Option<&Rc<History>> {
        match &self.record {
            Record::Working(_) => None,
            Record::Ready(history) => Some(history),
        }
    }

    /// The game's length; until that is known, the most that it can be.
    pub fn turns(&self) -> u32 {
        self.history().map_or(TURN_LIMIT, |history| history.turns())
    }

    /// Whether the length and the result must be kept back.
    pub fn hiding(&self) -> bool {
        self.hide && self.seen < self.turns()
    }

    /// The last turn that a seek may reach.
    pub fn horizon(&self) -> u32 {
        if self.hiding() { self.seen } else { self.turns() }
    }

    /// The history, if the cursor is at its last turn.
    pub fn finished(&self) -> Option<&Rc<History>> {
        self.history().filter(|history| history.turns() == self.cursor.turn)
    }

    pub fn result(&self) -> Option<Outcome> {
        self.finished().map(|history| history.ending.outcome)
    }

    pub fn turn(&self, number: u32) -> Option<Turn> {
        self.history()?.turns_after(number.checked_sub(1)?, 1).pop()
    }

    /// The turn that follows the cursor.
    pub fn next_turn(&self) -> Option<Turn> {
        self.turn(self.cursor.turn + 1)
    }

    pub(super) fn restart(&mut self, typed: TypedDeal, rules: Rules, cursor: Cursor) {
        self.record = Record::begin(&typed, rules);
        self.typed = Rc::new(typed);
        self.rules = rules;
        self.seen = 0;
        self.jump(cursor, Motion::Jump);
    }

    pub(super) fn apply(&mut self, verb: GameVerb) {
        match verb {
            GameVerb::Seek(turn) => self.jump(Cursor::after(turn.min(self.horizon())), Motion::Jump),
            GameVerb::Back => self.jump(self.previous(), Motion::Step),
            GameVerb::Forward => self.jump(self.next(), Motion::Step),
            GameVerb::TogglePlay if self.playing => self.playing = false,
            GameVerb::TogglePlay => self.play(),
            GameVerb::Pause => self.playing = false,
            GameVerb::Tick => self.tick(),
            GameVerb::Pace(pace) => self.pace = pace,
            GameVerb::ToggleSmallSteps => {
                self.small_steps = !self.small_steps;
                if self.cursor.step > 0 && !self.small_steps {
                    self.show(self.next(), Motion::Step);
                }
            }
            GameVerb::Hide(hide) => {
                if hide && !self.hide {
                    // At the last turn there would be nothing left to hide.
                    if self.result().is_some() {
                        self.jump(Cursor::default(), Motion::Jump);
                    }
                    self.seen = self.cursor.turn;
                }
                self.hide = hide;
            }
            GameVerb::Recorded(record) => {
                self.record = record;
                self.show(self.cursor, Motion::Jump);
            }
        }
    }

    /// Moves the cursor by the user's own hand, which stops playback.
    pub(super) fn jump(&mut self, cursor: Cursor, motion: Motion) {
        self.playing = false;
        self.show(cursor, motion);
    }

    fn show(&mut self, cursor: Cursor, motion: Motion) {
        self.cursor = Cursor { turn: cursor.turn.min(self.turns()), step: cursor.step };
        self.motion = motion;
        if self.history().is_none() {
            return;
        }
        if cursor.step > 0 {
            // Steps that complete a turn stand for the moment after it.
            self.cursor = match self.next_turn() {
                Some(turn) if cursor.step < turn.steps() => self.cursor,
                Some(_) => Cursor::after(self.cursor.turn + 1),
                None => Cursor::after(self.cursor.turn),
            };
        }
        self.seen = self.seen.max(self.cursor.turn);
        self.playing &= self.result().is_none();
    }

    fn next(&self) -> Cursor {
        let Cursor { turn, step } = self.cursor;
        if self.small_steps { Cursor { turn, step: step.saturating_add(1) } } else { Cursor::after(turn + 1) }
    }

    fn previous(&self) -> Cursor {
        let Cursor { turn, step } = self.cursor;
        if !self.small_steps {
            return Cursor::after(self.cursor.begun().saturating_sub(1));
        }
        match self.turn(turn) {
            Some(last) if step == 0 => Cursor { turn: turn - 1, step: last.steps() - 1 },
            _ => Cursor { turn, step: step.saturating_sub(1) },
        }
    }

    fn play(&mut self) {
        self.playing = true;
        if self.result().is_some() { self.show(Cursor::default(), Motion::Jump) } else { self.tick() }
    }

    fn tick(&mut self) {
        match self.pace.turns_a_tick() {
            _ if !self.playing || self.history().is_none() => {}
            1 => self.show(self.next(), Motion::Step),
            turns => self.show(Cursor::after(self.cursor.turn + turns), Motion::Jump),
        }
    }
}
