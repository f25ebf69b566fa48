//! Looks among random deals for those that a teacher asks for.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Record, Tally};
use crate::game::{BATCH_LIMIT, Deal, Dealer, Ending, Outcome, Player, Position, Rules, Turn};

/// What the finder is asked to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Goal {
    /// Like `Order`, but no two games have the same length.
    #[default]
    Varied,
    /// The shortest games with a capture that would read differently from the other end.
    Order,
    #[strum(serialize = "a")]
    AWins,
    #[strum(serialize = "b")]
    BWins,
    Ends,
    Comeback,
    Endless,
}

impl Goal {
    /// Whether it asks for short games that show the order of a capture. Such deals are common.
    pub fn is_for_teaching(self) -> bool {
        matches!(self, Self::Varied | Self::Order)
    }
}

/// Turns are taken from this, so that a shorter game scores higher and none scores 0.
const SHORTNESS: u32 = BATCH_LIMIT + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Search {
    pub goal: Goal,
    /// In each hand.
    pub cards: u32,
    /// 1 to 13.
    pub ranks: u32,
    pub least_turns: u32,
    pub most_turns: u32,
    pub seed: u32,
}

impl Search {
    pub(super) const SLICES: u32 = 100;

    /// Fewer for larger hands, whose games are longer, and where the deals that are wanted are common.
    pub fn tries(self) -> u32 {
        if self.cards <= 10 && !self.goal.is_for_teaching() { 500_000 } else { 20_000 }
    }

    pub(super) fn deal(self, number: u32) -> Deal {
        Dealer::new(self.seed, number).draw(self.cards as usize, 1, self.ranks as u8)
    }

    /// The shortest games and the biggest comebacks are known only once every deal has been tried.
    pub fn is_satisfied(self, tally: &Tally) -> bool {
        !matches!(self.goal, Goal::Varied | Goal::Order | Goal::Comeback) && tally.found.len() == Tally::MOST_FOUND
    }

    pub(super) fn slice(self, rules: Rules, slice: u32) -> Tally {
        let deals = self.tries() / Self::SLICES;
        let mut tally = Tally { is_varied: self.goal == Goal::Varied, ..Tally::default() };
        for number in slice * deals..(slice + 1) * deals {
            self.consider(number, rules, &mut tally);
        }
        tally
    }

    fn consider(self, number: u32, rules: Rules, tally: &mut Tally) {
        let deal = self.deal(number);
        let ending = Ending::of(&deal, rules, self.most_turns.clamp(1, BATCH_LIMIT));
        let score = match (self.goal, ending.outcome) {
            _ if ending.turns < self.least_turns => return,
            (Goal::Endless, Outcome::Endless { .. }) | (Goal::Ends, Outcome::Won(_) | Outcome::Draw) => 1,
            (Goal::AWins, Outcome::Won(Player::A)) | (Goal::BWins, Outcome::Won(Player::B)) => 1,
            (Goal::Varied | Goal::Order, Outcome::Won(_) | Outcome::Draw)
                if telling_turn(&deal, rules, &ending).is_some() =>
            {
                SHORTNESS - ending.turns
            }
            // Of equal comebacks, the shorter game is the better to show.
            (Goal::Comeback, Outcome::Won(_)) => (comeback(&deal, rules, &ending) + 1) * SHORTNESS - ending.turns,
            _ => return,
        };
        tally.add_find(Record { score, deal: number.into() });
    }
}

/// The first turn whose capture would read differently from the other end, with its number.
pub(crate) fn telling_turn(deal: &Deal, rules: Rules, ending: &Ending) -> Option<(u32, Turn)> {
    let mut position = Position::start(deal);
    (1..=ending.turns).map(|number| (number, Turn::play(&mut position, rules))).find(|(_, turn)| turn.order_shows())
}

/// The most cards by which the winner ever trailed.
pub(crate) fn comeback(deal: &Deal, rules: Rules, ending: &Ending) -> u32 {
    let Some(winner) = ending.outcome.winner() else { return 0 };
    let mut position = Position::start(deal);
    let behind = |_| {
        position.play(rules);
        position.hands[winner.other()].len().saturating_sub(position.hands[winner].len()) as u32
    };
    (0..ending.turns).map(behind).max().unwrap_or(0)
}
