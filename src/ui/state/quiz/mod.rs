//! The quiz. The game's cursor says which question is next, so the address keeps the place.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Anchor, Effect, Game, Motion};
use crate::game::{Card, Cursor, Turn};
use crate::lesson::{Accuracy, Exam, StackMove, teaching_turns};

/// The operations of a turn that lay its card on the table, and that find the match.
const LAID: u32 = 2;
const MATCHED: u32 = 3;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Quiz {
    pub phase: Phase,
    pub score: Score,
    /// How often this game's quiz has been started again.
    round: usize,
}

/// This is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The turns before the next question are being played.
    #[default]
    Approaching,
    Asking,
    /// The learner has said that it captures, and is touching the cards.
    Picking(Vec<Card>),
    Answered(Answer),
    Exam(Vec<StackMove>),
    ExamAnswered {
        moves: Vec<StackMove>,
        is_right: bool,
    },
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub number: u32,
    pub turn: Turn,
    pub guess: Vec<Card>,
    pub accuracy: Accuracy,
}

#[derive(Clone, Copy, PartialEq)]
pub enum QuizAction {
    /// The cards have come to rest.
    Tick,
    /// Leaves an answer, or hurries to the next question.
    Continue,
    Captures,
    /// A card that was picked already is put back, with those after it.
    Pick(Card),
    Undo,
    /// Answers with the cards picked; none means "no capture".
    Answer,
    Move(StackMove),
    Impossible,
    StartAgain,
}

/// The turns that are asked about. The exam comes after them.
pub fn questions(game: &Game) -> Vec<u32> {
    game.history().map(|history| teaching_turns(history)).unwrap_or_default()
}

impl Quiz {
    pub(super) fn scored(score: Score) -> Self {
        Self { score, ..Self::default() }
    }

    pub fn exam(&self, game: &Game) -> Exam {
        Exam::of(&game.written.deal, self.round)
    }

    /// The index of the present question, among the game's [`questions`].
    pub fn index(&self, questions: &[u32], game: &Game) -> usize {
        let before = |next: u32| questions.iter().filter(|&&turn| turn < next).count();
        match &self.phase {
            Phase::Answered(answer) => before(answer.number),
            // A reload or Back may put the cursor before a question that has been answered.
            _ => before(game.cursor.turn + 1).max(self.score.asked as usize).min(questions.len()),
        }
    }

    /// Where the game stands once the questions that were answered are behind it.
    pub(super) fn resume_at(&self, game: &Game) -> Cursor {
        Cursor::after(questions(game).into_iter().take(self.score.asked as usize).max().unwrap_or(0))
    }

    /// Whether a tick has something to do.
    pub fn is_moving(&self, game: &Game) -> bool {
        match &self.phase {
            Phase::Approaching => true,
            Phase::Answered(answer) => game.cursor.turn < answer.number,
            _ => false,
        }
    }

    pub(super) fn apply(&mut self, action: QuizAction, game: &mut Game) -> Option<Effect> {
        game.history()?;
        let before = std::mem::discriminant(&self.phase);
        let turn = game.cursor.turn;
        let exam = self.exam(game);
        let is_moving = self.is_moving(game);
        match (action, &mut self.phase) {
            (QuizAction::Tick, Phase::Approaching) => self.approach(game, false),
            (QuizAction::Continue, Phase::Approaching) => self.approach(game, true),
            // The captured cards leave one by one, each in two operations.
            (QuizAction::Tick, Phase::Answered(_)) if is_moving => {
                game.jump(Cursor { turn, step: game.cursor.step + 2 }, Motion::Step);
            }
            (QuizAction::Continue, Phase::Answered(answer)) => {
                game.jump(Cursor::after(answer.number), Motion::Jump);
                self.phase = Phase::Approaching;
            }
            (QuizAction::Captures, Phase::Asking) => {
                if game.next_turn()?.captures() {
                    game.jump(Cursor { turn, step: LAID }, Motion::Step);
                    self.phase = Phase::Picking(Vec::new());
                } else {
                    self.answer(vec![game.next_turn()?.card], game);
                }
            }
            (QuizAction::Pick(card), Phase::Picking(picked)) => {
                match picked.iter().position(|&earlier| earlier == card) {
                    Some(index) => picked.truncate(index),
                    None => picked.push(card),
                }
            }
            (QuizAction::Undo, Phase::Picking(picked)) => _ = picked.pop(),
            (QuizAction::Answer, Phase::Asking) => self.answer(Vec::new(), game),
            (QuizAction::Answer, Phase::Picking(picked)) if !picked.is_empty() => {
                let picked = picked.clone();
                self.answer(picked, game);
            }
            (QuizAction::Move(step), Phase::Exam(moves)) => {
                let longer = [&moves[..], &[step]].concat();
                if exam.is_solved_by(&longer) {
                    self.answer_exam(longer, true);
                } else if Exam::position(&longer) != Exam::position(moves) {
                    *moves = longer;
                }
            }
            (QuizAction::Undo, Phase::Exam(moves)) => _ = moves.pop(),
            (QuizAction::Impossible, Phase::Exam(moves)) => {
                // If it can be done after all, the board shows the cards come out.
                let solution = exam.solve().ok();
                let is_right = solution.is_none();
                let moves = solution.unwrap_or_else(|| moves.clone());
                self.answer_exam(moves, is_right);
            }
            (QuizAction::Continue, Phase::ExamAnswered { .. }) => self.phase = Phase::Finished,
            (QuizAction::StartAgain, _) => {
                *self = Self { round: self.round + 1, ..Self::default() };
                game.jump(Cursor::default(), Motion::Jump);
            }
            _ => {}
        }
        // The button that was pressed is gone, so the focus needs a new place.
        let has_moved_on = before != std::mem::discriminant(&self.phase);
        (has_moved_on && action != QuizAction::Tick)
            .then_some(Effect::FocusWithin { part: Anchor::Question, whole: Anchor::Quiz })
    }

    /// Plays a turn towards the next question, or all of them `at_once`, and asks once there is none left to play.
    fn approach(&mut self, game: &mut Game, at_once: bool) {
        let questions = questions(game);
        let turn = game.cursor.turn;
        match questions.get(self.index(&questions, game)) {
            None if self.score.asked as usize > questions.len() => self.phase = Phase::Finished,
            None => self.phase = Phase::Exam(Vec::new()),
            Some(&asked) if at_once || turn + 1 == asked => {
                game.jump(Cursor::after(asked - 1), Motion::Jump);
                self.phase = Phase::Asking;
            }
            Some(_) => game.jump(Cursor::after(turn + 1), Motion::Step),
        }
    }

    fn answer(&mut self, guess: Vec<Card>, game: &mut Game) {
        let Some(turn) = game.next_turn() else { return };
        let number = game.cursor.turn + 1;
        let accuracy = Accuracy::of(&guess, &turn);
        self.count(accuracy == Accuracy::Right);
        self.phase = Phase::Answered(Answer { number, turn, guess, accuracy });
        game.jump(Cursor { step: MATCHED, ..game.cursor }, Motion::Step);
    }

    fn answer_exam(&mut self, moves: Vec<StackMove>, is_right: bool) {
        self.count(is_right);
        self.phase = Phase::ExamAnswered { moves, is_right };
    }

    fn count(&mut self, is_right: bool) {
        self.score.asked += 1;
        self.score.right += u32::from(is_right);
    }
}
