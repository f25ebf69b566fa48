//! A position, and the one place where the rules move it on.

use std::collections::VecDeque;

use super::{Book, Both, Card, Deal, End, Jack, Match, Next, Outcome, Pickup, Pile, Player, Rank, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub hands: Both<VecDeque<Card>>,
    /// Bottom first.
    pub table: Vec<Card>,
    pub mover: Player,
}

/// What a turn did, at no cost to callers that play millions. [`super::Turn`] tells it in full.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub card: Card,
    /// The equal card that caused a capture. A jack's sweep has none.
    pub equal: Option<Card>,
    /// How many cards joined the mover's hand.
    pub captured: usize,
    /// Set if this turn ended the game.
    pub outcome: Option<Outcome>,
}

/// A way to play a turn: by the rules, or as a faulty program does.
pub(crate) trait Play: Copy {
    fn play(self, position: &mut Position) -> Played;
}

impl Play for Rules {
    fn play(self, position: &mut Position) -> Played {
        position.play(self)
    }
}

impl Position {
    pub fn start(deal: &Deal) -> Self {
        let mut cards = deal.ranks().enumerate().map(|(id, rank)| Card::new(id, rank));
        let hands = Both::from_fn(|player| cards.by_ref().take(deal.hand(player).len()).collect());
        Self { hands, table: Vec::new(), mover: Player::A }
    }

    /// Plays one turn of a game that is not over.
    pub fn play(&mut self, rules: Rules) -> Played {
        let played = self.play_card(rules);
        self.end_turn(played, rules)
    }

    /// The mover's front card goes on top of the table, and what it captures goes to the back of the hand.
    pub fn play_card(&mut self, rules: Rules) -> Played {
        let hand = &mut self.hands[self.mover];
        let table = &mut self.table;
        let card = hand.pop_front().expect("the game ends before a player must move with no card");
        let sweeps = rules.jack == Jack::Sweep && card.rank() == Rank::JACK && !table.is_empty();
        let found = if sweeps { None } else { table.iter().position(|other| other.rank() == card.rank()) };
        let equal = found.map(|index| table[index]);
        table.push(card);

        // The cards from `deepest` up are captured.
        let deepest = match (found, rules.matching) {
            (None, _) if sweeps => 0,
            (None, _) => table.len(),
            (Some(index), Match::Take) => index,
            (Some(index), Match::Leave) => index + 1,
            (Some(index), Match::Pair) => {
                // The equal card moves up to lie just under the played one.
                let top = table.len() - 1;
                table[index..top].rotate_left(1);
                top - 1
            }
        };
        let run = &table[deepest..];
        match rules.pickup {
            Pickup::Top => hand.extend(run.iter().rev()),
            Pickup::Bottom => hand.extend(run),
        }
        let captured = run.len();
        table.truncate(deepest);
        Played { card, equal, captured, outcome: None }
    }

    /// Settles who moves next, and whether the game is over.
    pub fn end_turn(&mut self, played: Played, rules: Rules) -> Played {
        let player = self.mover;
        if played.captured == 0 || rules.next == Next::Pass {
            self.mover = player.other();
        }
        Played { outcome: self.outcome_after(player, rules.end), ..played }
    }

    #[inline(always)]
    fn outcome_after(&self, player: Player, end: End) -> Option<Outcome> {
        let out = |player: Player| self.hands[player].is_empty();
        let loses = |player: Player| out(player).then_some(Outcome::Won(player.other()));
        match end {
            End::Now => loses(player),
            End::Round if (player, self.mover) == (Player::B, Player::A) => loses(Player::B).or(loses(Player::A)),
            End::Round => None,
            End::Turn if out(Player::A) && out(Player::B) => Some(Outcome::Draw),
            End::Turn => loses(self.mover),
        }
    }

    /// Equal as the rules see it: by rank, whichever physical cards they are.
    #[inline(always)]
    pub fn repeats(&self, other: &Self) -> bool {
        self.hands[Player::A].len() == other.hands[Player::A].len()
            && self.table.len() == other.table.len()
            && self.mover == other.mover
            && self.same_ranks(other)
    }

    fn same_ranks(&self, other: &Self) -> bool {
        let equal = |(ours, theirs): (&Card, &Card)| ours.rank() == theirs.rank();
        self.table.iter().zip(&other.table).all(equal)
            && Player::BOTH.into_iter().all(|player| self.hands[player].iter().zip(&other.hands[player]).all(equal))
    }

    /// The ranks that are on the table.
    pub fn book(&self) -> Book {
        self.ranks(Pile::Table).collect()
    }

    pub fn sizes(&self) -> Both<usize> {
        Both::from_fn(|player| self.hands[player].len())
    }

    /// A hand from its head, or the table from its bottom.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        match pile.owner() {
            Some(player) => self.hands[player].iter().copied().collect(),
            None => self.table.clone(),
        }
    }

    pub fn ranks(&self, pile: Pile) -> impl Iterator<Item = Rank> + use<> {
        self.cards(pile).into_iter().map(Card::rank)
    }

    pub fn values(&self, pile: Pile) -> Vec<u8> {
        self.ranks(pile).map(Rank::value).collect()
    }
}
