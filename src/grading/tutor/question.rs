//! What the page asks the tutor, and what it is told.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::exercise::{CodeLanguage, Exercise, Skill};
use crate::game::Deal;
use crate::grading::report::{Block, Report};
use crate::language::Lang;
use crate::notation::{ClaimedOutcome, WrittenDeal};

/// One run of the learner's program. The page stores these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub written: WrittenDeal,
    pub text: String,
    /// Set if the learner says that it hung or crashed.
    pub hung: bool,
    /// Set once the learner has changed what was understood of the text.
    pub fields: Option<Fields>,
    /// Means nothing, but has its place in the stored form.
    pub spare: bool,
}

impl Attempt {
    /// The bytes of its texts.
    pub fn size(&self) -> usize {
        self.text.len() + self.fields.as_ref().map_or(0, |fields| fields.hand.len() + fields.table.len())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && !self.hung && self.fields.is_none()
    }
}

/// A result, as the learner can edit it. An empty text means that the pile was not printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fields {
    pub said: Option<ClaimedOutcome>,
    pub hand: String,
    pub table: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// The deal on the board.
    pub deal: Deal,
    pub exercise: Exercise,
    /// The run to report on.
    pub current: Option<Attempt>,
    /// The oldest first.
    pub others: Vec<Attempt>,
    pub lang: Lang,
    pub language: CodeLanguage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// What the deal on the board tests, if it is on the ladder.
    pub skills: Vec<Skill>,
    pub rungs: Vec<RungStatus>,
    /// The deals that have earned a tick.
    pub passed: Vec<Deal>,
    pub finding: Option<Finding>,
    /// What was understood of the current run.
    pub fields: Fields,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RungStatus {
    pub skill: Skill,
    pub deal: Deal,
    pub state: RungState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RungState {
    Passed,
    Failed,
    Untried,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Report(Report),
    Hang(Vec<Block>),
    /// Why there is nothing to judge.
    Unreadable(String),
}
