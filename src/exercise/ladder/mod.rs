//! The ladder: short deals that each show one skill.

mod further;
mod improvise;
mod lengthy;
mod short;
mod skill;
mod stats;

pub(crate) use skill::Skill;
pub(crate) use stats::{Depth, GameStats};

use super::Exercise;
use crate::game::Deal;
use crate::keyed::Keyed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub skill: Skill,
    pub deal: Deal,
    /// The length of the right game.
    pub turns: u32,
}

impl Exercise {
    /// All that a program is tested on, in the order of [`Skill`]. A skill may have several deals, or none if none was
    /// found, and one deal may serve several skills.
    pub fn ladder(self) -> Vec<Rung> {
        let skills: Vec<Skill> = Skill::all().filter(|skill| skill.belongs_to(self)).collect();
        let short = short::rungs(&skills, self);
        let rungs_for = |skill: Skill| match skill {
            Skill::Long => Vec::from_iter(lengthy::long(self)),
            Skill::Endless => Vec::from_iter(lengthy::endless(self)),
            Skill::Wrap => further::wraps(self),
            Skill::IdleJack => Vec::from_iter(further::idle_jack(self)),
            Skill::Marathon => Vec::from_iter(further::marathon(self.rules)),
            Skill::Winner => further::winners(self),
            _ => short.iter().filter(|rung| rung.skill == skill).cloned().collect(),
        };
        skills.into_iter().flat_map(rungs_for).collect()
    }
}

#[cfg(test)]
mod tests;
