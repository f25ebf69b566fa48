//! Finds the rungs that want a short game, all from one stream of improvised deals.

use itertools::Itertools;

use super::improvise::Improviser;
use super::{GameStats, Rung, Skill};
use crate::exercise::{Exercise, Faulty, Mistake, Ranks};
use crate::game::{Deal, Ending, Jack, Rules};
use crate::notation::{Claim, Printed};

const TRIES: usize = 6000;

/// The shortest games so far that show a skill.
struct Shortlist {
    skill: Skill,
    length: Length,
    deals: Vec<Deal>,
}

/// Ordered by captures, then by turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Length {
    captures: usize,
    turns: u32,
}

/// A rung for each of `skills` that wants a short game, if some deal was found to show it.
pub(super) fn rungs(skills: &[Skill], exercise: Exercise) -> Vec<Rung> {
    let of_ranks = |ranks: Ranks| {
        let wanted = skills.iter().copied().filter(|skill| skill.short_ranks(exercise.ranks) == Some(ranks));
        search(&wanted.collect_vec(), exercise, ranks)
    };
    [exercise.ranks.basic(), exercise.ranks].into_iter().dedup().flat_map(of_ranks).collect()
}

fn search(skills: &[Skill], exercise: Exercise, ranks: Ranks) -> Vec<Rung> {
    if skills.is_empty() {
        return Vec::new();
    }
    let rules = exercise.rules;
    let mut improviser = Improviser::new(rules, exercise.cards, ranks);
    let mut shortlists: Vec<Shortlist> = skills.iter().copied().map(Shortlist::new).collect();
    for _ in 0..TRIES {
        let deal = improviser.deal();
        let stats = GameStats::of(&deal, rules, improviser.longest_game());
        if stats.outcome.is_some() {
            shortlists.iter_mut().for_each(|shortlist| shortlist.consider(&deal, &stats, ranks));
        }
    }
    shortlists.into_iter().filter_map(|shortlist| shortlist.clearest(exercise)).collect()
}

impl Shortlist {
    fn new(skill: Skill) -> Self {
        Self { skill, length: Length { captures: usize::MAX, turns: u32::MAX }, deals: Vec::new() }
    }

    /// Most programs fail on the first two rungs, so it pays to compare more deals for them.
    fn room(&self) -> usize {
        if matches!(self.skill, Skill::BRun | Skill::ARun) { 96 } else { 16 }
    }

    fn consider(&mut self, deal: &Deal, stats: &GameStats, ranks: Ranks) {
        let length = Length { captures: stats.captures.len(), turns: stats.turns };
        if length > self.length || !self.skill.is_shown_by(stats, ranks) {
            return;
        }
        if length < self.length {
            self.length = length;
            self.deals.clear();
        }
        if self.deals.len() < self.room() {
            self.deals.push(deal.clone());
        }
    }

    fn clearest(self, exercise: Exercise) -> Option<Rung> {
        let Self { skill, length, deals } = self;
        let deal = deals.into_iter().min_by_key(|deal| Ambiguity::of(deal, exercise, length.turns))?;
        Some(Rung { skill, deal, turns: length.turns })
    }
}

/// A faulty game that takes this many times the right one's turns is taken not to end.
const MOST_TIMES_LONGER: u32 = 8;

/// How badly a deal's result tells the listed mistakes from the right program, and from one another.
/// Less is better, and an earlier field matters more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ambiguity {
    /// Faulty programs that print the right answer.
    hidden: usize,
    /// Those that print nothing.
    silent: usize,
    /// Those that print the same as another.
    alike: usize,
    /// A program that leaves `book[]` set should fail only where it must, so that its failures point to the cause.
    has_rank_again: bool,
    /// And so should one whose table is too small.
    tallest_table: usize,
}

impl Ambiguity {
    /// `turns` is the length of the right game.
    fn of(deal: &Deal, exercise: Exercise, turns: u32) -> Self {
        let rules = exercise.rules;
        let form = exercise.answer();
        let answer = |program: Faulty| {
            let ending = Ending::if_over(deal, program, MOST_TIMES_LONGER * turns).ok()?;
            Some(program.misprint(Printed::of(&ending)?).claim(form))
        };
        let right = answer(Faulty::from(rules));
        let listed = (Mistake::in_play() | Mistake::IN_PRINT).iter().map(|mistake| Faulty::new(rules, mistake));
        let never_sweeps = Faulty::from(Rules { jack: Jack::Plain, ..rules });
        let answers: Vec<Option<Claim>> = listed.chain([never_sweeps]).map(answer).collect();
        let stats = GameStats::of(deal, rules, turns);
        Self {
            hidden: answers.iter().filter(|&answer| *answer == right).count(),
            silent: answers.iter().filter(|answer| answer.is_none()).count(),
            alike: answers.iter().enumerate().filter(|&(index, answer)| answers[..index].contains(answer)).count(),
            has_rank_again: stats.has_rank_again,
            tallest_table: stats.tallest_table,
        }
    }
}
