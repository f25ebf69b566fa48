//! The exercise that is set: what a program must read and print, the usual mistakes, and the deals that find them.

mod code_language;
mod faulty;
mod hazard;
mod judge;
mod ladder;
mod mistake;
mod ranks;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

pub(crate) use code_language::CodeLanguage;
pub(crate) use faulty::Faulty;
pub(crate) use hazard::overflow;
pub(crate) use judge::{Cases, File, Kit, KitOrder, Package, Plan};
pub(crate) use ladder::{Depth, GameStats, Rung, Skill};
pub(crate) use mistake::{Mistake, Mistakes};
pub(crate) use ranks::Ranks;

use crate::game::{Contest, Deal, Ending, Jack, Rules};
use crate::notation::{Answer, InputForm};

/// The page, `check`, `test`, `cases` and the zip all work from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub rules: Rules,
    /// In each hand.
    pub cards: usize,
    pub ranks: Ranks,
    pub input: InputForm,
    /// None if any usual form of answer will do.
    pub format: Option<Answer>,
}

impl Exercise {
    pub const USUAL_CARDS: usize = 6;

    /// The textbook's exercise under these rules, or the contest's if they name one.
    pub fn new(rules: Rules) -> Self {
        let has_faces = rules.contest.is_some() || rules.jack == Jack::Sweep;
        let ranks = if has_faces { Ranks::DECK } else { Ranks::TEXTBOOK };
        Self { rules, cards: Self::USUAL_CARDS, ranks, input: InputForm::Lines, format: None }.with_format(None)
    }

    /// Asks for this form of answer, and for the input that goes with it.
    pub fn with_format(self, format: Option<Answer>) -> Self {
        let answer = Self { format, ..self }.answer();
        Self { format, input: InputForm::usual_for(answer), ..self }
    }

    /// The forms of answer that an online judge may want.
    pub fn answers(self) -> EnumSet<Answer> {
        match (self.format, self.rules.contest) {
            (Some(format), _) => format.into(),
            (None, Some(Contest::Lanqiao)) => Answer::Lanqiao.into(),
            (None, Some(Contest::Huawei)) => Answer::Huawei.into(),
            (None, None) => Answer::Classic | Answer::Plain,
        }
    }

    /// The form in which we print the answer.
    pub fn answer(self) -> Answer {
        self.answers().iter().next().expect("every exercise has a form of answer")
    }

    pub fn print(self, deal: &Deal, ending: &Ending) -> String {
        self.answer().print(deal, self.rules, ending)
    }
}

impl Default for Exercise {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
