//! A program that makes the usual mistakes. Each is a change to the right turn, so the rules are not written again.

use std::mem;

use super::{Mistake, Mistakes};
use crate::game::{BATCH_LIMIT, Deal, Ending, Match, NotOver, Pickup, Play, Played, Player, Position, Rules};
use crate::notation::Printed;

#[derive(Clone, Copy)]
pub(crate) struct Faulty {
    /// The rules that it plays by, as far as the switches can say.
    rules: Rules,
    pub mistakes: Mistakes,
}

impl Faulty {
    /// A program that was meant to follow `meant`, and makes these mistakes.
    pub fn new(meant: Rules, mistakes: impl Into<Mistakes>) -> Self {
        let mistakes = mistakes.into();
        let mut rules = mistakes.iter().filter_map(|mistake| mistake.setting(meant)).fold(meant, Rules::with);
        if mistakes.contains(Mistake::TakesAll) {
            rules.matching = Match::Take;
        }
        if mistakes.contains(Mistake::RunUnreversed) {
            rules.pickup = Pickup::Bottom;
        }
        Self { rules, mistakes }
    }

    pub fn is_possible(self) -> bool {
        (self.mistakes & Mistake::EXTENTS).len() <= 1 && (self.mistakes & Mistake::ORDERS).len() <= 1
    }

    /// Plays a card as if the table were empty.
    fn play_blind(self, position: &mut Position) -> Played {
        let table = mem::take(&mut position.table);
        let played = position.play_card(self.rules);
        position.table = table;
        position.table.push(played.card);
        played
    }

    /// What it prints, unless it is still playing at the batch limit.
    pub fn run(self, deal: &Deal) -> Result<Printed, NotOver> {
        let ending = Ending::if_over(deal, self, BATCH_LIMIT)?;
        Ok(self.misprint(Printed::at(&ending.last, ending.outcome.winner())))
    }

    pub fn misprint(self, mut printed: Printed) -> Printed {
        if self.mistakes.contains(Mistake::WinnerSwapped) {
            printed.winner = printed.winner.map(Player::other);
        }
        if self.mistakes.contains(Mistake::LastCardDropped) {
            printed.hand.pop();
        }
        if self.mistakes.contains(Mistake::TableReversed) {
            printed.table.reverse();
        }
        printed
    }
}

impl From<Rules> for Faulty {
    fn from(rules: Rules) -> Self {
        Self::new(rules, Mistakes::empty())
    }
}

impl Play for Faulty {
    fn play(self, position: &mut Position) -> Played {
        let makes = |mistake: Mistake| self.mistakes.contains(mistake);
        let player = position.mover;
        if makes(Mistake::HandAsStack) {
            position.hands[player].rotate_right(1);
        }
        let mut played =
            if makes(Mistake::NeverCaptures) { self.play_blind(position) } else { position.play_card(self.rules) };
        if played.captured == 0 {
            return position.end_turn(played, self.rules);
        }

        let hand = &mut position.hands[player];
        let mut taken = hand.split_off(hand.len() - played.captured);
        if makes(Mistake::TakesAll) {
            for card in position.table.drain(..).rev() {
                match self.rules.pickup {
                    Pickup::Top => taken.push_back(card),
                    Pickup::Bottom => taken.push_front(card),
                }
            }
        }
        if makes(Mistake::RunUnreversed) {
            taken.rotate_right(1);
        }
        if makes(Mistake::PlayedCardLost) {
            taken.retain(|&card| card != played.card);
        }
        played.captured = taken.len();
        hand.append(&mut taken);
        position.end_turn(played, self.rules)
    }
}
