//! What the learner has pasted into Check, for this deal and for others.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::RequestId;
use crate::exercise::Exercise;
use crate::game::{Deal, Rules};
use crate::grading::{Attempt, Fields, Finding, Logger, Output, Question, RungState};
use crate::notation::{InputForm, WrittenDeal};
use crate::tutor::Answered;

/// More than two for each rung of a ladder, and no more text than a browser is sure to store.
const MOST_ATTEMPTS: usize = 48;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Check {
    pub output: Rc<str>,
    /// The oldest first. A deal has its latest, and perhaps an earlier one that earned a tick.
    pub attempts: Vec<Attempt>,
    /// What "Start again" removed, for as long as that can be undone.
    pub cleared: Vec<Attempt>,
    /// Set while the first open rung is waiting for the tutor to name it.
    pub awaits_rung: bool,
    /// The latest request for a verdict, so that one that failed can be made again.
    pub asked: RequestId,
    /// Set from a press of Check until its verdict has been shown.
    pub(super) awaits_verdict: bool,
    pub reply: Option<TutorReply>,
    pub program: ProgramSettings,
}

/// The latest advice, which may answer an earlier question than the one that stands.
pub type TutorReply = Answered<Question>;

impl TutorReply {
    /// The first rung that has not passed, or else the first.
    pub(super) fn open_rung(&self) -> Option<Deal> {
        let rungs = &self.answer.as_ref().ok()?.rungs;
        rungs.iter().find(|rung| rung.state != RungState::Passed).or(rungs.first()).map(|rung| rung.deal.clone())
    }

    pub(super) fn wrong_turn(&self) -> Option<u32> {
        match &self.answer.as_ref().ok()?.finding {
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
    UndoStartAgain,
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
        let text = Output::shortened(&self.output);
        self.attempts.iter().rposition(|attempt| attempt.written.deal == dealt.deal && attempt.text == text)
    }

    /// The attempts that hold anything.
    pub fn worth_keeping(&self) -> Vec<Attempt> {
        self.attempts.iter().filter(|attempt| !attempt.is_blank()).cloned().collect()
    }

    pub(super) fn stop_waiting(&mut self) {
        self.awaits_verdict = false;
        self.awaits_rung = false;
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
            (CheckAction::StartAgain, _) => self.cleared.append(&mut self.attempts),
            (CheckAction::UndoStartAgain, _) => {
                self.cleared.append(&mut self.attempts);
                let all = mem::take(&mut self.cleared);
                self.recall(all);
            }
            (CheckAction::Recall(attempts), _) => self.recall(attempts),
            (CheckAction::Program(program), _) => self.program = program,
        }
    }

    fn judge(&mut self, dealt: &WrittenDeal, hung: bool) {
        self.asked.advance();
        self.awaits_verdict = true;
        let is_for_deal = |attempt: &Attempt| attempt.written.deal == dealt.deal;
        let text = Output::shortened(&self.output).into_owned();
        let latest = self.attempts.iter().rfind(|earlier| is_for_deal(earlier));
        if latest.is_some_and(|latest| latest.text == text && latest.hung == hung) {
            return;
        }
        // The new text may turn out to be no verdict on this deal, and then the tick stands.
        let mut keeps_first = self.may_have_passed(&dealt.deal);
        self.attempts.retain(|earlier| !is_for_deal(earlier) || mem::take(&mut keeps_first));
        self.attempts.push(Attempt { written: dealt.clone(), text, hung, fields: None, spare: false });
        self.make_room();
    }

    /// Takes up stored attempts, which may be of any size.
    pub fn recall(&mut self, attempts: Vec<Attempt>) {
        let shortened = |attempt: Attempt| Attempt { text: Output::shortened(&attempt.text).into_owned(), ..attempt };
        self.attempts = attempts.into_iter().map(shortened).collect();
        self.make_room();
    }

    /// Forgets the oldest attempts, but those with a tick last.
    fn make_room(&mut self) {
        while self.attempts.len() > MOST_ATTEMPTS || self.attempts.iter().map(Attempt::size).sum::<usize>() > MOST_BYTES
        {
            let earlier = &self.attempts[..self.attempts.len() - 1];
            let index = earlier.iter().position(|attempt| !self.may_have_passed(&attempt.written.deal));
            self.attempts.remove(index.unwrap_or(0));
        }
    }

    /// True too while the tutor has not said.
    fn may_have_passed(&self, deal: &Deal) -> bool {
        let advice = self.reply.as_ref().and_then(|reply| reply.answer.as_ref().ok());
        advice.is_none_or(|advice| advice.passed.contains(deal))
    }
}
