//! Why a program might print nothing at all on a deal.

use super::{Faulty, Mistake};
use crate::game::{BATCH_LIMIT, Book, Both, Deal, Play, Played, Player, Position, Rules};

/// The length of each hand's array in the classic C program.
pub(super) const SLOTS: usize = 1000;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::deal;

    #[test]
    fn hazards_name_their_turns() {
        let rules = Rules::default();
        // Turn 6 takes the 4 from between two 3s, and B plays the next 4 at turn 12.
        assert_eq!(stale_flag(&Deal::textbook(), rules), Some(12));
        // B captures two cards at each of its turns: 999 + 2 is past the array at once.
        assert_eq!(overflow(&deal(&[1, 1], &[1; 999]), rules.into()), Some(2));
        assert_eq!(overflow(&deal(&[1, 2], &[1; 998]), rules.into()), None);
    }
}
