//! Finds the rungs that want a short game, all from one stream of improvised deals.

use super::clarity::Ambiguity;
use super::improvise::Improviser;
use super::{Rung, Skill, Story};
use crate::game::{Deal, Rules};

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

/// A rung for each of `skills` that some deal of ranks 1 to `highest` was found to show.
pub(super) fn rungs(skills: &[Skill], rules: Rules, cards: usize, highest: u8) -> Vec<Rung> {
    if skills.is_empty() {
        return Vec::new();
    }
    let mut improviser = Improviser::new(rules, cards, highest);
    let mut shortlists: Vec<Shortlist> = skills.iter().copied().map(Shortlist::new).collect();
    for _ in 0..TRIES {
        let deal = improviser.deal();
        let story = Story::of(&deal, rules, improviser.longest_game());
        if story.outcome.is_some() {
            shortlists.iter_mut().for_each(|shortlist| shortlist.consider(&deal, &story));
        }
    }
    shortlists.into_iter().filter_map(|shortlist| shortlist.clearest(rules)).collect()
}

impl Shortlist {
    fn new(skill: Skill) -> Self {
        Self { skill, length: Length { captures: usize::MAX, turns: u32::MAX }, deals: Vec::new() }
    }

    /// Most programs fail on the first two rungs, so it pays to compare more deals for them.
    fn room(&self) -> usize {
        if matches!(self.skill, Skill::BRun | Skill::ARun) { 96 } else { 16 }
    }

    fn consider(&mut self, deal: &Deal, story: &Story) {
        let length = Length { captures: story.captures.len(), turns: story.turns };
        if length > self.length || !self.skill.is_shown_by(story) {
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

    fn clearest(self, rules: Rules) -> Option<Rung> {
        let Self { skill, length, deals } = self;
        let deal = deals.into_iter().min_by_key(|deal| Ambiguity::of(deal, rules, length.turns))?;
        Some(Rung { skill, deal, turns: length.turns })
    }
}
