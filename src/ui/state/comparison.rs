//! One deal under each preset.

use std::rc::Rc;

use crate::game::{BATCH_LIMIT, Deal, Ending, Outcome, Parting, Preset, Rules};

pub type Comparison = Rc<[Compared; Preset::ALL.len()]>;

pub struct Compared {
    pub preset: Preset,
    pub outcome: Outcome,
    pub turns: u32,
    /// The first turn at which it differs from the game on the board.
    pub parting: Option<u32>,
}

pub fn compare(deal: &Deal, rules: Rules) -> Comparison {
    Rc::new(Preset::ALL.map(|preset| {
        let Ending { outcome, turns, .. } = Ending::of(deal, preset.rules().into(), BATCH_LIMIT);
        let parting = Parting::find(deal, rules.into(), preset.rules().into(), BATCH_LIMIT);
        Compared { preset, outcome, turns, parting: parting.map(|parting| parting.turn) }
    }))
}
