//! Looks for the fewest mistakes that reproduce a learner's outputs exactly.

mod evidence;
mod fix;

use std::collections::HashMap;
use std::ops::Add;

use itertools::Itertools;

pub(super) use evidence::is_told_apart;
pub(crate) use fix::fix;

use super::graded_run::GradedRun;
use super::log::LogEnd;
use crate::exercise::{Faulty, GameStats, Mistake, Mistakes, overflow};
use crate::game::{BATCH_LIMIT, NotOver, Play, Position, Rules};
use crate::notation::Printed;
use crate::notation::numbers::piles_of;

const MOST_MISTAKES: usize = 3;
/// Slight answers, such as a winner alone, name a cause only if there are this many, and then only a single mistake.
const ENOUGH_SLIGHT: usize = 8;

/// A game with few captures has few results, so several mistakes together may print one of them by chance.
const CAPTURES_PER_FURTHER_MISTAKE: usize = 2;

/// Every smallest set of mistakes that fits all of these runs of one program, in the order of [`Mistake`].
pub(crate) fn explain(rules: Rules, runs: &[&GradedRun]) -> Vec<Mistakes> {
    let wrong = runs.iter().filter(|run| run.is_result_wrong() && !run.claim().is_slight());
    let captures = wrong.map(|run| GameStats::of(&run.deal, rules, BATCH_LIMIT).captures.len()).reduce(usize::add);
    let most = match captures {
        Some(captures) => MOST_MISTAKES.min(1 + captures / CAPTURES_PER_FURTHER_MISTAKE),
        // A program that always gives the same answer need not have played at all.
        None if runs.len() >= ENOUGH_SLIGHT && !runs.iter().map(|run| run.claim()).all_equal() => 1,
        None => 0,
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
    let shows = |each: &mut CachedRun<'_>, mistake| {
        each.run.is_result_wrong() && each.is_reproduced_by(set) && is_told_apart(mistake, set, each.run)
    };
    set.iter().all(|mistake| cached.iter_mut().any(|each| shows(each, mistake)))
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
        !claim.is_empty() && self.printed(set).is_ok_and(|printed| claim.fits(&printed)) && self.has_log_of(set)
    }

    /// Whether such a program has the piles that the log shows at its last right turn and at its first wrong one.
    fn has_log_of(&self, set: Mistakes) -> bool {
        // A log that is wrong from its start was most likely misread.
        let Some(log) = self.run.log.as_ref().filter(|log| log.right_until > 0) else { return true };
        let piles_after = |turns: u32, program: Faulty| {
            let mut position = Position::start(&self.run.deal);
            (0..turns).find(|_| program.play(&mut position).outcome.is_some());
            piles_of(&position)
        };
        let faulty = Faulty::new(self.rules, set);
        let agrees_before =
            !log.shows_all || piles_after(log.right_until, faulty) == piles_after(log.right_until, self.rules.into());
        let LogEnd::Differs { turn, theirs } = &log.end else { return agrees_before };
        let ours = piles_after(*turn, faulty);
        agrees_before && theirs.iter().all(|(pile, cards)| cards.as_ref().is_none_or(|cards| *cards == ours[pile]))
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
