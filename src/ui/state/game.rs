//! The game on the board, and the cursor in it.

use std::rc::Rc;

use super::{Pace, Route, Spoilers, Suits};
use crate::game::{Card, Cursor, History, Outcome, Rules, TURN_LIMIT, Turn};
use crate::notation::WrittenDeal;

/// A game that takes no more turns than this to work out is ready before anything is drawn.
const AT_ONCE: u32 = 10_000;

#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub written: Rc<WrittenDeal>,
    pub rules: Rules,
    pub record: Recording,
    pub suits: Rc<Suits>,
    /// While the game is being worked out, this is where it will open.
    pub cursor: Cursor,
    pub motion: Motion,
    pub spoilers: Spoilers,
    /// The card that stays marked wherever it goes.
    pub followed: Option<Card>,
    pub playing: bool,
    pub pace: Pace,
    pub small_steps: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Recording {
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
pub enum GameAction {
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
    /// Plays the card if it is the next, and otherwise starts or stops following it.
    Touch(Card),
    Unfollow,
    /// How far the working out of this game has come.
    Recorded(Rc<WrittenDeal>, Rules, Recording),
}

impl Recording {
    fn history(&self) -> Option<&Rc<History>> {
        match self {
            Self::Working(_) => None,
            Self::Ready(history) => Some(history),
        }
    }

    fn begin(written: &WrittenDeal, rules: Rules) -> Self {
        History::if_short(&written.deal, rules, AT_ONCE)
            .map_or(Self::Working(0), |history| Self::Ready(Rc::new(history)))
    }
}

impl Game {
    pub(super) fn opened(route: &Route) -> Self {
        let record = Recording::begin(&route.written, route.rules);
        let mut game = Self {
            written: Rc::new(route.written.clone()),
            rules: route.rules,
            suits: Rc::new(Suits::new(&route.written.deal, record.history().map(Rc::as_ref))),
            record,
            cursor: Cursor::default(),
            motion: Motion::Jump,
            spoilers: Spoilers::default(),
            followed: None,
            playing: false,
            pace: Pace::default(),
            small_steps: false,
        };
        game.follow(route);
        game
    }

    /// Goes to the place that a link to this game names.
    pub(super) fn follow(&mut self, route: &Route) {
        self.small_steps = route.small_steps;
        self.spoilers.unwanted = route.hide;
        self.jump(route.cursor, Motion::Jump);
    }

    pub fn history(&self) -> Option<&Rc<History>> {
        self.record.history()
    }

    /// The game's length; until that is known, the most that it can be.
    pub fn turns(&self) -> u32 {
        self.history().map_or(TURN_LIMIT, |history| history.turns())
    }

    /// Whether the length and the result must be kept back.
    pub fn hiding(&self) -> bool {
        self.horizon() < self.turns()
    }

    /// The last turn that a seek may reach.
    pub fn horizon(&self) -> u32 {
        self.spoilers.horizon.unwrap_or(u32::MAX).min(self.turns())
    }

    /// The history, if the cursor is at its last turn.
    pub fn finished(&self) -> Option<&Rc<History>> {
        self.history().filter(|history| history.turns() == self.cursor.turn)
    }

    pub fn result(&self) -> Option<Outcome> {
        self.finished().map(|history| history.ending.outcome)
    }

    pub fn turn(&self, number: u32) -> Option<Turn> {
        self.history()?.turn(number)
    }

    /// The turn that follows the cursor.
    pub fn next_turn(&self) -> Option<Turn> {
        self.turn(self.cursor.turn + 1)
    }

    pub(super) fn apply(&mut self, action: GameAction) {
        match action {
            GameAction::Seek(turn) => self.jump(Cursor::after(turn.min(self.horizon())), Motion::Jump),
            GameAction::Back => self.jump(self.previous(), Motion::Step),
            GameAction::Forward => self.jump(self.next(), Motion::Step),
            GameAction::TogglePlay if self.playing => self.playing = false,
            GameAction::TogglePlay => self.play(),
            GameAction::Pause => self.playing = false,
            GameAction::Tick => self.tick(),
            GameAction::Pace(pace) => self.pace = pace,
            GameAction::ToggleSmallSteps => {
                self.small_steps = !self.small_steps;
                if self.cursor.step > 0 && !self.small_steps {
                    self.show(self.next(), Motion::Step);
                }
            }
            GameAction::Hide(hide) => self.spoilers.unwanted = hide,
            GameAction::Touch(card)
                if self.cursor.step == 0 && self.next_turn().is_some_and(|turn| turn.card == card) =>
            {
                self.jump(self.next(), Motion::Step);
            }
            GameAction::Touch(card) => self.followed = (self.followed != Some(card)).then_some(card),
            GameAction::Unfollow => self.followed = None,
            GameAction::Recorded(written, rules, record) if written == self.written && rules == self.rules => {
                if let Some(history) = record.history() {
                    self.suits = Rc::new(Suits::new(&written.deal, Some(history)));
                }
                self.record = record;
                self.show(self.cursor, Motion::Jump);
            }
            GameAction::Recorded(..) => {}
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
        if self.playing && self.history().is_some() {
            self.show(self.next(), Motion::Step);
        }
    }
}
