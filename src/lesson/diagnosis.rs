//! Looks for the fewest mistakes that reproduce a learner's output exactly, one game at a time.

use super::exposure::{Brief, revealing_deals};
use super::hazard::stale_flag;
use super::{Claim, Mistake, Mistakes, Printed, numbers, surplus};
use crate::game::{BATCH_LIMIT, Deal, Ending, NotOver, Parting, Player, Preset, Rules};
use crate::notation::huawei_answer;

const MOST_MISTAKES: u32 = 3;

pub(crate) struct Diagnosis {
    pub claim: Claim,
    /// The right answer in the claim's form, if the game has one.
    pub expected: Option<Claim>,
    pub verdict: Verdict,
    /// Other presets under which the output is right.
    pub presets: Vec<Preset>,
}

pub(crate) enum Verdict {
    Correct {
        /// Mistakes that would have printed the same.
        hidden: Mistakes,
        /// Short deals, each with the hidden mistakes that it shows.
        deals: Vec<(Deal, Mistakes)>,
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
    /// The next set of mistakes in play to try.
    next: Mistakes,
    fitting: Vec<Mistakes>,
    cut_off: u32,
}

impl Diagnoser {
    pub const STEPS: u32 = Mistakes::IN_PLAY.0 as u32 + 1;

    /// `ending` is the true one, found with the full turn limit.
    pub fn new(deal: &Deal, rules: Rules, ending: &Ending, claim: Claim) -> Self {
        let right = Printed::of(ending);
        let expected = match claim {
            Claim::Card(_) => Some(Claim::Card(huawei_answer(deal, rules).into())),
            _ => right.as_ref().map(|printed| printed.claim(claim.form())),
        };
        Self {
            deal: deal.clone(),
            rules,
            claim,
            right,
            expected,
            next: Mistakes::default(),
            fitting: Vec::new(),
            cut_off: 0,
        }
    }

    /// Out of [`Self::STEPS`].
    pub fn progress(&self) -> u32 {
        self.next.0.into()
    }

    pub fn advance(&mut self) -> Option<Diagnosis> {
        let verdict = if self.next.is_empty() && self.is_correct() {
            self.blind_spots()
        } else if self.claim.is_slight() || self.progress() == Self::STEPS {
            self.conclusion()
        } else {
            self.try_set(self.next);
            self.next.0 += 1;
            return None;
        };
        let wanted = !matches!(verdict, Verdict::Correct { .. }) && !self.claim.is_slight();
        let right_under = |preset: &Preset| {
            let printed = || Printed::by(Mistakes::default(), &self.deal, preset.rules());
            wanted && printed().is_some_and(|printed| self.claim.fits(Some(&printed)))
        };
        Some(Diagnosis {
            claim: self.claim.clone(),
            expected: self.expected.clone(),
            verdict,
            presets: Preset::ALL.into_iter().filter(right_under).collect(),
        })
    }

    fn is_correct(&self) -> bool {
        match (&self.expected, &self.claim) {
            (Some(expected), claim) => expected == claim,
            // A game without an end may be printed as it stands at any turn, but not with cards that were never dealt.
            (None, claim @ Claim::Full(printed)) => {
                claim.fits(None) && surplus(&printed.cards(), &numbers::dealt(&self.deal)).is_empty()
            }
            (None, claim) => claim.fits(None),
        }
    }

    fn try_set(&mut self, in_play: Mistakes) {
        let most = |fitting: &[Mistakes]| fitting.first().map_or(MOST_MISTAKES, |set| set.len());
        if in_play.len() > most(&self.fitting) || !in_play.is_possible() {
            return;
        }
        let printed = match in_play.is_empty() {
            true => self.right.clone(),
            false => Ending::if_over(&self.deal, in_play.variant(self.rules), BATCH_LIMIT)
                .inspect_err(|why| self.cut_off += u32::from(*why == NotOver::CutOff))
                .ok()
                .and_then(|ending| Printed::of(&ending)),
        };
        let Some(printed) = printed else { return };
        for in_print in (0..=Mistakes::IN_PRINT.0).step_by(Self::STEPS as usize) {
            let set = in_play.and(Mistakes(in_print));
            if set.len() <= most(&self.fitting) && self.claim.fits(Some(&printed.misprinted(set))) {
                self.fitting.retain(|other| other.len() == set.len());
                let place = self.fitting.iter().take_while(|other| other.iter().lt(set.iter())).count();
                self.fitting.insert(place, set);
            }
        }
    }

    fn conclusion(&self) -> Verdict {
        if self.fitting.is_empty() {
            return Verdict::Unexplained { cut_off: self.cut_off };
        }
        let named = Mistakes::IN_PLAY.filter(&|mistake| self.fitting.iter().any(|set| set.has(mistake)));
        let parting = |mistake: Mistake| {
            let faulty = Mistakes::from(mistake).variant(self.rules);
            Some((mistake, Parting::find(&self.deal, self.rules.into(), faulty, BATCH_LIMIT)?))
        };
        Verdict::Explained { sets: self.fitting.clone(), partings: named.iter().filter_map(parting).collect() }
    }

    fn blind_spots(&self) -> Verdict {
        let hidden = Mistakes::ALL.filter(&|mistake| match mistake {
            Mistake::BookNotCleared => stale_flag(&self.deal, self.rules).is_none(),
            _ if Mistakes::IN_PRINT.has(mistake) => {
                self.right.as_ref().is_none_or(|right| self.claim.fits(Some(&right.misprinted(mistake.into()))))
            }
            _ => self.claim.fits(Printed::by(mistake.into(), &self.deal, self.rules).as_ref()),
        });
        // The learner's program may read a fixed number of cards: five, or the textbook's six.
        let cards = if Player::BOTH.map(|player| self.deal.hand(player).len()) == [5, 5] { 5 } else { 6 };
        let brief = Brief { rules: self.rules, form: self.claim.form(), cards, low: 1, high: 9, seed: 0 };
        Verdict::Correct { hidden, deals: revealing_deals(&brief, hidden) }
    }
}
