//! The ladder: short deals that each show one skill.

mod further;
mod improvise;
mod lengthy;
mod short;
mod skill;
mod story;

pub(crate) use skill::Skill;
pub(super) use story::Story;

use super::hazard::LOW_RANKS;
use crate::game::{Deal, Rules};
use crate::keyed::Keyed;
use crate::notation::InputForm;

pub(super) const ALL_RANKS: u8 = 13;
/// The smaller of the two array sizes that learners' programs give a hand.
const FEW_SLOTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub skill: Skill,
    pub deal: Deal,
    /// The length of the right game.
    pub turns: u32,
}

/// All that a program is tested on. A skill may have several deals.
pub(crate) fn whole_ladder(rules: Rules, cards: usize, form: InputForm) -> Vec<Rung> {
    let mut rungs = ladder(rules, cards);
    rungs.extend(further::rungs(rules, cards, form));
    rungs
}

/// The rungs that the cases for a judge start with, and so can never change. One deal may serve several.
pub(super) fn ladder(rules: Rules, cards: usize) -> Vec<Rung> {
    let skills: Vec<Skill> = Skill::all().filter(|skill| skill.belongs_to(rules)).collect();
    let mut rungs = Vec::new();
    for ranks in [LOW_RANKS, ALL_RANKS] {
        let wanted: Vec<Skill> = skills.iter().copied().filter(|skill| skill.short_ranks() == Some(ranks)).collect();
        rungs.extend(short::rungs(&wanted, rules, cards, ranks));
    }
    rungs.extend(lengthy::long(rules, cards));
    if skills.contains(&Skill::Endless) {
        rungs.extend(lengthy::endless(rules, cards));
    }
    skills.iter().filter_map(|&skill| rungs.iter().find(|rung| rung.skill == skill).cloned()).collect()
}

#[cfg(test)]
mod tests;
