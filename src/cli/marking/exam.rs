//! The ladder's deals, and how a program fares on one.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::grade::Grade;
use super::process::{self, End};
use crate::cli::input::decode_lossy;
use crate::cli::{Failure, args};
use crate::game::{History, Rules, TURN_LIMIT};
use crate::grading::{GradedRun, Judgement, Reservation, Rung, Skill, whole_ladder};
use crate::language::{Lang, say};
use crate::notation::{Claim, Faces, InputForm, Output, WrittenDeal};

pub struct Exam {
    pub rules: Rules,
    pub rungs: Vec<Rung>,
    /// Each of the rungs' deals once, the shortest game first, but with the endless one and those for a winner alone last.
    pub questions: Vec<Question>,
    pub timeout: Duration,
}

pub struct Question {
    /// The first rung with this deal.
    pub skill: Skill,
    pub written: WrittenDeal,
    pub history: History,
    pub input: String,
}

pub struct Attempt<'a> {
    pub question: &'a Question,
    pub verdict: Grade,
    pub end: End,
    pub text: String,
    /// The line of standard error that says most about a crash.
    pub complaint: Option<String>,
    /// Of a crash or a hang, this holds nothing: what such a run printed is no result.
    pub graded: GradedRun,
}

impl Exam {
    pub fn new(arguments: &args::Test, lang: Lang) -> Result<Self, Failure> {
        let rules = arguments.rules.rules();
        let form = arguments.input.unwrap_or_else(|| InputForm::usual_for(arguments.rules.answer()));
        let rungs = whole_ladder(rules, arguments.cards.into(), form);
        if rungs.is_empty() {
            return Err(Failure::BadInput(say!(
                lang,
                "这个张数下没有可用的牌局，请换一个 --cards。",
                "There are no deals to test with at this hand size. Try another --cards."
            )));
        }
        let mut questions: Vec<Question> = Vec::new();
        for rung in
            rungs.iter().sorted_by_key(|rung| (rung.skill == Skill::Winner, rung.skill == Skill::Endless, rung.turns))
        {
            if questions.iter().all(|question| question.written.deal != rung.deal) {
                questions.push(Question::new(rung, rules, form));
            }
        }
        Ok(Self { rules, rungs, questions, timeout: arguments.timeout })
    }
}

impl Question {
    fn new(rung: &Rung, rules: Rules, form: InputForm) -> Self {
        let input = form.write(&rung.deal);
        let has_letters = input.contains(char::is_alphabetic);
        let faces = if has_letters { Faces::LettersWithX } else { Faces::Numbers };
        let written = WrittenDeal { deal: rung.deal.clone(), faces };
        Self { skill: rung.skill, written, history: History::of(&rung.deal, rules, TURN_LIMIT), input }
    }

    /// `waits_after` is a result that this program has printed and then not ended. It is stopped once it says as much.
    pub fn put_to(
        &self,
        program: &Runnable,
        timeout: Duration,
        waits_after: Option<&Claim>,
    ) -> io::Result<Attempt<'_>> {
        let is_enough = |printed: &[u8]| {
            waits_after.is_some_and(|earlier| parts(&self.read(&decode_lossy(printed)).claim) == parts(earlier))
        };
        let finished = process::run(program.command(), &self.input, timeout, is_enough)?;
        let text = decode_lossy(&finished.streams.stdout);
        let mut graded = self.mark(&text);
        let verdict = verdict(&graded, finished.end);
        if matches!(verdict, Grade::Crashed | Grade::Hung) {
            graded = self.mark("");
        }
        let complaint = complaint(&decode_lossy(&finished.streams.stderr)).map(String::from);
        Ok(Attempt { question: self, verdict, end: finished.end, text, complaint, graded })
    }

    fn mark(&self, text: &str) -> GradedRun {
        GradedRun::new(&self.written.deal, &self.history, text, self.read(text))
    }

    fn read(&self, text: &str) -> Output {
        Output::read(text, &self.written, self.history.rules)
    }
}

impl Attempt<'_> {
    /// Whether it printed a result and then did not end.
    pub fn lingered(&self) -> bool {
        !matches!(self.end, End::Exited(_)) && self.verdict != Grade::Hung
    }
}

fn parts(claim: &Claim) -> [bool; 4] {
    [claim.said.is_some(), claim.hand.is_some(), claim.table.is_some(), claim.card.is_some()]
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
