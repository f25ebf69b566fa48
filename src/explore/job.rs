//! Any piece of work for Explore. It is cut into slices by its size and rules alone, so the total never depends on how
//! many workers share it.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Sample, Search, Size, Tally};
use crate::game::{Deal, Jack, Match, Rules};
use crate::language::{Lang, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Job {
    Census(Size),
    Sample(Sample),
    Find(Search),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum JobKind {
    Census,
    Find,
    Sample,
}

/// A job, and the rules to do it under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub job: Job,
    pub rules: Rules,
}

impl Task {
    pub fn kind(self) -> JobKind {
        match self.job {
            Job::Census(_) => JobKind::Census,
            Job::Sample(_) => JobKind::Sample,
            Job::Find(_) => JobKind::Find,
        }
    }

    pub fn slices(self) -> u32 {
        match self.job {
            Job::Census(size) => size.slices(self.rules),
            Job::Sample(sample) => sample.slices(),
            Job::Find(_) => Search::SLICES,
        }
    }

    /// Whether it takes well under a second, and so may start unasked.
    pub fn is_quick(self) -> bool {
        // Either rule makes long cycles, which cost about as much as one more card.
        let leaves = self.rules.matching == Match::Leave;
        let sweeps = |ranks| self.rules.jack == Jack::Sweep && ranks > 10;
        match self.job {
            Job::Census(size) => size.cards() + u32::from(leaves) + u32::from(sweeps(size.ranks())) <= 6,
            Job::Find(search) => search.goal.is_for_teaching() && search.cards <= 6 && !leaves,
            Job::Sample(_) => false,
        }
    }

    /// Whether the slices so far, taken in order, already hold the whole answer.
    pub fn is_satisfied(self, tally: &Tally) -> bool {
        matches!(self.job, Job::Find(search) if search.is_satisfied(tally))
    }

    /// The longest game and the longest cycle, each under its title.
    pub fn records(self, tally: &Tally, lang: Lang) -> Vec<(String, Deal)> {
        let game = lang.turns(tally.longest.score);
        let cycle = lang.turns(tally.longest_cycle.score);
        let records = [
            (say!(lang, "最长的一局：{game}", "Longest game: {game}"), tally.longest),
            (say!(lang, "最长的循环：{cycle}", "Longest cycle: {cycle}"), tally.longest_cycle),
        ];
        let real = records.into_iter().filter(|(_, record)| record.score > 0);
        real.filter_map(|(title, record)| Some((title, self.deal(record.deal)?))).collect()
    }

    /// The deal that a [`super::Record`] of this task stands for.
    pub fn deal(self, key: u64) -> Option<Deal> {
        match self.job {
            Job::Census(size) => size.deal(self.rules, key),
            Job::Sample(sample) => Some(sample.deal(key as u32)),
            Job::Find(search) => Some(search.deal(key as u32)),
        }
    }
}
