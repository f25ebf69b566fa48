//! The ladder's deals, and how a program fares on them.

use std::cmp::Reverse;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::grade::Grade;
use super::process::{self, End, Finished};
use super::setup::Setup;
use crate::cli::input::decode_lossy;
use crate::game::{Deal, History, TURN_LIMIT};
use crate::grading::{GradedRun, Judgement, Reservation, Rung, Skill, whole_ladder};
use crate::notation::{Claim, Faces, Output, WrittenDeal};

pub struct Exam {
    pub setup: Setup,
    pub rungs: Vec<Rung>,
    /// Each of the rungs' deals once, the shortest game first, but with the endless one and those for a winner alone last.
    questions: Vec<Question>,
    pub timeout: Duration,
}

pub struct Question {
    pub written: WrittenDeal,
    pub history: History,
    pub input: String,
}

pub struct Attempt<'a> {
    pub question: &'a Question,
    pub verdict: Grade,
    pub end: End,
    pub took: Duration,
    pub text: String,
    /// The line of standard error that says most about a crash.
    pub complaint: Option<String>,
    /// Of a crash or a hang, this holds nothing: what such a run printed is no result.
    pub graded: GradedRun,
}

impl Exam {
    /// None if no deal of this size makes a rung.
    pub fn new(setup: Setup, timeout: Duration) -> Option<Self> {
        let rungs = whole_ladder(setup.rules, setup.cards, setup.form);
        let order = |rung: &&Rung| (rung.skill == Skill::Winner, rung.skill == Skill::Endless, rung.turns);
        let deals = rungs.iter().sorted_by_key(order).map(|rung| &rung.deal).unique();
        let questions = deals.map(|deal| Question::new(deal, setup)).collect();
        (!rungs.is_empty()).then_some(Self { setup, rungs, questions, timeout })
    }

    /// The first rung with this question's deal.
    pub fn skill(&self, question: &Question) -> Skill {
        self.rungs.iter().find(|rung| rung.deal == question.written.deal).expect("a question of this exam").skill
    }

    /// Puts the questions in order, until the attempts so far are `enough`.
    pub fn climb(&self, program: &Runnable, enough: impl Fn(&[Attempt]) -> bool) -> io::Result<Vec<Attempt<'_>>> {
        let mut attempts = Vec::new();
        for question in &self.questions {
            if enough(&attempts) || !is_asked(self.skill(question), &attempts) {
                break;
            }
            attempts.push(question.put_to(program, self.timeout, &attempts)?);
        }
        Ok(attempts)
    }

    /// Whether two deals in three are right, which is more than chance gives.
    pub fn is_mostly_passed(&self, attempts: &[Attempt]) -> bool {
        let asked = self.questions.iter().filter(|question| is_asked(self.skill(question), attempts));
        3 * attempts.iter().filter(|attempt| attempt.is_right()).count() >= 2 * asked.count()
    }
}

/// Only a program that prints no cards needs the deals on which mistakes change the winner.
pub fn is_asked(skill: Skill, attempts: &[Attempt]) -> bool {
    skill != Skill::Winner || attempts.iter().any(|attempt| attempt.graded.has_winner_alone())
}

impl Question {
    pub fn new(deal: &Deal, setup: Setup) -> Self {
        let input = setup.form.write(deal);
        let has_letters = input.contains(char::is_alphabetic);
        let faces = if has_letters { Faces::LettersWithX } else { Faces::Numbers };
        let written = WrittenDeal { deal: deal.clone(), faces };
        Self { written, history: History::of(deal, setup.rules, TURN_LIMIT), input }
    }

    /// A program that has lingered in an `earlier` attempt is stopped once it has printed as much again.
    pub fn put_to(&self, program: &Runnable, timeout: Duration, earlier: &[Attempt]) -> io::Result<Attempt<'_>> {
        let waits_after = earlier.iter().find(|attempt| attempt.lingered()).map(|attempt| attempt.graded.claim());
        Ok(self.judge(&self.run(program, timeout, waits_after)?))
    }

    pub fn run(&self, program: &Runnable, timeout: Duration, waits_after: Option<&Claim>) -> io::Result<Finished> {
        let is_enough = |printed: &[u8]| waits_after.is_some_and(|earlier| self.parts_in(printed) == parts(earlier));
        process::run(program.command(), Some(&self.input), timeout, is_enough)
    }

    pub fn judge(&self, &Finished { mut end, took, ref streams }: &Finished) -> Attempt<'_> {
        let mut printed = &streams.stdout[..];
        if !matches!(end, End::Exited(_))
            && let Some(cuts) = cut_at_refrain(printed)
            && let Some(fullest) = cuts.into_iter().min_by_key(|cut| Reverse(self.parts_in(cut)))
            && self.parts_in(fullest) > 0
        {
            // It has printed a result, and now only waits aloud.
            printed = fullest;
            end = End::Stopped;
        }
        let text = decode_lossy(printed);
        let mut graded = self.grade(&text);
        let verdict = verdict(&graded, end);
        if matches!(verdict, Grade::Crashed | Grade::Hung) {
            graded = self.grade("");
        }
        let complaint = complaint(&decode_lossy(&streams.stderr)).map(String::from);
        Attempt { question: self, verdict, end, took, text, complaint, graded }
    }

    pub fn grade(&self, text: &str) -> GradedRun {
        GradedRun::new(&self.written.deal, &self.history, text, self.read(text))
    }

    fn parts_in(&self, printed: &[u8]) -> usize {
        parts(&self.read(&decode_lossy(printed)).claim)
    }

    fn read(&self, text: &str) -> Output {
        Output::read(text, &self.written, self.history.rules)
    }
}

impl Attempt<'_> {
    pub fn is_right(&self) -> bool {
        self.verdict == Grade::Right
    }

    /// Whether it printed a result and then did not end.
    pub fn lingered(&self) -> bool {
        !matches!(self.end, End::Exited(_)) && self.verdict != Grade::Hung
    }
}

fn parts(claim: &Claim) -> usize {
    let parts = [claim.said.is_some(), claim.hand.is_some(), claim.table.is_some(), claim.card.is_some()];
    parts.into_iter().filter(|&is_printed| is_printed).count()
}

fn verdict(graded: &GradedRun, end: End) -> Grade {
    let claim = graded.claim();
    let has_finished = !claim.is_empty() || graded.log.as_ref().is_some_and(|log| log.is_whole());
    match (end, graded.judgement) {
        (End::Exited(status), _) if is_crash(status) => Grade::Crashed,
        // `void main` returns anything, and a last `input()` fails at the end of the input.
        (_, Judgement::Right) if has_finished => Grade::Right,
        (End::Exited(status), _) if !status.success() && claim.is_empty() => Grade::Crashed,
        (End::Flooded, _) => Grade::Hung,
        // Without a winner, the cards may be from the middle of a game that is stuck.
        (End::Stopped, _) if claim.said.is_none() => Grade::Hung,
        (_, Judgement::Wrong) => Grade::Wrong,
        // Here it is certain that the program printed no more.
        (_, Judgement::Unsure(Reservation::LogStops)) if claim.is_empty() => Grade::Wrong,
        _ => Grade::Unreadable,
    }
}

/// A signal leaves no exit code. Windows reports an exception as a code in a range of its own.
fn is_crash(status: ExitStatus) -> bool {
    const EXCEPTIONS: std::ops::RangeInclusive<u32> = 0xc000_0001..=0xc000_ffff;
    status.code().is_none_or(|code| EXCEPTIONS.contains(&code.cast_unsigned()))
}

/// Python, Java and Node each name the exception on an unindented line.
fn complaint(errors: &str) -> Option<&str> {
    let mut lines = errors.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    lines.clone().rfind(|line| line.contains("Error") || line.contains("Exception")).or_else(|| lines.next_back())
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
