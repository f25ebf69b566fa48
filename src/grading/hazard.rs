//! Why a program might print nothing at all on a deal.

use super::diagnosis::{Faulty, Mistake};
use crate::game::{BATCH_LIMIT, Book, Both, Deal, Play, Played, Player, Position, Rules};

/// The length of each hand's array in the classic C program.
pub(super) const SLOTS: usize = 1000;
/// Ranks 1 to 9 fit the classic program's `book[10]`.
pub(super) const LOW_RANKS: u8 = 9;

/// The first turn that passes `test`, which is given its player, what it did and the position after it.
fn first_turn(deal: &Deal, rules: impl Play, mut test: impl FnMut(Player, Played, &Position) -> bool) -> Option<u32> {
    let mut position = Position::start(deal);
    for turn in 1..=BATCH_LIMIT {
        let player = position.mover;
        let played = rules.play(&mut position);
        if test(player, played, &position) {
            return Some(turn);
        }
        if played.outcome.is_some() {
            break;
        }
    }
    None
}

/// When a hand first writes past its array.
pub(crate) fn overflow(deal: &Deal, program: Faulty) -> Option<u32> {
    let plays_from_back = program.mistakes.contains(Mistake::HandAsStack);
    let mut tails = Both::from_fn(|player| deal.hand(player).len());
    first_turn(deal, program, |player, played, _| {
        // Playing from the back frees a slot; playing from the front never does.
        tails[player] = tails[player] + played.captured - usize::from(plays_from_back);
        tails[player] > SLOTS
    })
}

/// When `book-not-cleared` runs off the bottom of the stack.
pub(crate) fn stale_flag(deal: &Deal, rules: Rules) -> Option<u32> {
    let mut stale = Book::default();
    let mut before = Book::default();
    first_turn(deal, rules, |_, played, position| {
        let card = played.card.rank();
        // A jack's sweep is the one capture that never asks `book[]`.
        let runs_off = stale.has(card) && played.captured == 0;
        let after = position.book();
        for between in before.ranks().filter(|&rank| rank != card && !after.has(rank)) {
            stale.set(between, true);
        }
        before = after;
        runs_off
    })
}
