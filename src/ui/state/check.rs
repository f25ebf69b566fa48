//! What the learner has pasted into Check, for this deal and for others.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::RequestId;
use crate::exercise::Exercise;
use crate::game::Rules;
use crate::grading::{Advice, Attempt, Fields, Finding, Logger, Question};
use crate::notation::{InputForm, WrittenDeal};
use crate::wire::Failure;

/// More than two for each rung of a ladder. The oldest are forgotten.
const MOST_ATTEMPTS: usize = 48;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Check {
    pub output: Rc<str>,
    /// The oldest first. A deal has its latest, and perhaps an earlier one that earned a tick.
    pub attempts: Vec<Attempt>,
    /// The latest request for a verdict, so that one that failed can be made again.
    pub asked: RequestId,
    /// Set from a press of Check until its verdict has been shown.
    pub(super) awaits_verdict: bool,
    pub reply: Option<TutorReply>,
    pub program: ProgramSettings,
}

/// The latest advice, which may answer an earlier question than the one that stands.
#[derive(Clone, PartialEq, Eq)]
pub struct TutorReply {
    pub question: Rc<Question>,
    pub advice: Result<Rc<Advice>, Failure>,
}

impl TutorReply {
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
    /// Takes up the attempts that the browser has kept, perhaps from another tab.
    Recall(Vec<Attempt>),
    Program(ProgramSettings),
}

impl Default for ProgramSettings {
    fn default() -> Self {
        Self { input: None, cards: Exercise::USUAL_CARDS, logger: Logger::default() }
    }
}

impl ProgramSettings {
    /// The exercise that the learner's program is for.
    pub fn exercise(self, rules: Rules) -> Exercise {
        let usual = Exercise::new(rules);
        Exercise { cards: self.cards, input: self.input.unwrap_or(usual.input), ..usual }
    }
}

impl Check {
    /// The run to give a verdict on. There is none once its text has been changed.
    pub fn current(&self, dealt: &WrittenDeal) -> Option<&Attempt> {
        self.current_index(dealt).map(|index| &self.attempts[index])
    }

    fn current_index(&self, dealt: &WrittenDeal) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.written.deal == dealt.deal && *attempt.text == *self.output)
    }

    /// The attempts that hold anything.
    pub fn worth_keeping(&self) -> Vec<Attempt> {
        self.attempts.iter().filter(|attempt| !attempt.is_blank()).cloned().collect()
    }

    /// Shows what was pasted for this deal, if anything.
    pub(super) fn turn_to(&mut self, dealt: &WrittenDeal) {
        let attempt = self.attempts.iter().rfind(|attempt| attempt.written.deal == dealt.deal && !attempt.is_blank());
        self.output = attempt.map_or("", |attempt| &attempt.text).into();
    }

    pub(super) fn apply(&mut self, action: CheckAction, dealt: &WrittenDeal) {
        let current = self.current_index(dealt);
        match (action, current) {
            (CheckAction::Output(text), _) => self.output = text.into(),
            (CheckAction::Judge, _) => self.judge(dealt, false),
            (CheckAction::ToggleHangs, Some(index)) if self.attempts[index].hung => drop(self.attempts.remove(index)),
            (CheckAction::ToggleHangs, _) => self.judge(dealt, true),
            (CheckAction::Correct(fields), Some(index)) => self.attempts[index].fields = Some(fields),
            (CheckAction::Correct(_), None) => {}
            (CheckAction::StartAgain, _) => self.attempts.clear(),
            (CheckAction::Recall(attempts), _) => self.attempts = attempts,
            (CheckAction::Program(program), _) => self.program = program,
        }
    }

    fn judge(&mut self, dealt: &WrittenDeal, hung: bool) {
        self.asked.advance();
        self.awaits_verdict = true;
        let is_for_deal = |attempt: &Attempt| attempt.written.deal == dealt.deal;
        let attempt =
            Attempt { written: dealt.clone(), text: self.output.to_string(), hung, fields: None, outdated: false };
        match self.attempts.iter().rfind(|earlier| is_for_deal(earlier)) {
            Some(latest) if latest.text == attempt.text && latest.hung == hung => return,
            // Another output for the same deal means another program, unless it only adds a log.
            Some(latest) if !latest.hung && !attempt.is_blank() && !attempt.text.contains(latest.text.trim()) => {
                self.attempts.iter_mut().for_each(|earlier| earlier.outdated = true);
            }
            _ => {}
        }
        // The new text may turn out to be no verdict on this deal, and then the tick stands.
        let mut keeps_first = self.has_passed(dealt);
        self.attempts.retain(|earlier| !is_for_deal(earlier) || mem::take(&mut keeps_first));
        if self.attempts.len() >= MOST_ATTEMPTS {
            self.attempts.remove(0);
        }
        self.attempts.push(attempt);
    }

    /// True too while the tutor has not said.
    fn has_passed(&self, dealt: &WrittenDeal) -> bool {
        let advice = self.reply.as_ref().and_then(|reply| reply.advice.as_ref().ok());
        advice.is_none_or(|advice| advice.passed.contains(&dealt.deal))
    }
}
