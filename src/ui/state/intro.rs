//! The first lesson. It has a game of its own, so the learner's deal stays as it was.

use std::rc::Rc;

use strum::VariantArray;

use super::{Anchor, Effect, Game, Motion, Route, Scene, Target};
use crate::game::{Cursor, Pile};

#[derive(Clone, PartialEq, Eq)]
pub struct Intro {
    pub game: Rc<Game>,
    /// The last touch, if it was wrong.
    pub slip: Option<Target>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum IntroAction {
    Touch(Target),
    StartOver,
    /// For a presenter, who makes the moves with a clicker.
    Back,
    Forward,
}

/// What the learner is asked to do, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Prompt {
    PlayFirst,
    PlaySecond,
    PlayThird,
    LayThird,
    PlayMatch,
    TakeFirst,
    JoinFirst,
    TakeSecond,
    TakeThird,
    TakeLast,
}

/// The kind of touch that answers a prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// The head of the mover's hand.
    Play,
    /// The table's slot.
    Lay,
    /// The top of the table.
    Take,
    /// The slot of the mover's hand.
    Join,
}

impl Prompt {
    pub fn wants(self) -> Move {
        match self {
            Self::PlayFirst | Self::PlaySecond | Self::PlayThird | Self::PlayMatch => Move::Play,
            Self::LayThird => Move::Lay,
            Self::TakeFirst | Self::TakeSecond | Self::TakeThird | Self::TakeLast => Move::Take,
            Self::JoinFirst => Move::Join,
        }
    }

    /// Where the game stands once it is done.
    fn end(self) -> Cursor {
        match self {
            Self::PlayFirst => Cursor::after(1),
            Self::PlaySecond => Cursor::after(2),
            Self::PlayThird => Cursor { turn: 2, step: 1 },
            Self::LayThird => Cursor::after(3),
            Self::PlayMatch => Cursor { turn: 3, step: 3 },
            Self::TakeFirst => Cursor { turn: 3, step: 4 },
            Self::JoinFirst => Cursor { turn: 3, step: 5 },
            Self::TakeSecond => Cursor { turn: 3, step: 7 },
            Self::TakeThird => Cursor { turn: 3, step: 9 },
            Self::TakeLast => Cursor::after(4),
        }
    }
}

impl Default for Intro {
    fn default() -> Self {
        let (route, _) = Route::read("a=1,3,5&b=2,1,4");
        Self { game: Rc::new(Game::opened(&route)), slip: None }
    }
}

impl Intro {
    /// None once the lesson is over.
    pub fn prompt(&self) -> Option<Prompt> {
        Prompt::VARIANTS.iter().copied().find(|prompt| prompt.end() > self.game.cursor)
    }

    pub(super) fn apply(&mut self, action: IntroAction) -> Option<Effect> {
        match action {
            IntroAction::StartOver => *self = Self::default(),
            IntroAction::Forward => self.go_to(self.prompt()?.end()),
            IntroAction::Back => {
                let ends = Prompt::VARIANTS.iter().map(|prompt| prompt.end());
                self.go_to(ends.filter(|&end| end < self.game.cursor).max().unwrap_or_default());
            }
            IntroAction::Touch(target) => {
                let prompt = self.prompt()?;
                if self.wanted(prompt) != Some(target) {
                    self.slip = Some(target);
                    return None;
                }
                self.go_to(prompt.end());
            }
        }
        // What was touched has gone, and a screen reader should hear the next question.
        Some(Effect::Focus(Anchor::Question))
    }

    fn go_to(&mut self, cursor: Cursor) {
        self.slip = None;
        Rc::make_mut(&mut self.game).jump(cursor, Motion::Step);
    }

    fn wanted(&self, prompt: Prompt) -> Option<Target> {
        let position = Scene::of(&self.game).frame.position;
        match prompt.wants() {
            Move::Play => position.hands[position.mover].front().copied().map(Target::Card),
            Move::Lay => Some(Target::Slot(Pile::Table)),
            Move::Take => position.table.last().copied().map(Target::Card),
            Move::Join => Some(Target::Slot(position.mover.into())),
        }
    }
}
