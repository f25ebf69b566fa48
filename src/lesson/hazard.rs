//! Why a program might print nothing at all on a deal.

use super::{Mistake, Mistakes};
use crate::game::{BATCH_LIMIT, Both, Deal, Ending, NotOver, Player, Position, Rank, Rules, Variant};

/// The length of each hand's array in the classic C program.
const SLOTS: usize = 1000;

/// Each `u32` is a turn.
pub(crate) struct Hazards {
    /// When a hand first writes past its array.
    pub overflow: Option<(u32, Player)>,
    /// When a card above 9 first indexes `book[10]`.
    pub high_card: Option<(u32, Rank)>,
    /// When `book-not-cleared` runs off the bottom of the stack.
    pub stale_flag: Option<(u32, Rank)>,
    /// Mistakes under which the game never ends.
    pub hanging: Mistakes,
    /// Other mistakes under which it outgrows the arrays.
    pub overflowing: Mistakes,
}

impl Hazards {
    pub fn of(deal: &Deal, rules: Rules) -> Self {
        let variant = |mistake: Mistake| Mistakes::from(mistake).variant(rules);
        let repeats = |mistake| Ending::if_over(deal, variant(mistake), BATCH_LIMIT).err() == Some(NotOver::Repeats);
        let hanging = Mistakes::IN_PLAY.filter(&repeats);
        let high = |_: &Position, card: Rank, _| card.value() > 9;
        Self {
            overflow: overflow(deal, rules.into()),
            high_card: first_turn(deal, rules.into(), &mut { high }).map(|(turn, _, card)| (turn, card)),
            stale_flag: stale_flag(deal, rules),
            hanging,
            overflowing: Mistakes::IN_PLAY
                .without(hanging)
                .filter(&|mistake| overflow(deal, variant(mistake)).is_some()),
        }
    }
}

/// The first turn, with its player and card, that passes `test`. That is given the position after the turn, the card
/// played, and who captured how many.
fn first_turn(
    deal: &Deal,
    variant: Variant,
    test: &mut dyn FnMut(&Position, Rank, (Player, usize)) -> bool,
) -> Option<(u32, Player, Rank)> {
    let mut position = Position::start(deal);
    for turn in 1..=BATCH_LIMIT {
        let player = position.mover;
        let played = position.play(variant);
        if test(&position, played.card.rank(), (player, played.captured)) {
            return Some((turn, player, played.card.rank()));
        }
        if played.outcome.is_some() {
            break;
        }
    }
    None
}

pub(super) fn overflow(deal: &Deal, variant: Variant) -> Option<(u32, Player)> {
    let mut tails = Both::from_fn(|player| deal.hand(player).len());
    let found = first_turn(deal, variant, &mut |_, _, (player, captured)| {
        // Playing from the back frees a slot; playing from the front never does.
        tails[player] = tails[player] + captured - usize::from(variant.plays_from_back);
        tails[player] > SLOTS
    });
    found.map(|(turn, player, _)| (turn, player))
}

pub(super) fn stale_flag(deal: &Deal, rules: Rules) -> Option<(u32, Rank)> {
    let (mut stale, mut book) = (0, 0);
    let found = first_turn(deal, rules.into(), &mut |position, card, (_, captured)| {
        // A jack's sweep is the one capture that never asks `book[]`.
        let runs_off = stale & card.flag() != 0 && captured == 0;
        stale |= book & !position.book() & !card.flag();
        book = position.book();
        runs_off
    });
    found.map(|(turn, _, card)| (turn, card))
}
