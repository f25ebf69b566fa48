//! Chooses deals on which a mistake cannot hide: a few for a learner, or a whole set for an online judge.

use std::collections::HashSet;

use super::hazard::{overflow, stale_flag};
use super::{Mistake, Mistakes, Printed, numbers};
use crate::game::{Deal, Dealer, Rules};
use crate::notation::Answer;

/// Random deals weighed for a learner, who is waiting, and for a judge.
const QUICK: u32 = 60;
const THOROUGH: u32 = 2000;

/// The kind of deal wanted.
pub(crate) struct Brief {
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

impl Brief {
    /// The numbered deal and its result, if its game ends and fits the classic program's arrays.
    fn candidate(&self, number: u32) -> Option<(Deal, Printed)> {
        let deal = Dealer::new(self.seed, number).draw(self.cards, self.low, self.high);
        let right = Printed::by(Mistakes::default(), &deal, self.rules)?;
        overflow(&deal, self.rules.into()).is_none().then_some((deal, right))
    }

    /// A mistake counts as exposed by a wrong answer or a crash. A hang would do too, but tells a learner less.
    fn exposed(&self, deal: &Deal, right: &Printed, wanted: Mistakes) -> Mistakes {
        let answer = right.claim(self.form);
        wanted.filter(&|mistake| match mistake {
            Mistake::BookNotCleared => stale_flag(deal, self.rules).is_some(),
            _ => {
                Printed::by(mistake.into(), deal, self.rules).is_some_and(|printed| printed.claim(self.form) != answer)
            }
        })
    }

    /// Deals that between them expose all of `wanted` that any of `tries` deals does, the most telling first.
    fn cover(&self, tries: u32, mut wanted: Mistakes) -> Vec<(Deal, Mistakes)> {
        let mut weighed = Vec::new();
        for (deal, right) in (0..tries).filter_map(|number| self.candidate(number)) {
            let exposed = self.exposed(&deal, &right, wanted);
            weighed.push((deal, exposed));
            if exposed == wanted {
                break;
            }
        }
        let mut chosen = Vec::new();
        while let Some((deal, exposed)) = weighed.iter().min_by_key(|(_, exposed)| wanted.without(*exposed).len()) {
            let left = wanted.without(*exposed);
            if left == wanted {
                break;
            }
            chosen.push((deal.clone(), wanted.without(left)));
            wanted = left;
        }
        chosen
    }
}

pub(super) fn revealing_deals(brief: &Brief, hidden: Mistakes) -> Vec<(Deal, Mistakes)> {
    brief.cover(QUICK, hidden)
}

/// Up to `count` different deals; fewer only if no more were found.
pub(crate) fn judge_cases(brief: &Brief, count: usize) -> Cases {
    let cover = brief.cover(THOROUGH, Mistakes::ALL);
    let union =
        |part: &[(Deal, Mistakes)]| part.iter().fold(Mistakes::default(), |all, (_, exposed)| all.and(*exposed));
    let (missed, invisible) = (union(&cover[count.min(cover.len())..]), Mistakes::ALL.without(union(&cover)));

    let others = (0..THOROUGH + 20 * count as u32).filter_map(|number| Some(brief.candidate(number)?.0));
    let mut seen = HashSet::new();
    let is_new = |deal: &Deal| seen.insert(numbers::dealt(deal));
    let deals = cover.into_iter().map(|(deal, _)| deal).chain(others).filter(is_new).take(count).collect();
    Cases { deals, missed, invisible }
}
