//! What the learner has pasted into Check.

use std::rc::Rc;

use super::{Anchor, Effect};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Check {
    pub output: Rc<str>,
    /// The output as it stood when Check was pressed.
    pub checked: Option<Rc<str>>,
    pub trace: Rc<str>,
    pub hangs: bool,
}

#[derive(Clone, PartialEq)]
pub enum CheckVerb {
    Output(String),
    Judge,
    Stop,
    Trace(String),
    ToggleHangs,
}

impl Check {
    /// What was pasted for another deal would be judged wrongly. The output stays in its field, unjudged.
    pub(super) fn new_deal(&mut self) {
        self.checked = None;
        self.hangs = false;
        self.trace = Rc::default();
    }

    pub(super) fn resume(&mut self, output: String, judged: bool) {
        *self = Self { output: output.into(), ..Self::default() };
        self.checked = judged.then(|| Rc::clone(&self.output));
    }

    pub(super) fn apply(&mut self, verb: CheckVerb) -> Option<Effect> {
        match verb {
            CheckVerb::Output(text) => self.output = text.into(),
            CheckVerb::Judge => {
                self.checked = Some(Rc::clone(&self.output));
                self.hangs = false;
                return Some(Effect::Reveal(Anchor::Finding));
            }
            CheckVerb::Stop => self.checked = None,
            CheckVerb::Trace(text) => self.trace = text.into(),
            CheckVerb::ToggleHangs => {
                self.hangs = !self.hangs;
                self.checked = None;
            }
        }
        None
    }
}
