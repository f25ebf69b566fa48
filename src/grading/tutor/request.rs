//! What the page can ask of the tutor's worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Advice, Question, Tutor};
use crate::grading::judge::{Kit, KitOrder};

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Advise(Rc<Question>),
    Kit(KitOrder),
}

/// Untagged, since the asker knows which it is.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Advice(Box<Advice>),
    Kit(Kit),
}

impl Request {
    pub fn run(self, tutor: &mut Tutor) -> Reply {
        match self {
            Self::Advise(question) => Reply::Advice(tutor.advise(&question).into()),
            Self::Kit(order) => Reply::Kit(Kit::new(order)),
        }
    }
}
