//! What many games add up to. Tallies merge to the same total in any order.

use crate::game::{BATCH_LIMIT, Ending, Outcome};

/// A game worth opening. [`super::Job::deal`] turns `deal` back into cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// Turns, a cycle's length, or merit in a search. 0 means that there is no such game.
    pub score: u32,
    pub deal: u64,
}

impl Record {
    #[inline(always)]
    fn beats(self, other: Self) -> bool {
        self.score >= other.score && (self.score > other.score || self.deal < other.deal)
    }

    #[inline(always)]
    fn improve(&mut self, other: Self) {
        if other.beats(*self) {
            *self = other;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// By [`Outcome::index`].
    pub counts: [u64; 5],
    /// The games that end, by their turns. Any beyond [`BATCH_LIMIT`] count as that long.
    pub lengths: Vec<u64>,
    pub longest: Record,
    pub longest_cycle: Record,
    /// The best finds of a search, best first.
    pub found: Vec<Record>,
}

impl Tally {
    pub const MOST_FOUND: usize = 6;

    pub fn deals(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub(super) fn add(&mut self, ending: &Ending, deal: u64, weight: u64) {
        let record = Record { score: ending.turns, deal };
        match ending.outcome {
            Outcome::Won(_) | Outcome::Draw => self.add_ended(ending.outcome.index(), record, weight),
            Outcome::Endless { length, .. } => self.add_endless(Record { score: length, deal }, weight),
            Outcome::Undecided => self.counts[4] += weight,
        }
    }

    #[inline(always)]
    pub(super) fn add_ended(&mut self, outcome: usize, game: Record, weight: u64) {
        let turns = game.score.min(BATCH_LIMIT) as usize;
        if turns >= self.lengths.len() {
            self.lengths.resize(turns + 1, 0);
        }
        self.lengths[turns] += weight;
        self.counts[outcome] += weight;
        self.longest.improve(game);
    }

    pub(super) fn add_endless(&mut self, cycle: Record, weight: u64) {
        self.counts[3] += weight;
        self.longest_cycle.improve(cycle);
    }

    pub(super) fn add_find(&mut self, find: Record) {
        self.found.insert(self.found.iter().take_while(|known| known.beats(find)).count(), find);
        self.found.truncate(Self::MOST_FOUND);
    }

    pub fn merge(&mut self, other: &Self) {
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        for (ours, theirs) in
            self.counts.iter_mut().chain(&mut self.lengths).zip(other.counts.iter().chain(&other.lengths))
        {
            *ours += theirs;
        }
        self.longest.improve(other.longest);
        self.longest_cycle.improve(other.longest_cycle);
        other.found.iter().for_each(|&find| self.add_find(find));
    }

    /// The least number of turns within which this many thousandths of the games that end have ended.
    pub fn quantile(&self, thousandths: u64) -> usize {
        let ended: u64 = self.lengths.iter().sum();
        let (wanted, mut seen) = (ended / 1000 * thousandths + (ended % 1000 * thousandths).div_ceil(1000), 0);
        let reaches = |count: &u64| {
            seen += count;
            seen >= wanted.max(1)
        };
        self.lengths.iter().position(reaches).unwrap_or(0)
    }

    /// Wilson's 95% interval for the share of one outcome, if these games are a random sample.
    pub fn interval(&self, outcome: usize) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (hits, games) = (self.counts[outcome] as f64, self.deals().max(1) as f64);
        let (centre, spread) = (hits + Z * Z / 2.0, Z * (hits * (games - hits) / games + Z * Z / 4.0).sqrt());
        ((centre - spread).max(0.0) / (games + Z * Z), ((centre + spread) / (games + Z * Z)).min(1.0))
    }

    /// The promised output of `census --json`.
    pub fn json(&self) -> String {
        let (deals, [a, b, draw, endless, undecided]) = (self.deals(), self.counts);
        let (longest, cycle) = (self.longest.score, self.longest_cycle.score);
        format!(
            r#"{{"deals":{deals},"a":{a},"b":{b},"draw":{draw},"endless":{endless},"undecided":{undecided},"longest":{longest},"longest_cycle":{cycle}}}"#
        )
    }
}
