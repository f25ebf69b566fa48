//! Makes a deal up while playing it. A card gets its rank only as it is played, so captures come when they are wanted:
//! among shuffled deals, a game with so few is too rare to find.

use crate::exercise::Ranks;
use crate::game::{Both, Card, Deal, Dealer, Jack, Player, Position, Rank, Rules};

pub(super) struct Improviser {
    dealer: Dealer,
    rules: Rules,
    cards: usize,
    ranks: Ranks,
}

/// How one deal is made up.
struct Style {
    /// The player who keeps the table from filling.
    taker: Player,
    /// Whether the other player captures by choice too.
    is_shared: bool,
    /// A capture that could have waited is made once in this many turns.
    capture_odds: usize,
}

impl Improviser {
    pub fn new(rules: Rules, cards: usize, ranks: Ranks) -> Self {
        Self { dealer: Dealer::new(0, 0), rules, cards, ranks }
    }

    /// The most turns that a short game may take.
    pub fn longest_game(&self) -> u32 {
        4 * self.cards as u32 + 16
    }

    pub fn deal(&mut self) -> Deal {
        let style = Style {
            taker: self.pick(&Player::BOTH),
            is_shared: self.once_in(3),
            capture_odds: self.pick(&[3, self.cards, 3 * self.cards]),
        };
        let mut hands = Both::from_fn(|_| Vec::with_capacity(self.cards));
        // Any cards will do to hold the places.
        let mut position = Position {
            hands: Both::from_fn(|_| vec![Card::new(0, Rank::JACK); self.cards].into()),
            table: Vec::with_capacity(Rank::COUNT.into()),
            mover: Player::A,
        };
        // Under some rules one player can capture for ever, while the other's cards wait.
        for _ in 0..self.longest_game() {
            let mover = position.mover;
            if hands[mover].len() < self.cards {
                let rank = self.next_rank(&position, &style);
                position.hands[mover][0] = Card::new(0, rank);
                hands[mover].push(rank);
            }
            let is_dealt = hands.0.iter().all(|hand| hand.len() == self.cards);
            if is_dealt || position.play(self.rules).outcome.is_some() {
                break;
            }
        }
        for hand in &mut hands.0 {
            hand.resize_with(self.cards, || self.any_rank());
        }
        Deal::new(hands).expect("a hand size that the ladder offers")
    }

    fn next_rank(&mut self, position: &Position, style: &Style) -> Rank {
        let table = &position.table;
        let sweeps = self.rules.jack == Jack::Sweep && self.ranks.contains(Rank::JACK) && !table.is_empty();
        let captures = |rank: Rank| (sweeps && rank == Rank::JACK) || table.iter().any(|card| card.rank() == rank);
        let ranks = self.ranks;
        let quiet = || ranks.iter().filter(|&rank| !captures(rank));
        let room = quiet().count();
        let mut quiet = quiet();
        if room > 0 && (table.is_empty() || !self.wants_capture(position, style, room)) {
            return quiet.nth(self.below(room)).expect("as many as were counted");
        }
        if sweeps && self.once_in(2) {
            Rank::JACK
        } else if room <= 1 && !self.once_in(3) {
            // The deepest card makes the most room.
            table[0].rank()
        } else {
            self.pick(table).rank()
        }
    }

    /// `room` is how many ranks would capture nothing.
    fn wants_capture(&mut self, position: &Position, style: &Style, room: usize) -> bool {
        let is_taker = position.mover == style.taker;
        if is_taker && room == 1 {
            // Filling the table would force the other player to capture.
            !self.once_in(self.cards)
        } else if position.hands[position.mover].len() == 1 && style.is_shared {
            self.once_in(2)
        } else {
            (is_taker || style.is_shared) && self.once_in(style.capture_odds)
        }
    }

    fn any_rank(&mut self) -> Rank {
        let index = self.below(self.ranks.count());
        self.ranks.iter().nth(index).expect("as many as were counted")
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn once_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dealer.below(bound as u32) as usize
    }
}
