//! Looks for the fewest mistakes that reproduce a learner's outputs exactly.

mod fix;

use std::collections::HashMap;

use itertools::Itertools;

pub(crate) use fix::fix;

use super::graded_run::GradedRun;
use crate::exercise::{Faulty, Mistake, Mistakes, overflow};
use crate::game::{NotOver, Rules};
use crate::notation::Printed;

const MOST_MISTAKES: usize = 3;
/// Slight answers, such as a winner alone, name a cause only if there are this many, and then only a single mistake.
const ENOUGH_SLIGHT: usize = 8;

/// Every smallest set of mistakes that fits all of these runs of one program, in the order of [`Mistake`].
pub(crate) fn explain(rules: Rules, runs: &[&GradedRun]) -> Vec<Mistakes> {
    let most = match runs.iter().any(|run| run.result_fits() == Some(false) && !run.claim().is_slight()) {
        true => MOST_MISTAKES,
        false if runs.len() >= ENOUGH_SLIGHT => 1,
        false => 0,
    };
    let candidates = Mistake::in_play() | Mistake::IN_PRINT;
    let mut cached = runs.iter().map(|run| CachedRun { run, rules, games: HashMap::new() }).collect_vec();
    for size in 1..=most {
        let sets = candidates.iter().combinations(size).map(Mistakes::from_iter);
        let fitting: Vec<Mistakes> =
            sets.filter(|&set| Faulty::new(rules, set).is_possible() && fits_all(set, &mut cached)).collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

/// Whether a program with these mistakes prints what this run printed.
pub(crate) fn reproduces(set: Mistakes, rules: Rules, run: &GradedRun) -> bool {
    CachedRun { run, rules, games: HashMap::new() }.is_reproduced_by(set)
}

/// The cheapest test comes first, since nearly every set fails it.
fn fits_all(set: Mistakes, cached: &mut [CachedRun<'_>]) -> bool {
    cached.iter_mut().any(|each| each.run.result_fits() == Some(false) && each.is_reproduced_by(set))
        && cached.iter_mut().all(|each| each.is_reproduced_by(set) || each.allows_anything_from(set))
}

/// A run, and what faulty programs make of its deal.
struct CachedRun<'a> {
    run: &'a GradedRun,
    rules: Rules,
    /// Sets that differ only in how they print play the same game, so each game is played once.
    games: HashMap<Mistakes, Result<Printed, NotOver>>,
}

impl CachedRun<'_> {
    fn is_reproduced_by(&mut self, set: Mistakes) -> bool {
        let claim = self.run.claim();
        !claim.is_empty() && self.printed(set).is_ok_and(|printed| claim.fits(&printed))
    }

    /// Whether such a program hangs or overruns its arrays on this deal, so that the run does not speak against it.
    fn allows_anything_from(&mut self, set: Mistakes) -> bool {
        let run = self.run;
        match self.printed(set) {
            Ok(_) => !run.is_right() && overflow(&run.deal, Faulty::new(self.rules, set)).is_some(),
            Err(_) => !run.is_right() || run.expected.is_none(),
        }
    }

    fn printed(&mut self, set: Mistakes) -> Result<Printed, NotOver> {
        let in_play = set - Mistake::IN_PRINT;
        let game = self.games.entry(in_play).or_insert_with(|| Faulty::new(self.rules, in_play).run(&self.run.deal));
        game.clone().map(|printed| Faulty::new(self.rules, set).misprint(printed))
    }
}
