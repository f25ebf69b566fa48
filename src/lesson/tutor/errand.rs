//! What the page can ask of the tutor's worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Advice, Question, Tutor};
use crate::game::Rules;
use crate::language::Lang;
use crate::lesson::judge::kit;

#[derive(Serialize, Deserialize)]
pub(crate) enum Errand {
    Advise(Rc<Question>),
    Kit(Rules, Lang),
}

/// Untagged, since the asker knows which it is.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Delivery {
    Advice(Box<Advice>),
    Zip(Vec<u8>),
}

impl Errand {
    pub fn run(self, tutor: &mut Tutor) -> Delivery {
        match self {
            Self::Advise(question) => Delivery::Advice(tutor.advise(&question).into()),
            Self::Kit(rules, lang) => Delivery::Zip(kit(rules, lang)),
        }
    }
}
