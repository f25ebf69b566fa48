//! Looks for the exercise that a program was really written for.

use std::collections::HashMap;
use std::iter;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};

use super::build::Runnable;
use super::suite::{Suite, TestDeal, TestRun};
use crate::cli::args::flags_for;
use crate::exercise::{Exercise, Ranks};
use crate::game::{Deal, Dealer, Ending, Preset, Rules};
use crate::keyed::Keyed;
use crate::notation::{InputForm, Printed};

/// With one card each, A always runs out at once.
const SIZES: RangeInclusive<usize> = 2..=10;
/// A probe's game ends within this many turns for each card of a hand.
const TURNS_PER_CARD: u32 = 15;
const TRIES: usize = 500;

pub struct BetterExercise {
    pub flags: Vec<String>,
    /// Otherwise it passes most deals.
    pub passes_all: bool,
}

/// Their ladders are slow to make, so each waits until some program needs it.
pub struct OtherExercises<'a> {
    given: &'a Suite,
    suites: Vec<(Exercise, OnceLock<Option<Suite>>)>,
}

impl<'a> OtherExercises<'a> {
    pub fn new(given: &'a Suite) -> Self {
        Self { given, suites: others(given.exercise).map(|exercise| (exercise, OnceLock::new())).collect() }
    }

    /// One short run for each shape of input is judged under all rules, and only an exercise that fits it gets its ladder.
    /// A program that `reads_deals` as they are given is not tried with fewer cards, where its fault may never show.
    pub fn search(&self, program: &Runnable, failed: &[TestRun], reads_deals: bool) -> Option<BetterExercise> {
        let limits = self.given.brief_limits(failed);
        let mut deals = HashMap::new();
        let mut outputs = HashMap::new();
        let suites = self.suites.iter().filter(|(other, _)| !reads_deals || other.cards >= self.given.exercise.cards);
        let mut try_suite = |&(exercise, ref suite): &(Exercise, OnceLock<Option<Suite>>)| {
            let deal = deals.entry(exercise.cards).or_insert_with(|| probe(exercise.cards)).as_ref()?;
            let test = TestDeal::new(deal, exercise);
            let output =
                outputs.entry(test.input.clone()).or_insert_with(|| program.run(Some(&test.input), limits).ok());
            if !test.judge(output.as_ref()?).is_right() {
                return None;
            }
            let suite = suite.get_or_init(|| Suite::new(exercise, self.given.limits)).as_ref()?;
            let runs = suite.climb(program, |runs| runs.iter().any(|run| !run.is_right())).ok()?;
            let passes_all = runs.iter().all(TestRun::is_right);
            suite.is_mostly_passed(&runs).then(|| BetterExercise { flags: flags_for(exercise), passes_all })
        };
        let by_flags = suites.chunk_by(|&&(exercise, _)| flags_for(exercise).len());
        by_flags
            .into_iter()
            .find_map(|(_, suites)| suites.filter_map(&mut try_suite).find_or_first(|better| better.passes_all))
    }
}

/// The other usual exercises, those with the fewest flags first.
fn others(given: Exercise) -> impl Iterator<Item = Exercise> {
    let presets = Preset::all().map(Preset::rules);
    let as_switches = Preset::all().map(|preset| Rules { contest: None, ..preset.rules() });
    let all_rules = iter::once(given.rules).chain(presets).chain(as_switches);
    let with_rules = all_rules.map(move |rules| if rules == given.rules { given } else { Exercise::new(rules) });
    // Every other form says where a hand ends, so a program that reads one takes any size.
    let shapes = iproduct!(InputForm::READ, [given.cards, Exercise::USUAL_CARDS])
        .chain(iproduct!([given.input, InputForm::Lines], SIZES.rev()))
        .collect_vec();
    iproduct!(with_rules, shapes)
        .map(|(exercise, (input, cards))| Exercise { input, cards, ..exercise })
        .filter(move |&other| other != given && (other.input != InputForm::Zero || other.ranks.low() > 0))
        .unique_by(|&other| flags_for(other))
        .sorted_by_cached_key(|&other| flags_for(other).len())
}

/// A short game under the classic rules and as many other presets as can be, whose results tell them apart.
fn probe(cards: usize) -> Option<Deal> {
    let mut dealer = Dealer::new(0, 0);
    let limit = TURNS_PER_CARD * cards as u32;
    let result = |deal: &Deal, preset: Preset| Printed::of(&Ending::if_over(deal, preset.rules(), limit).ok()?);
    let results = |deal: &Deal| Preset::all().filter_map(|preset| Some(result(deal, preset)?.hand)).collect_vec();
    let deals = iter::repeat_with(|| Ranks::TEXTBOOK.draw(&mut dealer, cards)).take(TRIES);
    deals.filter(|deal| result(deal, Preset::Classic).is_some()).max_by_key(|deal| {
        let hands = results(deal);
        (hands.len(), hands.iter().unique().count())
    })
}
