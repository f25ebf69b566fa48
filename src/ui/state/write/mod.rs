//! Write: the learner's text for each step, and what became of running it.

mod lines;
mod replay;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use enum_map::EnumMap;
pub use replay::{Replay, ReplayAction};
use serde::{Deserialize, Serialize};

use super::{Anchor, Effect, RequestId};
use crate::grading::RungState;
use crate::language::Lang;
use crate::lesson::{Solutions, Step, Submission, Verdict, VerdictKind};
use crate::tutor::Answered;
use crate::wire::Failure;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Write {
    pub step: Step,
    pub works: EnumMap<Step, Work>,
    /// Advances when this tab changes a step's work. Only then is it stored, so that no tab overwrites another's.
    pub revisions: EnumMap<Step, RequestId>,
    /// The line with the caret, or the one last tapped.
    chosen_line: Option<usize>,
    /// The text and the line before each of the tray's edits since the last typing. The browser cannot undo those.
    before_taps: Vec<(String, usize)>,
    /// On a wide screen. A phone always has the tray.
    pub has_tray: bool,
    /// Of the text in the editor.
    pub run: Option<LastRun>,
    pub asked: RequestId,
    /// Stays in sight while the text is mended.
    pub last_failure: Option<Rc<Verdict>>,
}

/// What the learner has done in one step. This is stored: see [`super::stored`] before you change it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// None until it has been edited.
    text: Option<String>,
    /// The last text that was right.
    passed: Option<String>,
    has_failed: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct LastRun {
    text: String,
    /// The other steps, as they were when Run was pressed.
    passed: Solutions,
    /// None until the worker has answered.
    pub result: Option<Result<Replay, Failure>>,
}

#[derive(Clone, PartialEq)]
pub enum WriteAction {
    Open(Step),
    Edit(String),
    /// The caret has moved to this line.
    Caret(usize),
    /// Chooses this line, and runs to it.
    Tap(usize),
    Insert(&'static str),
    RemoveLine,
    UndoTap,
    ToggleTray,
    Run,
    /// Leaves the verdict for the tray, at the line that was lit.
    Mend,
    Replay(ReplayAction),
    Judged(Answered<Submission>),
    /// Takes up what another tab has stored.
    Recall(Step, Work),
}

impl Work {
    pub fn state(&self) -> RungState {
        match self {
            Self { has_failed: true, .. } => RungState::Failed,
            Self { passed: Some(_), .. } => RungState::Passed,
            _ => RungState::Untried,
        }
    }
}

impl Write {
    pub fn text(&self) -> String {
        self.works[self.step].text.clone().unwrap_or_else(|| self.step.starter())
    }

    pub fn solutions(&self) -> Solutions {
        Solutions(EnumMap::from_fn(|step| self.works[step].passed.clone()))
    }

    /// The line that the tray works on. The first is 1.
    pub fn line(&self) -> usize {
        lines::nearest(&self.text(), self.chosen_line)
    }

    pub fn can_undo_tap(&self) -> bool {
        !self.before_taps.is_empty()
    }

    /// The steps whose text has changed since it passed. The program has the text that passed.
    pub fn changed_steps(&self) -> Vec<Step> {
        let is_changed = |work: &Work| work.passed.is_some() && work.text != work.passed;
        self.works.iter().filter(|(_, work)| is_changed(work)).map(|(step, _)| step).collect()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.run.as_ref()?.result.as_ref()?.as_ref().ok()
    }

    pub fn submission(&self, lang: Lang) -> Option<Submission> {
        self.run.as_ref().map(|run| Submission {
            step: self.step,
            text: run.text.clone(),
            passed: run.passed.clone(),
            lang,
        })
    }

    /// The functions of the whole program, and the step whose listing they go into. It has rings only while their
    /// verdict stands, since a later change to another function may not suit them.
    pub fn program(&self) -> (Solutions, Step) {
        match self.replay().map(|replay| &*replay.verdict) {
            Some(&Verdict { kind: VerdictKind::Right, needs_our_play, .. }) if self.step == Step::Ring => {
                let play = self.works[Step::Play].passed.clone().filter(|_| !needs_our_play);
                (self.solutions().with(Step::Play, play), Step::Ring)
            }
            _ => (self.solutions(), Step::Play),
        }
    }

    pub(super) fn apply(&mut self, action: WriteAction) -> Option<Effect> {
        match action {
            WriteAction::Open(step) => {
                self.step = step;
                self.chosen_line = None;
                self.before_taps.clear();
                self.last_failure = None;
                self.run = None;
                return Some(Effect::RevealWhole(Anchor::Write));
            }
            WriteAction::Edit(text) => {
                self.before_taps.clear();
                self.edit(text);
            }
            WriteAction::Caret(line) => self.chosen_line = Some(line),
            WriteAction::Tap(line) => {
                self.chosen_line = Some(line);
                self.apply(WriteAction::Replay(ReplayAction::RunTo(line)));
            }
            WriteAction::Insert(code) => {
                let text = Some(self.text()).filter(|text| !text.trim().is_empty());
                let text = text.unwrap_or_else(|| self.step.starter());
                self.edit_at(lines::insert(&text, lines::nearest(&text, self.chosen_line), code));
            }
            WriteAction::RemoveLine => self.edit_at(lines::remove(&self.text(), self.line())),
            WriteAction::UndoTap => {
                let (text, line) = self.before_taps.pop()?;
                self.edit(text);
                self.chosen_line = Some(line);
            }
            WriteAction::ToggleTray => self.has_tray = !self.has_tray,
            WriteAction::Run => {
                self.run = Some(LastRun { text: self.text(), passed: self.solutions(), result: None });
                self.asked.advance();
                return Some(Effect::RevealWhole(Anchor::Write));
            }
            WriteAction::Mend => {
                self.chosen_line = self.replay().and_then(Replay::line).or(self.chosen_line);
                self.run = None;
                return Some(Effect::RevealWhole(Anchor::Write));
            }
            WriteAction::Replay(action) => {
                if let Some(LastRun { result: Some(Ok(replay)), .. }) = &mut self.run {
                    replay.apply(action);
                }
            }
            WriteAction::Judged(answered) => self.on_verdict(answered),
            WriteAction::Recall(step, work) => {
                if step == self.step {
                    self.before_taps.clear();
                }
                if step == self.step || work.passed != self.works[step].passed {
                    self.run = None;
                }
                self.works[step] = work;
            }
        }
        None
    }

    fn work_mut(&mut self, step: Step) -> &mut Work {
        self.revisions[step].advance();
        &mut self.works[step]
    }

    fn edit(&mut self, text: String) {
        self.work_mut(self.step).text = Some(text);
        self.run = None;
    }

    fn edit_at(&mut self, (text, line): (String, usize)) {
        if text != self.text() {
            self.before_taps.push((self.text(), self.line()));
        }
        self.edit(text);
        self.chosen_line = Some(line);
    }

    fn on_verdict(&mut self, Answered { question, answer }: Answered<Submission>) {
        if self.submission(question.lang).as_ref() != Some(&*question) {
            return;
        }
        if let Ok(verdict) = &answer {
            self.note(verdict, &question.text);
        }
        let Some(run) = &mut self.run else { return };
        match (&mut run.result, answer) {
            // The same verdict in the other language.
            (Some(Ok(replay)), Ok(verdict)) => replay.verdict = verdict,
            (result, answer) => *result = Some(answer.map(Replay::new)),
        }
    }

    fn note(&mut self, verdict: &Rc<Verdict>, text: &str) {
        let is_right = verdict.kind == VerdictKind::Right;
        self.last_failure = (!is_right).then(|| Rc::clone(verdict));
        let work = self.work_mut(self.step);
        work.has_failed = !is_right;
        if is_right {
            work.text = Some(text.into());
            work.passed = Some(text.into());
        }
        // The texts that have passed must always make a right program.
        if verdict.needs_our_play && self.step != Step::Ring {
            self.work_mut(Step::Play).passed = None;
        }
    }
}
