//! What a wrong output shows, as facts that need no guess at the cause. Sentences carry `*strong*` marks.

use super::marked::Marked;
use crate::game::{History, Pile, Rules};
use crate::language::Lang;
use crate::notation::Faces;

/// What the difference between a wrong result and the right one shows about the game's captures.
pub(crate) fn of_result(_run: &Marked, _history: &History, _faces: Faces, _lang: Lang) -> Vec<String> {
    Vec::new()
}

/// One sentence on how a log's piles after `turn` differ from the right ones.
pub(crate) fn of_turn(
    _turn: u32,
    _theirs: &enum_map::EnumMap<Pile, Option<Vec<i32>>>,
    _history: &History,
    _faces: Faces,
    _lang: Lang,
) -> String {
    String::new()
}

/// What several runs of one program show together.
pub(crate) fn of_runs(_runs: &[&Marked], _rules: Rules, _lang: Lang) -> Vec<String> {
    Vec::new()
}
