//! Looks for the exercise that a program was really written for.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;
use std::sync::OnceLock;
use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::exam::{Attempt, Exam, Question};
use super::grade::Grade;
use super::process::End;
use super::setup::Setup;
use crate::game::{Deal, Dealer, Ending, Preset};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::Printed;

/// No probe gets less time than this, unless the timeout itself is shorter.
const SHORTEST_PATIENCE: Duration = Duration::from_millis(250);
/// A probe's game ends within this many turns for each card of a hand.
const TURNS_PER_CARD: u32 = 15;

pub struct BetterSetup {
    setup: Setup,
    passes_all: bool,
}

impl BetterSetup {
    /// The flags under which it passes every rung.
    pub fn passes_with(&self) -> Option<Vec<String>> {
        self.passes_all.then(|| self.setup.flags())
    }

    pub fn message(&self, lang: Lang) -> String {
        let flags = self.setup.flags().join(" ");
        let how = match flags.is_empty() {
            true => say!(lang, "不加参数时", "With no flags"),
            false => say!(lang, "改用 {flags} 时", "With {flags}"),
        };
        match self.passes_all {
            true => say!(lang, "{how}，它能通过每一关。", "{how} it passes every rung."),
            false => say!(lang, "{how}，它能通过大部分牌局。", "{how} it passes most deals."),
        }
    }
}

/// The other usual exercises. Their ladders are slow to make, so each waits until some program needs it.
pub struct OtherSetups {
    exams: Vec<(Setup, OnceLock<Option<Exam>>)>,
    timeout: Duration,
}

impl OtherSetups {
    pub fn new(exam: &Exam) -> Self {
        let exams = exam.setup.others().into_iter().map(|setup| (setup, OnceLock::new()));
        Self { exams: exams.collect(), timeout: exam.timeout }
    }

    /// One short run for each shape of input is judged under all rules, and only a setup that fits it gets its ladder.
    pub fn search(&self, program: &Runnable, failed: &[Attempt]) -> Option<BetterSetup> {
        let patience = self.patience(failed);
        let mut deals = HashMap::new();
        let mut runs = HashMap::new();
        self.exams.iter().find_map(|&(setup, ref exam)| {
            let deal = deals.entry(setup.cards).or_insert_with(|| probe(setup.cards)).as_ref()?;
            let question = Question::new(deal, setup);
            let run = runs.entry(question.input.clone()).or_insert_with(|| question.run(program, patience, None).ok());
            if question.judge(run.as_ref()?).verdict != Grade::Right {
                return None;
            }
            let exam = exam.get_or_init(|| Exam::new(setup, self.timeout)).as_ref()?;
            let attempts = exam.climb(program, |attempts| attempts.iter().any(|attempt| !attempt.is_right())).ok()?;
            let passes_all = attempts.iter().all(Attempt::is_right);
            exam.is_mostly_passed(&attempts).then_some(BetterSetup { setup, passes_all })
        })
    }

    /// All the probes of a program that hangs take about one timeout together.
    fn patience(&self, attempts: &[Attempt]) -> Duration {
        let ended = attempts.iter().filter(|attempt| attempt.end != End::Stopped);
        let usual = ended.map(|attempt| attempt.took).min().unwrap_or_default();
        (self.timeout / 10).max(4 * usual).max(SHORTEST_PATIENCE).min(self.timeout)
    }
}

/// A short game under every preset, whose results tell the presets apart.
fn probe(cards: usize) -> Option<Deal> {
    let mut dealer = Dealer::new(0, 0);
    let limit = TURNS_PER_CARD * cards as u32;
    let with_results = |deal: Deal| {
        let result = |preset: Preset| Printed::of(&Ending::if_over(&deal, preset.rules(), limit).ok()?);
        let hands: Option<Vec<_>> = Preset::all().map(|preset| Some(result(preset)?.hand)).collect();
        Some((hands?.iter().unique().count(), deal))
    };
    let deals = iter::repeat_with(|| dealer.draw(cards, 1, 9)).take(200).filter_map(with_results);
    deals.min_by_key(|&(results, _)| Reverse(results)).map(|(_, deal)| deal)
}
