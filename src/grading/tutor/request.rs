//! What the page can ask of the tutor's worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Advice, Question, Tutor};
use crate::game::Rules;
use crate::grading::judge::judge_zip;
use crate::language::Lang;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Advise(Rc<Question>),
    JudgeZip(Rules, Lang),
}

/// Untagged, since the asker knows which it is.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Advice(Box<Advice>),
    Zip(Vec<u8>),
}

impl Request {
    pub fn run(self, tutor: &mut Tutor) -> Reply {
        match self {
            Self::Advise(question) => Reply::Advice(tutor.advise(&question).into()),
            Self::JudgeZip(rules, lang) => Reply::Zip(judge_zip(rules, lang)),
        }
    }
}
