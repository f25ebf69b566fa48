//! Looks among random deals for those that a teacher asks for.

use super::{Record, Tally};
use crate::game::{BATCH_LIMIT, Deal, Dealer, Ending, Outcome, Player, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Endless,
    AWins,
    BWins,
    Ends,
    Comeback,
}

impl Wish {
    pub const ALL: [Self; 5] = [Self::Endless, Self::AWins, Self::BWins, Self::Ends, Self::Comeback];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    pub wish: Wish,
    /// 1 to 1,000 in each hand.
    pub cards: u32,
    /// 1 to 13.
    pub ranks: u32,
    pub least_turns: u32,
    pub most_turns: u32,
    pub seed: u32,
}

impl Search {
    /// Fewer for larger hands, whose games are longer.
    pub fn tries(self) -> u32 {
        if self.cards <= 10 { 500_000 } else { 20_000 }
    }

    pub(super) fn deal(self, number: u32) -> Deal {
        Dealer::new(self.seed, number).draw(self.cards as usize, 1, self.ranks as u8)
    }

    pub(super) fn consider(self, number: u32, rules: Rules, tally: &mut Tally) {
        let deal = self.deal(number);
        let ending = Ending::of(&deal, rules.into(), self.most_turns.clamp(1, BATCH_LIMIT));
        let score = match (self.wish, ending.outcome) {
            _ if ending.turns < self.least_turns => return,
            (Wish::Endless, Outcome::Endless { .. }) | (Wish::Ends, Outcome::Won(_) | Outcome::Draw) => 1,
            (Wish::AWins, Outcome::Won(Player::A)) | (Wish::BWins, Outcome::Won(Player::B)) => 1,
            // Of equal comebacks, the shorter game is the better to show.
            (Wish::Comeback, Outcome::Won(_)) => {
                (comeback(&deal, rules, &ending) + 1) * (BATCH_LIMIT + 1) - ending.turns
            }
            _ => return,
        };
        tally.add_find(Record { score, deal: number.into() });
    }
}

/// The most cards by which the winner ever trailed.
pub(crate) fn comeback(deal: &Deal, rules: Rules, ending: &Ending) -> u32 {
    let Some(winner) = ending.outcome.winner() else { return 0 };
    let mut position = Position::start(deal);
    let behind = |_| {
        position.play(rules.into());
        position.hands[winner.other()].len().saturating_sub(position.hands[winner].len()) as u32
    };
    (0..ending.turns).map(behind).max().unwrap_or(0)
}
