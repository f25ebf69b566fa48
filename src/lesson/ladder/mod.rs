//! The ladder: short deals that each show one skill.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Deal, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;

/// In the order in which a learner climbs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Skill {
    BRun,
    ARun,
    Long,
}

impl Skill {
    /// A few words for the checklist.
    pub fn name(self, _lang: Lang) -> String {
        self.key().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub skill: Skill,
    pub deal: Deal,
    /// The length of the right game.
    pub turns: u32,
}

/// The rungs for these rules and this many cards a hand. One deal may serve several.
pub(crate) fn ladder(_rules: Rules, _cards: usize) -> Vec<Rung> {
    let rung = |skill, a: &[u8], b: &[u8], turns| Rung { skill, deal: Deal::from_values(a, b).expect("a deal"), turns };
    vec![
        rung(Skill::BRun, &[5, 3, 4, 9, 7, 4], &[2, 1, 3, 8, 6, 9], 11),
        rung(Skill::ARun, &[1, 7, 2, 6, 3, 7], &[6, 9, 4, 4, 9, 5], 12),
        rung(Skill::Long, &[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3], 287),
    ]
}
