//! Chooses deals on which a mistake cannot hide.

use std::iter;

use itertools::Itertools;

use crate::exercise::hazard::{overflow, stale_flag};
use crate::exercise::{Exercise, Faulty, Mistake, Mistakes};
use crate::game::{BATCH_LIMIT, Deal, Dealer, Ending};

/// How many random deals are weighed.
const TRIES: usize = 2000;

/// Which cases are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub count: usize,
    pub seed: u64,
    pub starts_with_ladder: bool,
}

pub(crate) struct Cases {
    exercise: Exercise,
    /// All different. There are fewer than were planned only if no more were found.
    pub deals: Vec<Deal>,
    /// Mistakes that more cases would expose.
    pub missed: Mistakes,
    /// Mistakes that no deal tried exposes.
    pub invisible: Mistakes,
    /// How many deals of the ladder were wanted.
    pub ladder_size: usize,
}

pub(crate) struct File {
    pub name: String,
    pub text: String,
}

struct Exposing {
    deal: Deal,
    mistakes: Mistakes,
}

impl Plan {
    /// The cases of the zip.
    pub const USUAL: Self = Self { count: 20, seed: 1, starts_with_ladder: true };
}

impl Cases {
    pub fn choose(exercise: Exercise, plan: Plan) -> Self {
        let ladder = if plan.starts_with_ladder { ladder_deals(exercise) } else { Vec::new() };
        let ladder_size = ladder.len();
        let cover = cover(exercise, ladder, random_deals(exercise, plan.seed, TRIES));
        let missed = cover.iter().skip(plan.count).flat_map(|case| case.mistakes).collect();
        let exposed: Mistakes = cover.iter().flat_map(|case| case.mistakes).collect();

        let others = random_deals(exercise, plan.seed, TRIES + 20 * plan.count);
        let deals = cover.into_iter().map(|case| case.deal).chain(others).unique().take(plan.count).collect();
        Self { exercise, deals, missed, invisible: !exposed, ladder_size }
    }

    /// `1.in`, `1.out` and so on.
    pub fn files(&self) -> Vec<File> {
        let mut files = Vec::new();
        for (number, deal) in (1..).zip(&self.deals) {
            let ending = Ending::of(deal, self.exercise.rules, BATCH_LIMIT);
            files.push(File { name: format!("{number}.in"), text: self.exercise.input.write(deal) });
            files.push(File { name: format!("{number}.out"), text: self.exercise.print(deal, &ending) });
        }
        files
    }
}

/// Every skill's first deal comes before any skill's second, so that a small count loses no skill.
fn ladder_deals(exercise: Exercise) -> Vec<Deal> {
    let rungs = exercise.ladder();
    rungs.iter().unique_by(|rung| rung.skill).chain(&rungs).map(|rung| rung.deal.clone()).unique().collect()
}

/// Those of so many draws whose games end, and fit the classic program's arrays.
fn random_deals(exercise: Exercise, seed: u64, draws: usize) -> impl Iterator<Item = Deal> {
    let mut dealer = Dealer::seeded(seed);
    let right = Faulty::from(exercise.rules);
    let deals = iter::repeat_with(move || exercise.ranks.draw(&mut dealer, exercise.cards)).take(draws);
    deals.filter(move |deal| right.run(deal).is_ok() && overflow(deal, right).is_none())
}

/// The ladder, and then deals for the mistakes that it leaves hidden, the most telling first.
fn cover(exercise: Exercise, ladder: Vec<Deal>, candidates: impl Iterator<Item = Deal>) -> Vec<Exposing> {
    let mut wanted = Mistakes::all();
    let mut chosen = Vec::new();
    for deal in ladder {
        let mistakes = exposed(exercise, &deal, wanted);
        chosen.push(Exposing { deal, mistakes });
        wanted -= mistakes;
    }
    let mut weighed = Vec::new();
    for deal in candidates {
        let mistakes = exposed(exercise, &deal, wanted);
        weighed.push(Exposing { deal, mistakes });
        if mistakes == wanted {
            break;
        }
    }
    while let Some(best) = weighed.iter().min_by_key(|case| (wanted - case.mistakes).len())
        && !wanted.is_disjoint(best.mistakes)
    {
        chosen.push(Exposing { deal: best.deal.clone(), mistakes: wanted & best.mistakes });
        wanted -= best.mistakes;
    }
    chosen
}

/// A mistake counts as exposed by a wrong answer or a crash. A hang would do too, but tells a learner less.
fn exposed(exercise: Exercise, deal: &Deal, among: Mistakes) -> Mistakes {
    let rules = exercise.rules;
    let answer = |program: Faulty| program.run(deal).map(|printed| printed.claim(exercise.answer()));
    let Ok(right) = answer(rules.into()) else { return Mistakes::empty() };
    let is_exposed = |&mistake: &Mistake| match mistake {
        Mistake::BookNotCleared => stale_flag(deal, rules).is_some(),
        _ => answer(Faulty::new(rules, mistake)).is_ok_and(|wrong| wrong != right),
    };
    among.iter().filter(is_exposed).collect()
}
