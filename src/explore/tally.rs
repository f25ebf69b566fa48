//! What many games add up to. Tallies merge to the same total in any order.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::game::{BATCH_LIMIT, Ending, Outcome, OutcomeKind};

/// A game worth opening. [`super::Task::deal`] turns `deal` back into cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub counts: EnumMap<OutcomeKind, u64>,
    /// The games that end, by their turns. Any beyond [`BATCH_LIMIT`] count as that long.
    pub lengths: Vec<u64>,
    pub longest: Record,
    pub longest_cycle: Record,
    /// The best finds of a search, best first.
    pub found: Vec<Record>,
    /// Whether only the first find of each score is kept.
    pub is_varied: bool,
}

impl Tally {
    pub const MOST_FOUND: usize = 6;

    pub fn deals(&self) -> u64 {
        self.counts.values().sum()
    }

    pub(super) fn add(&mut self, ending: &Ending, deal: u64, weight: u64) {
        let record = Record { score: ending.turns, deal };
        match ending.outcome {
            Outcome::Won(_) | Outcome::Draw => self.add_ended(ending.outcome.kind(), record, weight),
            Outcome::Endless { length, .. } => self.add_endless(Record { score: length, deal }, weight),
            Outcome::Undecided => self.counts[OutcomeKind::Undecided] += weight,
        }
    }

    #[inline(always)]
    pub(super) fn add_ended(&mut self, outcome: OutcomeKind, game: Record, weight: u64) {
        let turns = game.score.min(BATCH_LIMIT) as usize;
        if turns >= self.lengths.len() {
            self.lengths.resize(turns + 1, 0);
        }
        self.lengths[turns] += weight;
        self.counts[outcome] += weight;
        self.longest.improve(game);
    }

    pub(super) fn add_endless(&mut self, cycle: Record, weight: u64) {
        self.counts[OutcomeKind::Endless] += weight;
        self.longest_cycle.improve(cycle);
    }

    pub(super) fn add_find(&mut self, find: Record) {
        self.found.insert(self.found.partition_point(|known| known.beats(find)), find);
        if self.is_varied {
            self.found.dedup_by_key(|find| find.score);
        }
        self.found.truncate(Self::MOST_FOUND);
    }

    pub fn merge(&mut self, other: &Self) {
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        for (outcome, count) in other.counts {
            self.counts[outcome] += count;
        }
        for (ours, theirs) in self.lengths.iter_mut().zip(&other.lengths) {
            *ours += theirs;
        }
        self.longest.improve(other.longest);
        self.longest_cycle.improve(other.longest_cycle);
        self.is_varied |= other.is_varied;
        other.found.iter().for_each(|&find| self.add_find(find));
    }

    /// The least number of turns within which this share of the games that end have ended.
    pub fn quantile(&self, share: f64) -> usize {
        let ended: u64 = self.lengths.iter().sum();
        let wanted = (ended as f64 * share).ceil() as u64;
        let mut seen = 0;
        let reaches = |count: &u64| {
            seen += count;
            seen >= wanted.max(1)
        };
        self.lengths.iter().position(reaches).unwrap_or(0)
    }

    /// Wilson's 95% interval for the share of one outcome, if these games are a random sample.
    pub fn interval(&self, outcome: OutcomeKind) -> (f64, f64) {
        const Z: f64 = 1.96;
        let hits = self.counts[outcome] as f64;
        let games = self.deals().max(1) as f64;
        let centre = hits + Z * Z / 2.0;
        let spread = Z * (hits * (games - hits) / games + Z * Z / 4.0).sqrt();
        ((centre - spread).max(0.0) / (games + Z * Z), ((centre + spread) / (games + Z * Z)).min(1.0))
    }

    /// The promised output of `census --json`.
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Json {
            deals: u64,
            a: u64,
            b: u64,
            draw: u64,
            endless: u64,
            undecided: u64,
            longest: u32,
            longest_cycle: u32,
        }

        let json = Json {
            deals: self.deals(),
            a: self.counts[OutcomeKind::AWins],
            b: self.counts[OutcomeKind::BWins],
            draw: self.counts[OutcomeKind::Draw],
            endless: self.counts[OutcomeKind::Endless],
            undecided: self.counts[OutcomeKind::Undecided],
            longest: self.longest.score,
            longest_cycle: self.longest_cycle.score,
        };
        serde_json::to_string(&json).expect("numbers always serialise")
    }
}
