//! Predict: the answer being given, the last one, and the score.

use serde::{Deserialize, Serialize};

use super::{Anchor, Effect, Game, Motion, Scene};
use crate::game::{Card, Cursor, Turn};
use crate::lesson::Accuracy;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Predict {
    /// The moment that `picked` and `answered` belong to.
    at: Cursor,
    picked: Option<Vec<Card>>,
    answered: Option<Answered>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Answered {
    pub number: u32,
    pub turn: Turn,
    pub guess: Vec<Card>,
    pub accuracy: Accuracy,
    /// A turn that has been seen before earns nothing.
    pub scored: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PredictAction {
    Captures,
    /// A card that was picked already is put back, with those after it.
    Pick(Card),
    Unpick,
    /// Answers with the cards picked; none means "no capture".
    Answer,
}

impl Predict {
    pub(super) fn scored(score: Score) -> Self {
        Self { score, ..Self::default() }
    }

    /// The cards picked so far, once the learner has said that the card captures.
    pub fn picked(&self, cursor: Cursor) -> Option<&Vec<Card>> {
        self.picked.as_ref().filter(|_| self.at == cursor)
    }

    pub fn answered(&self, cursor: Cursor) -> Option<&Answered> {
        self.answered.as_ref().filter(|_| self.at == cursor)
    }

    pub(super) fn apply(&mut self, action: PredictAction, game: &mut Game) -> Option<Effect> {
        let was_picking = self.picked(game.cursor).is_some();
        let mut picked = self.picked(game.cursor).cloned().unwrap_or_default();
        self.picked = match action {
            PredictAction::Captures => {
                self.answered = None;
                // The question is about the whole turn, so any small steps of it are taken back.
                game.jump(Cursor::after(game.cursor.turn), Motion::Jump);
                Some(picked)
            }
            PredictAction::Pick(card) if !was_picking || !Scene::of(game).is_at_stake(card) => return None,
            PredictAction::Pick(card) => {
                match picked.iter().position(|&earlier| earlier == card) {
                    Some(index) => picked.truncate(index),
                    None => picked.push(card),
                }
                Some(picked)
            }
            PredictAction::Unpick => picked.pop().map(|_| picked),
            PredictAction::Answer => {
                self.answer(picked, game);
                None
            }
        };
        self.at = game.cursor;
        game.playing = false;
        // The button that was pressed is gone, so the focus needs a new place.
        let buttons_changed = was_picking != self.picked.is_some() || game.result().is_some();
        buttons_changed.then_some(Effect::Focus(Anchor::Question))
    }

    fn answer(&mut self, guess: Vec<Card>, game: &mut Game) {
        let Some(turn) = game.next_turn() else { return };
        let number = game.cursor.turn + 1;
        let accuracy = Accuracy::of(&guess, &turn);
        let scored = number > game.spoilers.seen;
        self.score.asked += u32::from(scored);
        self.score.right += u32::from(scored && accuracy == Accuracy::Right);
        self.answered = Some(Answered { number, turn, guess, accuracy, scored });
        game.jump(Cursor::after(number), Motion::Step);
    }
}
