//! The ladder's deals, and how a program fares on them.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::crash::{Crash, complaint, is_own_exception};
use super::grade::Grade;
use super::not_built::NotBuilt;
use crate::cli::input::decode;
use crate::cli::sandbox::{End, Finished, Limits};
use crate::exercise::{Exercise, Rung, Skill};
use crate::game::{Deal, History, TURN_LIMIT};
use crate::grading::{GradedRun, Judgement, Output};
use crate::notation::numbers::dealt;
use crate::notation::{Claim, Faces, WrittenDeal};

/// A brief run gets no less CPU time than this, unless a full one does too.
const LEAST_BRIEF_TIME: Duration = Duration::from_millis(250);

pub struct Suite {
    pub exercise: Exercise,
    pub rungs: Vec<Rung>,
    /// Each of the rungs' deals once, the shortest game first, but with the endless one and those for a winner alone last.
    tests: Vec<TestDeal>,
    pub limits: Limits,
}

pub struct TestDeal {
    exercise: Exercise,
    pub written: WrittenDeal,
    pub history: History,
    pub input: String,
}

pub struct TestRun<'a> {
    pub test: &'a TestDeal,
    pub verdict: Grade,
    pub end: End,
    pub took: Duration,
    /// Whether it took anything from its standard input.
    pub has_read: bool,
    pub text: String,
    /// The line of standard error that says most about a crash.
    pub complaint: Option<String>,
    /// Of a crash or a hang, this holds nothing: what such a run printed is no result.
    pub graded: GradedRun,
}

impl Suite {
    /// None if no deal of this size makes a rung that every program is asked.
    pub fn new(exercise: Exercise, limits: Limits) -> Option<Self> {
        let rungs = exercise.ladder();
        let order = |rung: &&Rung| (rung.skill == Skill::Winner, rung.skill == Skill::Endless, rung.turns);
        let deals = rungs.iter().sorted_by_key(order).map(|rung| &rung.deal).unique();
        let tests = deals.map(|deal| TestDeal::new(deal, exercise)).collect();
        let has_test = rungs.iter().any(|rung| is_asked(rung.skill, &[]));
        has_test.then_some(Self { exercise, rungs, tests, limits })
    }

    /// The first rung with this test's deal.
    pub fn skill(&self, test: &TestDeal) -> Skill {
        self.rungs.iter().find(|rung| rung.deal == test.written.deal).expect("a test of this suite").skill
    }

    /// Runs the tests in order, until the runs so far are `enough`.
    pub fn climb(&self, program: &Runnable, enough: impl Fn(&[TestRun]) -> bool) -> Result<Vec<TestRun<'_>>, NotBuilt> {
        let mut runs = Vec::new();
        for test in &self.tests {
            if enough(&runs) || !is_asked(self.skill(test), &runs) {
                break;
            }
            runs.push(self.put(test, program, &runs)?);
        }
        Ok(runs)
    }

    /// A program that prints its result and then does not end would use up the full time on every deal. So it is tried
    /// briefly first, and only a result that is right and as full as before is taken from that.
    fn put<'a>(&self, test: &'a TestDeal, program: &Runnable, earlier: &[TestRun]) -> Result<TestRun<'a>, NotBuilt> {
        if let Some(lingered) = earlier.iter().find(|run| run.is_right() && run.end.is_timeout()) {
            let brief = test.put_to(program, self.brief_limits(earlier))?;
            if brief.is_right() && parts(brief.graded.claim()) >= parts(lingered.graded.claim()) {
                return Ok(brief);
            }
        }
        test.put_to(program, self.limits)
    }

    /// For a run that may well not end, and whose failure will not count against the program.
    pub fn brief_limits(&self, earlier: &[TestRun]) -> Limits {
        let ended = earlier.iter().filter(|run| !run.end.is_timeout());
        let usual = ended.map(|run| run.took).min().unwrap_or_default();
        let cpu = (self.limits.cpu / 10).max(4 * usual).max(LEAST_BRIEF_TIME).min(self.limits.cpu);
        let sleeps = earlier.iter().any(|run| run.end == End::OutOfClock);
        if sleeps { Limits { cpu, clock: 2 * cpu } } else { Limits::of(cpu) }
    }

    /// Whether two deals in three are right, which is more than chance gives.
    pub fn is_mostly_passed(&self, runs: &[TestRun]) -> bool {
        let asked = self.tests.iter().filter(|test| is_asked(self.skill(test), runs));
        3 * runs.iter().filter(|run| run.is_right()).count() >= 2 * asked.count()
    }
}

/// Only a program that prints no cards needs the deals on which mistakes change the winner.
pub fn is_asked(skill: Skill, runs: &[TestRun]) -> bool {
    skill != Skill::Winner || runs.iter().any(|run| run.graded.has_winner_alone())
}

impl TestDeal {
    pub fn new(deal: &Deal, exercise: Exercise) -> Self {
        let input = exercise.input.write(deal);
        let has_letters = input.contains(char::is_alphabetic);
        let faces = if has_letters { Faces::LettersWithX } else { Faces::Numbers };
        let written = WrittenDeal { deal: deal.clone(), faces };
        Self { exercise, written, history: History::of(deal, exercise.rules, TURN_LIMIT), input }
    }

    pub fn answer(&self) -> String {
        self.exercise.print(&self.written.deal, &self.history.ending)
    }

    pub fn put_to(&self, program: &Runnable, limits: Limits) -> Result<TestRun<'_>, NotBuilt> {
        Ok(self.judge(&program.run(Some(&self.input), limits)?))
    }

    pub fn judge(&self, &Finished { end, took, ref stdout, ref stderr, has_read }: &Finished) -> TestRun<'_> {
        let mut printed = &stdout[..];
        if !matches!(end, End::Exited(_))
            && let Some(cuts) = cut_at_refrain(printed)
            && let Some(fullest) = cuts.into_iter().min_by_key(|cut| Reverse(self.parts_in(cut)))
            && self.parts_in(fullest) > 0
        {
            // It printed a result, and then repeated a prompt for ever.
            printed = fullest;
        }
        let mut text = decode(printed);
        let complaint = complaint(&decode(stderr)).map(String::from);
        let mut graded = self.grade(&text);
        let may_be_cut_short = match end {
            End::Exited(status) => !status.success() && complaint.as_deref().is_some_and(is_own_exception),
            // It may only be waiting for a key, which costs a right result nothing.
            _ => graded.judgement == Judgement::Wrong,
        };
        if may_be_cut_short {
            let mut output = self.read(&text);
            output.caveats.has_crashed = true;
            graded = GradedRun::new(self.exercise, &self.written.deal, &self.history, &text, output);
        }
        let verdict = verdict(&graded, end);
        if matches!(verdict, Grade::Crashed | Grade::Hung) {
            text = decode(stdout);
            graded = self.grade("");
        }
        TestRun { test: self, verdict, end, took, has_read, text, complaint, graded }
    }

    pub fn grade(&self, text: &str) -> GradedRun {
        GradedRun::new(self.exercise, &self.written.deal, &self.history, text, self.read(text))
    }

    fn parts_in(&self, printed: &[u8]) -> usize {
        parts(&self.read(&decode(printed)).claim)
    }

    fn read(&self, text: &str) -> Output {
        Output::read(text, &self.written, self.exercise.answer())
    }
}

impl TestRun<'_> {
    pub fn is_right(&self) -> bool {
        self.verdict == Grade::Right
    }

    /// Whether it printed just the cards that were dealt, in any order.
    pub fn shows_dealt_cards(&self) -> bool {
        self.graded.claim().cards().into_iter().sorted().eq(dealt(&self.graded.deal).into_iter().sorted())
    }
}

fn parts(claim: &Claim) -> usize {
    let parts = [claim.said.is_some(), claim.hand.is_some(), claim.table.is_some(), claim.card.is_some()];
    parts.into_iter().filter(|&is_printed| is_printed).count()
}

fn verdict(graded: &GradedRun, end: End) -> Grade {
    let claim = graded.claim();
    let has_finished = !claim.is_empty() || graded.log.as_ref().is_some_and(|log| log.is_whole());
    let is_cut_short = graded.output.caveats.has_crashed && matches!(graded.judgement, Judgement::Unsure(_));
    match (end, graded.judgement) {
        (End::Exited(status), _) if Crash::of(status).is_some() => Grade::Crashed,
        (End::OutOfDisk | End::OutOfMemory, _) => Grade::Crashed,
        // `void main` returns anything, and a last `input()` fails at the end of the input.
        (_, Judgement::Right) if has_finished => Grade::Right,
        (End::Exited(status), _) if !status.success() && (claim.is_empty() || is_cut_short) => Grade::Crashed,
        // Without a winner, the cards may be from the middle of a game that is stuck.
        (End::OutOfCpu | End::OutOfClock | End::Flooded, _) if claim.said.is_none() || is_cut_short => Grade::Hung,
        (_, Judgement::Wrong) => Grade::Wrong,
        _ => Grade::Unreadable,
    }
}

/// A program that asks "play again?" at the end of its input asks for ever. No such refrain is longer than this.
const LONGEST_REFRAIN: usize = 4096;

/// If the output ends by repeating itself: what comes before the refrain, in whole lines, and that with the refrain once.
fn cut_at_refrain(output: &[u8]) -> Option<[&[u8]; 2]> {
    let end = &output[output.len().checked_sub(4 * LONGEST_REFRAIN)?..];
    let length = (1..=LONGEST_REFRAIN).find(|&length| end[length..] == end[..end.len() - length])?;
    let start =
        output.iter().zip(&output[length..]).rposition(|(byte, later)| byte != later).map_or(0, |last| last + 1);
    let rest_of_line = output[start..][..length].iter().position(|&byte| byte == b'\n').unwrap_or(0);
    Some([&output[..start + rest_of_line], &output[..start + length]])
}
