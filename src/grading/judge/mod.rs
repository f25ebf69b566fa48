//! Chooses deals on which a mistake cannot hide, for an online judge.

mod archive;
mod statement;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub(crate) use archive::{Kit, KitOrder, Package};

use super::diagnosis::{Faulty, Mistake, Mistakes};
use super::hazard::{LOW_RANKS, overflow, stale_flag};
use super::ladder::{ALL_RANKS, ladder};
use crate::game::{BATCH_LIMIT, Deal, Dealer, Ending, Rules};
use crate::notation::{Answer, InputForm, Printed};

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
    /// Deals that come before any random one.
    pub opening: Vec<Deal>,
}

pub(crate) struct File {
    pub name: String,
    pub text: String,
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
    /// Room for any ladder, and for some random deals after it.
    pub const USUAL_COUNT: usize = 20;

    /// With the ranks that fit the classic program's `book[10]`.
    pub fn new(rules: Rules, form: Answer, cards: usize) -> Self {
        Self { rules, form, cards, low: 0, high: LOW_RANKS, seed: 1, opening: Vec::new() }
    }

    /// Opens with the ladder's deals, and goes on with their ranks.
    pub fn on_ladder(rules: Rules, form: Answer, cards: usize) -> Self {
        let opening = ladder(rules, cards).into_iter().map(|rung| rung.deal).unique().collect_vec();
        let has_faces = opening.iter().flat_map(Deal::ranks).any(|rank| rank.value() > LOW_RANKS);
        let high = if has_faces { ALL_RANKS } else { LOW_RANKS };
        Self { low: 1, high, opening, ..Self::new(rules, form, cards) }
    }

    /// The mistakes that the cases are chosen for. A seed's cases are promised, so this set can never grow.
    pub fn mistakes() -> Mistakes {
        Mistakes::all() - Mistake::PlayedCardLost - Mistake::RunUnreversed - Mistake::TakesAll
    }

    /// Up to `count` different deals; fewer only if no more were found.
    pub fn cases(&self, count: usize) -> Cases {
        let cover = self.cover();
        let missed = cover.iter().skip(count).flat_map(|case| case.mistakes).collect();
        let exposed: Mistakes = cover.iter().flat_map(|case| case.mistakes).collect();

        let others = (0..TRIES + 20 * count as u32).filter_map(|number| self.candidate(number)).map(|(deal, _)| deal);
        let deals = cover.into_iter().map(|case| case.deal).chain(others).unique().take(count);
        Cases { deals: deals.collect(), missed, invisible: Self::mistakes() - exposed }
    }

    /// `1.in`, `1.out` and so on.
    pub fn files(&self, deals: &[Deal]) -> Vec<File> {
        let mut files = Vec::new();
        for (number, deal) in (1..).zip(deals) {
            files.push(File { name: format!("{number}.in"), text: self.input(deal) });
            files.push(File { name: format!("{number}.out"), text: self.answer(deal) });
        }
        files
    }

    fn input(&self, deal: &Deal) -> String {
        InputForm::usual_for(self.form).write(deal)
    }

    fn answer(&self, deal: &Deal) -> String {
        self.form.print(deal, self.rules, &Ending::of(deal, self.rules, BATCH_LIMIT))
    }

    /// What a right program prints, if the game ends.
    fn result(&self, deal: &Deal) -> Option<Printed> {
        Faulty::from(self.rules).run(deal).ok()
    }

    /// The numbered deal and its result, if its game ends and fits the classic program's arrays.
    fn candidate(&self, number: u32) -> Option<(Deal, Printed)> {
        let deal = Dealer::new(self.seed, number).draw(self.cards, self.low, self.high);
        let right = self.result(&deal)?;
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

    fn exposed(&self, deal: &Deal, right: &Printed, among: Mistakes) -> Mistakes {
        among.iter().filter(|&mistake| self.exposes(deal, right, mistake)).collect()
    }

    /// The opening, and then deals for the mistakes that it leaves hidden, the most telling first.
    fn cover(&self) -> Vec<Exposing> {
        let mut wanted = Self::mistakes();
        let mut chosen = Vec::new();
        for deal in &self.opening {
            let mistakes = self.result(deal).map(|right| self.exposed(deal, &right, wanted)).unwrap_or_default();
            chosen.push(Exposing { deal: deal.clone(), mistakes });
            wanted -= mistakes;
        }
        let mut weighed = Vec::new();
        for (deal, right) in (0..TRIES).filter_map(|number| self.candidate(number)) {
            let mistakes = self.exposed(&deal, &right, wanted);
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
}
