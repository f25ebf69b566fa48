//! Looks for the fewest mistakes that reproduce a learner's output exactly, one game at a time.

mod fix;
mod hazard;
mod mistake;
mod wording;

use itertools::Itertools;

pub(crate) use fix::{fix, tracing_lines};
pub(crate) use hazard::{Hazards, Moment, overflow, stale_flag};
pub(crate) use mistake::{Faulty, Mistake, Mistakes};

use crate::game::{BATCH_LIMIT, Deal, Ending, NotOver, Parting, Preset, Rules};
use crate::keyed::Keyed;
use crate::notation::numbers::{dealt, surplus};
use crate::notation::{Claim, Printed, huawei_result};

const MOST_MISTAKES: usize = 3;

#[derive(PartialEq, Eq)]
pub(crate) struct Diagnosis {
    pub claim: Claim,
    /// The right answer in the claim's form, if the game has one.
    pub expected: Option<Claim>,
    pub verdict: Verdict,
    /// Other presets under which the output is right.
    pub presets: Vec<Preset>,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Verdict {
    Correct {
        /// Mistakes that would have printed the same.
        hidden: Mistakes,
    },
    Explained {
        /// All of one size, in the order of [`Mistake`].
        sets: Vec<Mistakes>,
        /// Where each mistake in play, on its own, first leaves the right game.
        partings: Vec<(Mistake, Parting)>,
    },
    Unexplained {
        /// Faulty games that were still going at the batch limit.
        cut_off: u32,
    },
}

pub(crate) struct Diagnoser {
    deal: Deal,
    rules: Rules,
    claim: Claim,
    right: Option<Printed>,
    expected: Option<Claim>,
    /// The sets of mistakes in play that are still to try, smallest last.
    untried: Vec<Mistakes>,
    fitting: Vec<Mistakes>,
    cut_off: u32,
}

/// The subsets of `mistakes` that are small enough to be an explanation, smallest first.
fn small_subsets(mistakes: Mistakes) -> impl Iterator<Item = Mistakes> {
    mistakes.iter().powerset().take_while(|set| set.len() <= MOST_MISTAKES).map(Mistakes::from_iter)
}

impl Diagnoser {
    /// `ending` is the true one, found with the full turn limit.
    pub fn new(deal: &Deal, rules: Rules, ending: &Ending, claim: Claim) -> Self {
        let right = Printed::of(ending);
        let expected = match claim {
            Claim::Card(_) => Some(Claim::Card(huawei_result(deal, rules).huawei_card())),
            _ => right.as_ref().map(|printed| printed.claim(claim.form())),
        };
        let mut untried: Vec<Mistakes> = small_subsets(Mistake::in_play()).collect();
        untried.reverse();
        Self { deal: deal.clone(), rules, claim, right, expected, untried, fitting: Vec::new(), cut_off: 0 }
    }

    pub fn advance(&mut self) -> Option<Diagnosis> {
        let verdict = if self.is_correct() {
            Verdict::Correct { hidden: self.hidden() }
        } else if let Some(in_play) = self.untried.pop().filter(|_| !self.claim.is_slight()) {
            self.try_set(in_play);
            return None;
        } else {
            self.conclusion()
        };
        let wanted = !matches!(verdict, Verdict::Correct { .. }) && !self.claim.is_slight();
        let right_under = |preset: &Preset| {
            Faulty::new(preset.rules(), Mistakes::empty())
                .run(&self.deal)
                .is_ok_and(|printed| self.claim.fits(Some(&printed)))
        };
        Some(Diagnosis {
            claim: self.claim.clone(),
            expected: self.expected.clone(),
            verdict,
            presets: Preset::all().filter(|preset| wanted && right_under(preset)).collect(),
        })
    }

    fn is_correct(&self) -> bool {
        match (&self.expected, &self.claim) {
            (Some(expected), claim) => expected == claim,
            // A game without an end may be printed as it stands at any turn, but not with cards that were never dealt.
            (None, claim @ Claim::Full(printed)) => {
                claim.fits(None) && surplus(&printed.cards(), &dealt(&self.deal)).is_empty()
            }
            (None, claim) => claim.fits(None),
        }
    }

    fn largest_wanted(&self) -> usize {
        self.fitting.first().map_or(MOST_MISTAKES, Mistakes::len)
    }

    fn try_set(&mut self, in_play: Mistakes) {
        let program = Faulty::new(self.rules, in_play);
        if in_play.len() > self.largest_wanted() || !program.is_possible() {
            return;
        }
        let printed = if in_play.is_empty() {
            self.right.clone()
        } else {
            program.run(&self.deal).inspect_err(|why| self.cut_off += u32::from(*why == NotOver::CutOff)).ok()
        };
        let Some(printed) = printed else { return };
        for in_print in small_subsets(Mistake::IN_PRINT) {
            let set = in_play | in_print;
            let misprinted = Faulty::new(self.rules, in_print).misprint(printed.clone());
            if set.len() <= self.largest_wanted() && self.claim.fits(Some(&misprinted)) {
                self.fitting.retain(|other| other.len() == set.len());
                self.fitting.push(set);
            }
        }
    }

    fn conclusion(&self) -> Verdict {
        if self.fitting.is_empty() {
            return Verdict::Unexplained { cut_off: self.cut_off };
        }
        let mut sets = self.fitting.clone();
        sets.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
        let named: Mistakes = sets.iter().copied().flatten().collect();
        let parting = |mistake: Mistake| {
            let faulty = Faulty::new(self.rules, mistake).variant();
            Some((mistake, Parting::find(&self.deal, self.rules.into(), faulty, BATCH_LIMIT)?))
        };
        Verdict::Explained { sets, partings: named.iter().filter_map(parting).collect() }
    }

    fn hidden(&self) -> Mistakes {
        let is_hidden = |&mistake: &Mistake| {
            let program = Faulty::new(self.rules, mistake);
            if mistake == Mistake::BookNotCleared {
                stale_flag(&self.deal, self.rules).is_none()
            } else if Mistake::IN_PRINT.contains(mistake) {
                self.right.clone().is_none_or(|right| self.claim.fits(Some(&program.misprint(right))))
            } else {
                self.claim.fits(program.run(&self.deal).ok().as_ref())
            }
        };
        Mistake::all().filter(is_hidden).collect()
    }
}
