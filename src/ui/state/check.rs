//! What the learner has pasted into Check, for this deal and for others.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::RequestId;
use crate::grading::{Advice, Attempt, Fields, Finding, Logger, Question};
use crate::notation::{InputForm, WrittenDeal};
use crate::wire::Failure;

/// More than a ladder has. The oldest are forgotten.
const MOST_ATTEMPTS: usize = 16;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Check {
    pub output: Rc<str>,
    /// The latest for each deal.
    pub attempts: Vec<Attempt>,
    /// The latest request for a verdict, so that one that failed can be made again.
    pub asked: RequestId,
    /// Set from a press of Check until its verdict has been shown.
    pub(super) awaits_verdict: bool,
    pub consultation: Option<Consultation>,
    /// Whether `output` has been left as it is since the last verdict.
    unedited: bool,
    pub program: ProgramSettings,
}

/// The latest advice, which may answer an earlier question than the one that stands.
#[derive(Clone, PartialEq, Eq)]
pub struct Consultation {
    pub question: Rc<Question>,
    pub advice: Result<Rc<Advice>, Failure>,
}

impl Consultation {
    pub(super) fn wrong_turn(&self) -> Option<u32> {
        match &self.advice.as_ref().ok()?.finding {
            Some(Finding::Report(report)) => report.turn_to_show,
            _ => None,
        }
    }
}

/// What the learner has said about their program. This is stored for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramSettings {
    /// None for the form that goes with the rules.
    pub input: Option<InputForm>,
    pub cards: usize,
    pub logger: Logger,
}

#[derive(Clone, PartialEq)]
pub enum CheckAction {
    Output(String),
    Judge,
    ToggleHangs,
    Correct(Fields),
    StartAgain,
    Program(ProgramSettings),
}

impl Default for ProgramSettings {
    fn default() -> Self {
        Self { input: None, cards: 6, logger: Logger::default() }
    }
}

impl Check {
    /// The run to give a verdict on. There is none once its text has been changed.
    pub fn current(&self, dealt: &WrittenDeal) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.written.deal == dealt.deal && *attempt.text == *self.output)
    }

    /// Shows what was pasted for this deal, if anything.
    pub(super) fn turn_to(&mut self, dealt: &WrittenDeal) {
        let attempt = self.attempts.iter().find(|attempt| attempt.written.deal == dealt.deal);
        self.output = attempt.map_or("", |attempt| &attempt.text).into();
        self.unedited = false;
    }

    pub(super) fn apply(&mut self, action: CheckAction, dealt: &WrittenDeal) {
        match action {
            CheckAction::Output(text) => {
                self.output = text.into();
                self.unedited = false;
            }
            CheckAction::Judge => self.judge(dealt, false),
            CheckAction::ToggleHangs if self.current(dealt).is_some_and(|attempt| attempt.hung) => {
                self.attempts.retain(|attempt| attempt.written.deal != dealt.deal);
            }
            CheckAction::ToggleHangs => self.judge(dealt, true),
            CheckAction::Correct(fields) => {
                if let Some(attempt) = self.attempts.iter_mut().find(|attempt| attempt.written.deal == dealt.deal) {
                    attempt.fields = Some(fields);
                }
            }
            CheckAction::StartAgain => self.attempts.clear(),
            CheckAction::Program(program) => self.program = program,
        }
    }

    fn judge(&mut self, dealt: &WrittenDeal, hung: bool) {
        self.asked.advance();
        self.awaits_verdict = true;
        if self.current(dealt).is_some_and(|attempt| attempt.hung == hung) {
            return;
        }
        // The same text for another deal: it had been held against the wrong one.
        if self.unedited && !hung {
            self.attempts.pop_if(|last| !last.hung && *last.text == *self.output);
        }
        // Another output for the same deal means another program.
        if let Some(index) = self.attempts.iter().position(|attempt| attempt.written.deal == dealt.deal) {
            let earlier = self.attempts.remove(index);
            let is_rerun = !earlier.hung && !self.output.contains(earlier.text.trim());
            self.attempts.iter_mut().for_each(|attempt| attempt.outdated |= is_rerun);
        } else if self.attempts.len() == MOST_ATTEMPTS {
            self.attempts.remove(0);
        }
        self.attempts.push(Attempt {
            written: dealt.clone(),
            text: self.output.to_string(),
            hung,
            fields: None,
            outdated: false,
        });
        self.unedited = true;
    }
}
