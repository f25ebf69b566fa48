//! How one program fares on the whole ladder.

use enumset::EnumSet;
use itertools::Itertools;

use super::build::Builder;
use super::grade::Grade;
use super::not_built::NotBuilt;
use super::other_exercises::{BetterExercise, OtherExercises};
use super::own_deal::OwnDeal;
use super::program::Program;
use super::suite::{Suite, TestRun, is_asked};
use crate::exercise::{Mistakes, Skill};
use crate::grading::{Judgement, Part, explain, reproduces};

/// After this many waits in vain, the longer games are left untried. The simplest failure is known by then.
const MOST_TIMEOUTS: usize = 2;

pub struct Mark<'a> {
    pub program: &'a Program,
    pub suite: &'a Suite,
    /// The shortest game first. There are none if the program cannot be judged.
    pub runs: Vec<TestRun<'a>>,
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
    pub fn new(program: &'a Program, suite: &'a Suite, builder: &Builder, others: &OtherExercises) -> Self {
        let mut mark =
            Self { program, suite, runs: Vec::new(), explanations: Vec::new(), better_exercise: None, obstacle: None };
        mark.obstacle = mark.examine(builder, others).err();
        mark
    }

    fn examine(&mut self, builder: &Builder, others: &OtherExercises) -> Result<(), Obstacle> {
        let suite = self.suite;
        let runnable = builder.build(self.program)?;
        let runs = suite.climb(&runnable, has_timed_out_enough)?;
        if !runs.iter().all(TestRun::is_right) {
            let graded = runs.iter().map(|run| &run.graded).filter(|graded| graded.expected.is_some());
            let explanations = explain(suite.exercise.rules, &graded.collect_vec());
            // A fixed deal always has the same winner, and so does a program that never captures.
            let has_cause = !explanations.is_empty() && !runs.iter().any(|run| run.graded.has_winner_alone());
            if let Some(own_deal) = OwnDeal::of(&runnable, &runs, suite, has_cause)? {
                return Err(Obstacle::OwnDeal(own_deal));
            }
            self.explanations = explanations;
        }
        if !suite.is_mostly_passed(&runs) && runs.iter().any(|run| run.has_read) {
            let reads_deals = !self.explanations.is_empty() || runs.iter().any(TestRun::shows_dealt_cards);
            self.better_exercise = others.search(&runnable, &runs, reads_deals);
        }
        self.runs = runs;
        Ok(())
    }

    pub fn mistakes(&self) -> Mistakes {
        self.explanations.first().copied().unwrap_or_default()
    }

    /// Whether the mistakes print just what this run printed.
    pub fn explains(&self, run: &TestRun) -> bool {
        !self.explanations.is_empty() && reproduces(self.mistakes(), self.suite.exercise.rules, &run.graded)
    }

    /// The failure that teaches most: a game that ends, with a cause or at least a certain fault, and the shortest such.
    pub fn failed(&self) -> Option<&TestRun<'a>> {
        self.runs.iter().filter(|run| !run.is_right()).min_by_key(|run| {
            let is_unsure = matches!(run.graded.judgement, Judgement::Unsure(_));
            let skill = self.suite.skill(run.test);
            // A game that goes round a ring is long too, and the rung for that comes first.
            (skill == Skill::Endless, is_unsure, !self.explains(run), skill == Skill::Wrap)
        })
    }

    pub fn verdict(&self) -> Grade {
        match self.obstacle {
            Some(Obstacle::NotBuilt(_)) => Grade::NotBuilt,
            Some(Obstacle::OwnDeal(_)) => Grade::IgnoresInput,
            None => self.failed().map_or(Grade::Right, |run| run.verdict),
        }
    }

    /// The rungs that this program is marked on.
    pub fn skills(&self) -> Vec<Skill> {
        let skills = self.suite.rungs.iter().map(|rung| rung.skill).unique();
        skills.filter(|&skill| is_asked(skill, &self.runs)).collect()
    }

    /// The verdict on the first of the rung's deals that was not right. None if that was not tried.
    pub fn verdict_on(&self, skill: Skill) -> Option<Grade> {
        let rungs = self.suite.rungs.iter().filter(|rung| rung.skill == skill);
        let runs = rungs.map(|rung| self.runs.iter().find(|run| run.graded.deal == rung.deal));
        runs.map(|run| Some(run?.verdict)).find_or_first(|&verdict| verdict != Some(Grade::Right))?
    }

    pub fn rungs_passed(&self) -> usize {
        self.skills().into_iter().filter(|&skill| self.verdict_on(skill) == Some(Grade::Right)).count()
    }

    /// What was compared in every game that has a winner.
    pub fn checked(&self) -> EnumSet<Part> {
        self.won().map(|run| run.graded.checked()).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    /// What the exercise asks for, and no game's output gave.
    pub fn unchecked(&self) -> EnumSet<Part> {
        let missing = |run: &TestRun| run.test.grade(&run.test.answer()).checked() - run.graded.checked();
        self.won().map(missing).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    fn won(&self) -> impl Iterator<Item = &TestRun<'a>> {
        self.runs.iter().filter(|run| run.test.history.ending.outcome.winner().is_some())
    }

    /// Whether an online judge that wants one of the exercise's forms of answer would accept every run.
    pub fn is_exact(&self) -> bool {
        let forms = self.runs.iter().fold(EnumSet::all(), |forms, run| forms & run.graded.exact);
        self.verdict() == Grade::Right && !forms.is_empty() && self.runs.iter().all(|run| run.end.is_success())
    }
}

fn has_timed_out_enough(runs: &[TestRun]) -> bool {
    runs.iter().filter(|run| !run.is_right() && run.end.is_timeout()).count() == MOST_TIMEOUTS
}
