//! The part of the state that belongs to Learn. It outlives the view, so a visit to Play loses nothing.

use std::rc::Rc;

use super::{Effect, Motion, State};
use crate::game::{Card, Turn};
use crate::lesson::{CodeStep, Judgement, Language, walk};

#[derive(Clone, Default)]
pub struct Learning {
    pub output: Rc<str>,
    /// The output as it stood when Check was pressed.
    pub checked: Option<Rc<str>>,
    pub trace: Rc<str>,
    pub hangs: bool,
    pub language: Language,
    pub ring: bool,
    /// The turn and the index of the line last run, once the learner steps by lines.
    line: Option<(u32, usize)>,
    /// The cards picked so far, once the learner has said that the card captures.
    pub picked: Option<Vec<Card>>,
    pub answered: Option<Answered>,
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone)]
pub struct Answered {
    pub turn: Turn,
    pub guess: Vec<Card>,
    pub judgement: Judgement,
    /// A turn that has been seen before earns nothing.
    pub scored: bool,
}

#[derive(Clone)]
pub enum Study {
    Output(String),
    Check,
    Stop,
    Trace(String),
    Hangs,
    Language(Language),
    Ring,
    LineBack,
    LineForward,
    Captures,
    Pick(Card),
    Unpick,
    /// Answers with the cards picked; none means "no capture".
    Answer,
    StartOver,
}

impl Learning {
    pub(super) fn leave_turn(&mut self) {
        (self.line, self.picked, self.answered) = (None, None, None);
    }

    /// What was pasted for another deal would be judged wrongly. The output stays in its field, unjudged.
    pub(super) fn new_deal(&mut self) {
        (self.checked, self.trace) = (None, Rc::default());
    }

    pub(super) fn new_game(&mut self) {
        self.leave_turn();
        (self.right, self.asked) = (0, 0);
    }
}

impl State {
    /// The number of the turn that the listing is in, and its lines up to the one last run.
    pub fn lines_run(&self) -> (u32, Vec<CodeStep>) {
        let number = self.learning.line.map_or(self.scene.begun(), |line| line.0);
        let mut steps = self.history.as_ref().map(|history| walk(history, number)).unwrap_or_default();
        let by_operation = || steps.iter().position(|step| self.scene.step > 0 && step.operations >= self.scene.step);
        if let Some(index) = self.learning.line.map(|line| line.1).or_else(by_operation) {
            steps.truncate(index + 1);
        }
        (number, steps)
    }

    pub(super) fn study(&mut self, study: Study) {
        let learning = &mut self.learning;
        match study {
            Study::Output(text) => learning.output = text.into(),
            Study::Check => {
                (learning.checked, learning.hangs) = (Some(Rc::from(&*learning.output)), false);
                self.effect = Effect::Reveal("finding");
            }
            Study::Stop => learning.checked = None,
            Study::Trace(text) => learning.trace = text.into(),
            Study::Hangs => (learning.hangs, learning.checked) = (!learning.hangs, None),
            Study::Language(language) => learning.language = language,
            Study::Ring => learning.ring = !learning.ring,
            Study::LineBack => self.step_line(false),
            Study::LineForward => self.step_line(true),
            Study::Captures => {
                (learning.picked, learning.answered, self.playing) = (Some(Vec::new()), None, false);
                self.effect = Effect::Focus("question");
            }
            Study::Pick(card) => {
                learning.picked.iter_mut().filter(|picked| !picked.contains(&card)).for_each(|picked| picked.push(card))
            }
            Study::Unpick => {
                if learning.picked.take_if(|picked| picked.pop().is_none()).is_some() {
                    self.effect = Effect::Focus("question");
                }
            }
            Study::Answer => self.answer(),
            Study::StartOver => {
                learning.new_game();
                (self.link.hide, self.seen, self.playing) = (true, 0, false);
                self.show(0, 0, Motion::None);
                self.effect = Effect::Focus("question");
            }
        }
    }

    fn step_line(&mut self, forward: bool) {
        let Some(history) = self.history.clone() else { return };
        let (mut number, run) = self.lines_run();
        let mut lines = if forward { run.len() + 1 } else { run.len().saturating_sub(1) };
        if lines > walk(&history, number).len() {
            (number, lines) = (number + 1, 1);
        } else if lines == 0 {
            (number, lines) = (number.saturating_sub(1), usize::MAX);
        }
        self.playing = false;
        let mut steps = walk(&history, number);
        steps.truncate(lines);
        match steps.last() {
            Some(step) => {
                self.show(number - 1, step.operations, Motion::Slide);
                self.learning.line = Some((number, steps.len() - 1));
            }
            None if number == 0 => self.show(0, 0, Motion::Slide),
            None => {}
        }
    }

    fn answer(&mut self) {
        let Some(turn) = self.next_turn() else { return };
        if self.learning.picked.is_some() || self.link.turn + 1 == self.turns() {
            self.effect = Effect::Focus("question");
        }
        let guess = self.learning.picked.take().unwrap_or_default();
        let (judgement, scored) = (Judgement::of(&guess, &turn), self.link.turn >= self.seen);
        self.learning.asked += u32::from(scored);
        self.learning.right += u32::from(scored && judgement == Judgement::Right);
        self.playing = false;
        let motion =
            if self.link.step == 0 { Motion::Turn { turn: turn.clone(), backward: false } } else { Motion::Slide };
        self.show(self.link.turn + 1, 0, motion);
        self.learning.answered = Some(Answered { turn, guess, judgement, scored });
    }
}
