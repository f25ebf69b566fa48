//! What a learner's output says, and what a program would print.

use serde::{Deserialize, Serialize};

use super::Answer;
use super::numbers::pile_of;
use crate::game::{Ending, Pile, Player, Position};

/// The result of a game that is over. Cards are plain numbers, since a faulty program may print any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    /// None for a draw.
    pub winner: Option<Player>,
    pub hand: Vec<i32>,
    pub table: Vec<i32>,
}

/// How an output says that the game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ClaimedOutcome {
    Wins(Player),
    /// "A draw", "undecided" or `-1`. Many programs say one of these of a game that does not end.
    NoWinner,
    NeverEnds,
}

/// As much of a result as an output gives. It is judged on these parts alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub said: Option<ClaimedOutcome>,
    /// The winner's hand.
    pub hand: Option<Vec<i32>>,
    pub table: Option<Vec<i32>>,
    /// A lone card, as 华为OD asks for.
    pub card: Option<i32>,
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

    pub fn said(&self) -> ClaimedOutcome {
        self.winner.map_or(ClaimedOutcome::NoWinner, ClaimedOutcome::Wins)
    }

    /// As much of this result as an answer in that form shows.
    pub fn claim(&self, form: Answer) -> Claim {
        let nothing = Claim::default();
        match form {
            Answer::Classic | Answer::Plain => Claim {
                said: Some(self.said()),
                hand: Some(self.hand.clone()),
                table: Some(self.table.clone()),
                card: None,
            },
            Answer::Lanqiao if self.winner.is_none() => Claim { said: Some(ClaimedOutcome::NoWinner), ..nothing },
            Answer::Lanqiao => Claim { hand: Some(self.hand.clone()), ..nothing },
            Answer::Huawei => Claim { card: Some(self.huawei_card()), ..nothing },
        }
    }
}

impl Claim {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn winner(&self) -> Option<Player> {
        if let Some(ClaimedOutcome::Wins(player)) = self.said { Some(player) } else { None }
    }

    /// The hand, then the table, as far as they were printed.
    pub fn cards(&self) -> Vec<i32> {
        self.hand.iter().chain(&self.table).flatten().copied().collect()
    }

    /// Whether it says so little that too many causes would fit by chance.
    pub fn is_slight(&self) -> bool {
        self.cards().len() <= 1 && (self.hand.is_none() || self.table.is_none())
    }

    /// Whether every part that was printed is as in this result.
    pub fn fits(&self, printed: &Printed) -> bool {
        self.said.is_none_or(|said| said == printed.said())
            && self.hand.as_ref().is_none_or(|hand| *hand == printed.hand)
            && self.table.as_ref().is_none_or(|table| *table == printed.table)
            && self.card.is_none_or(|card| card == printed.huawei_card())
    }
}
