//! A position, and the one place where the rules move it on.

use std::collections::VecDeque;

use super::{Book, Both, Card, Deal, End, Jack, Match, Next, Outcome, Pickup, Pile, Player, Rank, Variant};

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

impl Position {
    pub fn start(deal: &Deal) -> Self {
        let mut cards = deal.ranks().enumerate().map(|(id, rank)| Card::new(id, rank));
        let hands = Both::from_fn(|player| cards.by_ref().take(deal.hand(player).len()).collect());
        Self { hands, table: Vec::new(), mover: Player::A }
    }

    /// Plays one turn of a game that is not over.
    pub fn play(&mut self, variant: Variant) -> Played {
        let Variant { rules, never_matches, plays_from_back, takes_all, copies_run, loses_played_card } = variant;
        let player = self.mover;
        let hand = &mut self.hands[player];
        let table = &mut self.table;
        let card = if plays_from_back { hand.pop_back() } else { hand.pop_front() };
        let card = card.expect("the game ends before a player must move with no card");
        let held = hand.len();

        let sweeps = rules.jack == Jack::Sweep && card.rank() == Rank::JACK && !table.is_empty() && !never_matches;
        let found = if sweeps || never_matches { None } else { table.iter().position(|c| c.rank() == card.rank()) };
        let equal = found.map(|index| table[index]);
        table.push(card);

        // The cards from `deepest` up are captured.
        let deepest = match (found, rules.matching) {
            (None, _) if sweeps => 0,
            (None, _) => table.len(),
            (Some(_), _) if takes_all => 0,
            (Some(index), Match::Take) => index,
            (Some(index), Match::Leave) => index + 1,
            (Some(index), Match::Pair) => {
                let under_top = table.len() - 2;
                for place in index..under_top {
                    table.swap(place, place + 1);
                }
                under_top
            }
        };
        if deepest < table.len() {
            if loses_played_card {
                table.pop();
            } else if copies_run {
                hand.extend(table.pop());
            }
            if rules.pickup == Pickup::Bottom || copies_run {
                hand.extend(&table[deepest..]);
            } else {
                hand.extend(table[deepest..].iter().rev());
            }
        }
        table.truncate(deepest);

        let captured = hand.len() - held;
        if captured == 0 || rules.next == Next::Pass {
            self.mover = player.other();
        }
        Played { card, equal, captured, outcome: self.outcome_after(player, rules.end) }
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

    pub fn pile_of(&self, card: Card) -> Option<Pile> {
        let holder = Player::BOTH.into_iter().find(|&player| self.hands[player].contains(&card));
        holder.map(Pile::from).or(self.table.contains(&card).then_some(Pile::Table))
    }

    pub fn ranks(&self, pile: Pile) -> impl Iterator<Item = Rank> + use<> {
        self.cards(pile).into_iter().map(Card::rank)
    }

    pub fn values(&self, pile: Pile) -> Vec<u8> {
        self.ranks(pile).map(Rank::value).collect()
    }
}
