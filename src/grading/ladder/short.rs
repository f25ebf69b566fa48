//! Finds the rungs that want a short game, all from one stream of improvised deals.

use super::improvise::Improviser;
use super::{Rung, Skill, Story};
use crate::game::{Deal, Ending, Jack, Rules};
use crate::grading::diagnosis::{Faulty, Mistake};
use crate::notation::{Answer, Claim, Printed};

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

/// A faulty game that takes this many times the right one's turns is taken not to end.
const PATIENCE: u32 = 8;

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
    fn of(deal: &Deal, rules: Rules, turns: u32) -> Self {
        let form = Answer::usual_for(rules.preset());
        let answer = |program: Faulty| {
            let ending = Ending::if_over(deal, program, PATIENCE * turns).ok()?;
            Some(program.misprint(Printed::of(&ending)?).claim(form))
        };
        let right = answer(Faulty::from(rules));
        let listed = (Mistake::in_play() | Mistake::IN_PRINT).iter().map(|mistake| Faulty::new(rules, mistake));
        let never_sweeps = Faulty::from(Rules { jack: Jack::Plain, ..rules });
        let answers: Vec<Option<Claim>> = listed.chain([never_sweeps]).map(answer).collect();
        let story = Story::of(deal, rules, turns);
        Self {
            hidden: answers.iter().filter(|&answer| *answer == right).count(),
            silent: answers.iter().filter(|answer| answer.is_none()).count(),
            alike: answers.iter().enumerate().filter(|&(index, answer)| answers[..index].contains(answer)).count(),
            has_rank_again: story.has_rank_again,
            tallest_table: story.tallest_table,
        }
    }
}
