//! What the learner has pasted into Check, for this deal and for others.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Serial;
use crate::explore::Failure;
use crate::lesson::{Advice, Attempt, Fields, Finding, Logger, Question};
use crate::notation::{InputForm, TypedDeal};

/// More than a ladder has. The oldest are forgotten.
const MOST_ATTEMPTS: usize = 16;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Check {
    pub output: Rc<str>,
    /// The latest for each deal.
    pub attempts: Vec<Attempt>,
    /// The latest request for a verdict, so that one that failed can be made again.
    pub asked: Serial,
    /// Set from a press of Check until its verdict has been shown.
    pub(super) awaits_verdict: bool,
    pub consultation: Option<Consultation>,
    /// Whether `output` has been left as it is since the last verdict.
    unedited: bool,
    pub program: Program,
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
pub struct Program {
    /// None for the form that goes with the rules.
    pub input: Option<InputForm>,
    pub cards: usize,
    pub logger: Logger,
}

#[derive(Clone, PartialEq)]
pub enum CheckVerb {
    Output(String),
    Judge,
    ToggleHangs,
    Correct(Fields),
    StartAgain,
    Program(Program),
}

impl Default for Program {
    fn default() -> Self {
        Self { input: None, cards: 6, logger: Logger::default() }
    }
}

impl Check {
    /// The run to give a verdict on. There is none once its text has been changed.
    pub fn current(&self, dealt: &TypedDeal) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.typed.deal == dealt.deal && *attempt.text == *self.output)
    }

    /// Shows what was pasted for this deal, if anything.
    pub(super) fn turn_to(&mut self, dealt: &TypedDeal) {
        let attempt = self.attempts.iter().find(|attempt| attempt.typed.deal == dealt.deal);
        self.output = attempt.map_or("", |attempt| &attempt.text).into();
        self.unedited = false;
    }

    pub(super) fn apply(&mut self, verb: CheckVerb, dealt: &TypedDeal) {
        match verb {
            CheckVerb::Output(text) => {
                self.output = text.into();
                self.unedited = false;
            }
            CheckVerb::Judge => self.judge(dealt, false),
            CheckVerb::ToggleHangs if self.current(dealt).is_some_and(|attempt| attempt.hung) => {
                self.attempts.retain(|attempt| attempt.typed.deal != dealt.deal);
            }
            CheckVerb::ToggleHangs => self.judge(dealt, true),
            CheckVerb::Correct(fields) => {
                if let Some(attempt) = self.attempts.iter_mut().find(|attempt| attempt.typed.deal == dealt.deal) {
                    attempt.fields = Some(fields);
                }
            }
            CheckVerb::StartAgain => self.attempts.clear(),
            CheckVerb::Program(program) => self.program = program,
        }
    }

    fn judge(&mut self, dealt: &TypedDeal, hung: bool) {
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
        if let Some(index) = self.attempts.iter().position(|attempt| attempt.typed.deal == dealt.deal) {
            let earlier = self.attempts.remove(index);
            let is_rerun = !earlier.hung && !self.output.contains(earlier.text.trim());
            self.attempts.iter_mut().for_each(|attempt| attempt.outdated |= is_rerun);
        } else if self.attempts.len() == MOST_ATTEMPTS {
            self.attempts.remove(0);
        }
        self.attempts.push(Attempt {
            typed: dealt.clone(),
            text: self.output.to_string(),
            hung,
            fields: None,
            outdated: false,
        });
        self.unedited = true;
    }
}
