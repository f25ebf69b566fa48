//! What a learner's output says, and what a program would print.

use super::numbers::pile_of;
use crate::game::{Ending, Pile, Player, Position};
use crate::notation::Answer;

/// The result of a game that is over. Cards are plain numbers, since a faulty program may print any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    /// None for a draw.
    pub winner: Option<Player>,
    pub hand: Vec<i32>,
    pub table: Vec<i32>,
}

impl Printed {
    /// None if the game is not over.
    pub fn of(ending: &Ending) -> Option<Self> {
        ending.outcome.is_over().then(|| Self::at(&ending.last, ending.outcome.winner()))
    }

    pub fn at(position: &Position, winner: Option<Player>) -> Self {
        let hand = winner.map(|player| pile_of(position, player.into())).unwrap_or_default();
        Self { winner, hand, table: pile_of(position, Pile::Table) }
    }

    /// 华为OD's answer: the winner's front card, or else the table's top card, or else 0.
    pub fn huawei_card(&self) -> i32 {
        let card = if self.winner.is_some() { self.hand.first() } else { self.table.last() };
        card.copied().unwrap_or(0)
    }

    /// The hand, then the table.
    pub fn cards(&self) -> Vec<i32> {
        [&*self.hand, &self.table].concat()
    }

    /// As much of this result as an answer in that form shows.
    pub fn claim(&self, form: Answer) -> Claim {
        match (form, self.winner) {
            (Answer::Classic, _) => Claim::Full(self.clone()),
            (Answer::Lanqiao, Some(_)) => Claim::Hand(self.hand.clone()),
            (Answer::Lanqiao, None) => Claim::NoWinner,
            (Answer::Huawei, _) => Claim::Card(self.huawei_card()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Full(Printed),
    /// The winner's hand alone, as 蓝桥杯 asks.
    Hand(Vec<i32>),
    /// The winner's front card, as 华为OD asks.
    Card(i32),
    /// `-1`, or "a draw" with no cards.
    NoWinner,
    NeverEnds,
}

impl Claim {
    pub fn form(&self) -> Answer {
        match self {
            Self::Full(_) | Self::NeverEnds => Answer::Classic,
            Self::Hand(_) | Self::NoWinner => Answer::Lanqiao,
            Self::Card(_) => Answer::Huawei,
        }
    }

    /// Whether it says so little that too many causes would fit by chance.
    pub fn is_slight(&self) -> bool {
        !matches!(self, Self::Full(_)) && !matches!(self, Self::Hand(hand) if hand.len() > 1)
    }

    /// Whether a game with this result, or with none, would be reported so.
    pub fn fits(&self, result: Option<&Printed>) -> bool {
        match result {
            Some(printed) => printed.claim(self.form()) == *self,
            // Many programs call a game that does not end a draw.
            None => matches!(self, Self::NoWinner | Self::NeverEnds | Self::Full(Printed { winner: None, .. })),
        }
    }
}
