//! Chooses deals on which a mistake cannot hide, for an online judge.

use itertools::Itertools;

use super::diagnosis::{Faulty, Mistake, Mistakes};
use super::hazard::{overflow, stale_flag};
use crate::game::{Deal, Dealer, Rules};
use crate::notation::{Answer, Printed, numbers};

/// How many random deals are weighed.
const TRIES: u32 = 2000;

/// The exercise that the deals are for.
pub(crate) struct Exercise {
    pub rules: Rules,
    pub form: Answer,
    pub cards: usize,
    pub low: u8,
    pub high: u8,
    pub seed: u32,
}

pub(crate) struct Cases {
    pub deals: Vec<Deal>,
    /// Mistakes that more cases would expose.
    pub missed: Mistakes,
    /// Mistakes that no deal tried exposes.
    pub invisible: Mistakes,
}

struct Exposing {
    pub deal: Deal,
    pub mistakes: Mistakes,
}

impl Exercise {
    /// The mistakes that the cases are chosen for. A seed's cases are promised, so this set can never grow.
    pub fn mistakes() -> Mistakes {
        Mistakes::all() - Mistake::PlayedCardLost - Mistake::RunUnreversed - Mistake::TakesAll
    }

    /// Up to `count` different deals; fewer only if no more were found.
    pub fn cases(&self, count: usize) -> Cases {
        let cover = self.cover(Self::mistakes());
        let missed = cover.iter().skip(count).flat_map(|case| case.mistakes).collect();
        let exposed: Mistakes = cover.iter().flat_map(|case| case.mistakes).collect();

        let others = (0..TRIES + 20 * count as u32).filter_map(|number| self.candidate(number)).map(|(deal, _)| deal);
        let deals = cover.into_iter().map(|case| case.deal).chain(others).unique_by(numbers::dealt).take(count);
        Cases { deals: deals.collect(), missed, invisible: Self::mistakes() - exposed }
    }

    /// The numbered deal and its result, if its game ends and fits the classic program's arrays.
    fn candidate(&self, number: u32) -> Option<(Deal, Printed)> {
        let deal = Dealer::new(self.seed, number).draw(self.cards, self.low, self.high);
        let right = Faulty::new(self.rules, Mistakes::empty()).run(&deal).ok()?;
        overflow(&deal, self.rules.into()).is_none().then_some((deal, right))
    }

    /// A mistake counts as exposed by a wrong answer or a crash. A hang would do too, but tells a learner less.
    fn exposes(&self, deal: &Deal, right: &Printed, mistake: Mistake) -> bool {
        if mistake == Mistake::BookNotCleared {
            return stale_flag(deal, self.rules).is_some();
        }
        let printed = Faulty::new(self.rules, mistake).run(deal);
        printed.is_ok_and(|printed| printed.claim(self.form) != right.claim(self.form))
    }

    /// Deals that between them expose all of `wanted` that any deal tried does, the most telling first.
    fn cover(&self, mut wanted: Mistakes) -> Vec<Exposing> {
        let mut weighed = Vec::new();
        for (deal, right) in (0..TRIES).filter_map(|number| self.candidate(number)) {
            let mistakes: Mistakes = wanted.iter().filter(|&mistake| self.exposes(&deal, &right, mistake)).collect();
            weighed.push(Exposing { deal, mistakes });
            if mistakes == wanted {
                break;
            }
        }
        let mut chosen = Vec::new();
        while let Some(best) = weighed.iter().min_by_key(|case| (wanted - case.mistakes).len())
            && !wanted.is_disjoint(best.mistakes)
        {
            chosen.push(Exposing { deal: best.deal.clone(), mistakes: wanted & best.mistakes });
            wanted -= best.mistakes;
        }
        chosen
    }
}
