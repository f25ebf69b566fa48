//! What a wrong output shows, as facts that need no guess at the cause. Sentences carry `*strong*` marks.

mod result;
mod runs;
mod turn;

use itertools::Itertools;

pub(crate) use result::of_result;
pub(crate) use runs::of_runs;
pub(crate) use turn::of_turn;

use crate::game::Pile;
use crate::language::{Lang, say};
use crate::notation::Faces;

/// A sentence lists no more cards than this.
const MOST_LISTED: usize = 12;

fn listed(cards: &[i32], faces: Faces) -> String {
    let more = if cards.len() > MOST_LISTED { " …" } else { "" };
    format!("*{}{more}*", cards.iter().take(MOST_LISTED).map(|&card| faces.of_number(card)).join(" "))
}

/// The Chinese begins with the space that a Latin letter wants before it.
fn place(pile: Pile, lang: Lang) -> String {
    match pile.owner() {
        Some(player) => say!(lang, " {player} 的手牌", "{player}’s hand"),
        None => say!(lang, "桌面", "the table"),
    }
}

/// The stretch of `right` that `theirs` has backwards, if that is all the difference.
fn reversed<'a>(right: &'a [i32], theirs: &[i32]) -> Option<&'a [i32]> {
    let differs = |(ours, theirs): (&i32, &i32)| ours != theirs;
    let first = right.iter().zip(theirs).position(differs)?;
    let last = right.iter().zip(theirs).rposition(differs)?;
    let stretch = &right[first..=last];
    (right.len() == theirs.len() && stretch.iter().rev().eq(&theirs[first..=last])).then_some(stretch)
}

#[cfg(test)]
mod tests;
