//! What happens in a game, in the terms in which skills are defined.

use crate::game::{Book, Both, Card, Deal, Outcome, Player, Position, Rank, Rules};

pub(crate) struct GameStats {
    /// None if the game was still going at the limit.
    pub outcome: Option<Outcome>,
    pub turns: u32,
    pub last: Position,
    pub captures: Vec<Capture>,
    pub played: Book,
    /// Whether a rank that was taken from between a pair is played again.
    pub has_rank_again: bool,
    /// Whether a card that was captured comes round to be played.
    pub has_second_lap: bool,
    /// The most cards that lie on the table between turns.
    pub tallest_table: usize,
    /// How long an array each hand needs if its `tail` only grows.
    pub slots: Both<usize>,
}

pub(crate) struct Capture {
    pub player: Player,
    pub rank: Rank,
    /// In the order in which they joined the hand.
    pub cards: Vec<Card>,
    /// None for a jack's sweep.
    pub equal: Option<Depth>,
    pub with_last_card: bool,
}

/// Where the equal card lay on the table.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub below: usize,
    pub above: usize,
}

impl Depth {
    /// None if the table has no card of this rank.
    pub fn of(rank: Rank, table: &[Card]) -> Option<Self> {
        let below = table.iter().position(|card| card.rank() == rank)?;
        Some(Self { below, above: table.len() - below - 1 })
    }
}

impl GameStats {
    pub fn of(deal: &Deal, rules: Rules, limit: u32) -> Self {
        let last = Position::start(deal);
        let mut stats = Self {
            outcome: None,
            turns: 0,
            slots: last.sizes(),
            last,
            captures: Vec::new(),
            played: Book::default(),
            has_rank_again: false,
            has_second_lap: false,
            tallest_table: 0,
        };
        let mut taken_between = Book::default();
        while stats.outcome.is_none() && stats.turns < limit {
            stats.play(deal, rules, &mut taken_between);
        }
        stats
    }

    fn play(&mut self, deal: &Deal, rules: Rules, taken_between: &mut Book) {
        let player = self.last.mover;
        let held = self.last.hands[player].len();
        let rank = self.last.hands[player][0].rank();
        let depth = Depth::of(rank, &self.last.table);
        let played = self.last.play(rules);

        self.turns += 1;
        self.outcome = played.outcome;
        self.played.set(rank, true);
        self.has_rank_again |= taken_between.has(rank) && played.captured == 0;
        self.has_second_lap |= self.slots[player] - held >= deal.hand(player).len();
        self.tallest_table = self.tallest_table.max(self.last.table.len());
        self.slots[player] += played.captured;
        if played.captured > 0 {
            let cards: Vec<Card> = self.last.hands[player].range(held - 1..).copied().collect();
            for card in cards.iter().filter(|card| card.rank() != rank) {
                taken_between.set(card.rank(), true);
            }
            let equal = played.equal.and(depth);
            self.captures.push(Capture { player, rank, cards, equal, with_last_card: held == 1 });
        }
    }

    pub fn has_capture_by(&self, player: Player) -> bool {
        self.captures.iter().any(|capture| capture.player == player)
    }

    pub fn most_slots(&self) -> usize {
        self.slots[Player::A].max(self.slots[Player::B])
    }
}
