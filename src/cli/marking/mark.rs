//! How one program fares on the whole ladder.

use enumset::EnumSet;
use itertools::Itertools;

use super::build::Builder;
use super::exam::{Exam, TestRun, is_asked};
use super::grade::Grade;
use super::not_built::NotBuilt;
use super::other_exercises::{BetterExercise, OtherExercises};
use super::own_deal::OwnDeal;
use super::program::Program;
use crate::exercise::{Mistakes, Skill};
use crate::grading::{Judgement, Part, explain, reproduces};

/// After this many waits in vain, the longer games are left untried. The simplest failure is known by then.
const MOST_TIMEOUTS: usize = 2;

pub struct Mark<'a> {
    pub program: &'a Program,
    pub exam: &'a Exam,
    /// The shortest game first. There are none if the program cannot be judged.
    pub attempts: Vec<TestRun<'a>>,
    /// Every smallest set of mistakes that fits all the games that end.
    pub explanations: Vec<Mistakes>,
    pub better_exercise: Option<BetterExercise>,
    pub obstacle: Option<Obstacle>,
}

/// Why a program cannot be judged.
pub enum Obstacle {
    NotBuilt(NotBuilt),
    OwnDeal(OwnDeal),
}

impl From<NotBuilt> for Obstacle {
    fn from(why: NotBuilt) -> Self {
        Self::NotBuilt(why)
    }
}

impl<'a> Mark<'a> {
    pub fn new(program: &'a Program, exam: &'a Exam, builder: &Builder, others: &OtherExercises) -> Self {
        let mut mark = Self {
            program,
            exam,
            attempts: Vec::new(),
            explanations: Vec::new(),
            better_exercise: None,
            obstacle: None,
        };
        mark.obstacle = mark.examine(builder, others).err();
        mark
    }

    fn examine(&mut self, builder: &Builder, others: &OtherExercises) -> Result<(), Obstacle> {
        let exam = self.exam;
        let runnable = builder.build(self.program)?;
        let attempts = exam.climb(&runnable, has_timed_out_enough)?;
        if !attempts.iter().all(TestRun::is_right) {
            let runs = attempts.iter().map(|attempt| &attempt.graded).filter(|run| run.expected.is_some());
            let explanations = explain(exam.exercise.rules, &runs.collect_vec());
            // A fixed deal always has the same winner, and so does a program that never captures.
            let has_cause =
                !explanations.is_empty() && !attempts.iter().any(|attempt| attempt.graded.has_winner_alone());
            if let Some(own_deal) = OwnDeal::of(&runnable, &attempts, exam, has_cause)? {
                return Err(Obstacle::OwnDeal(own_deal));
            }
            self.explanations = explanations;
        }
        if !exam.is_mostly_passed(&attempts) && attempts.iter().any(|attempt| attempt.has_read) {
            let reads_deals = !self.explanations.is_empty() || attempts.iter().any(TestRun::shows_dealt_cards);
            self.better_exercise = others.search(&runnable, &attempts, reads_deals);
        }
        self.attempts = attempts;
        Ok(())
    }

    pub fn mistakes(&self) -> Mistakes {
        self.explanations.first().copied().unwrap_or_default()
    }

    /// Whether the mistakes print just what this attempt printed.
    pub fn explains(&self, attempt: &TestRun) -> bool {
        !self.explanations.is_empty() && reproduces(self.mistakes(), self.exam.exercise.rules, &attempt.graded)
    }

    /// The failure that teaches most: a game that ends, with a cause or at least a certain fault, and the shortest such.
    pub fn failed(&self) -> Option<&TestRun<'a>> {
        self.attempts.iter().filter(|attempt| !attempt.is_right()).min_by_key(|attempt| {
            let is_unsure = matches!(attempt.graded.judgement, Judgement::Unsure(_));
            let skill = self.exam.skill(attempt.question);
            // A game that goes round a ring is long too, and the rung for that comes first.
            (skill == Skill::Endless, is_unsure, !self.explains(attempt), skill == Skill::Wrap)
        })
    }

    pub fn verdict(&self) -> Grade {
        match self.obstacle {
            Some(Obstacle::NotBuilt(_)) => Grade::NotBuilt,
            Some(Obstacle::OwnDeal(_)) => Grade::IgnoresInput,
            None => self.failed().map_or(Grade::Right, |attempt| attempt.verdict),
        }
    }

    /// The rungs that this program is marked on.
    pub fn skills(&self) -> Vec<Skill> {
        let skills = self.exam.rungs.iter().map(|rung| rung.skill).unique();
        skills.filter(|&skill| is_asked(skill, &self.attempts)).collect()
    }

    /// The verdict on the first of the rung's deals that was not right. None if that was not tried.
    pub fn verdict_on(&self, skill: Skill) -> Option<Grade> {
        let rungs = self.exam.rungs.iter().filter(|rung| rung.skill == skill);
        let attempts = rungs.map(|rung| self.attempts.iter().find(|attempt| attempt.graded.deal == rung.deal));
        attempts.map(|attempt| Some(attempt?.verdict)).find_or_first(|&verdict| verdict != Some(Grade::Right))?
    }

    pub fn rungs_passed(&self) -> usize {
        self.skills().into_iter().filter(|&skill| self.verdict_on(skill) == Some(Grade::Right)).count()
    }

    /// What was compared in every game that has a winner.
    pub fn checked(&self) -> EnumSet<Part> {
        self.won().map(|attempt| attempt.graded.checked()).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    /// What the exercise asks for, and no game's output gave.
    pub fn unchecked(&self) -> EnumSet<Part> {
        let missing =
            |attempt: &TestRun| attempt.question.grade(&attempt.question.answer()).checked() - attempt.graded.checked();
        self.won().map(missing).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    fn won(&self) -> impl Iterator<Item = &TestRun<'a>> {
        self.attempts.iter().filter(|attempt| attempt.question.history.ending.outcome.winner().is_some())
    }

    /// Whether an online judge that wants one of the exercise's forms of answer would accept every run.
    pub fn is_exact(&self) -> bool {
        let forms = self.attempts.iter().fold(EnumSet::all(), |forms, attempt| forms & attempt.graded.exact);
        self.verdict() == Grade::Right
            && !forms.is_empty()
            && self.attempts.iter().all(|attempt| attempt.end.is_success())
    }
}

fn has_timed_out_enough(attempts: &[TestRun]) -> bool {
    attempts.iter().filter(|attempt| !attempt.is_right() && attempt.end.is_timeout()).count() == MOST_TIMEOUTS
}
