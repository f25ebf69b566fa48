//! Finds a game's true outcome in constant memory, a few turns at a time if need be.

use super::{Deal, Outcome, Play, Position};

/// The limit for a game that is looked at alone.
pub(crate) const TURN_LIMIT: u32 = 10_000_000;
/// The limit for each game where many are played for one answer.
pub(crate) const BATCH_LIMIT: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub turns: u32,
    pub last: Position,
}

impl Ending {
    pub fn of(deal: &Deal, rules: impl Play, limit: u32) -> Self {
        let mut referee = Referee::new(deal, rules, limit);
        loop {
            if let Some(ending) = referee.advance(u32::MAX) {
                return ending;
            }
        }
    }

    /// The ending, if the game is over within `limit` turns. Cheaper than [`Self::of`], since it proves no cycle.
    pub fn if_over(deal: &Deal, rules: impl Play, limit: u32) -> Result<Self, NotOver> {
        let mut referee = Referee::new(deal, rules, limit);
        match referee.search(limit) {
            Some(ending) if ending.outcome.is_over() => Ok(ending),
            _ if referee.cycle_length.is_some() => Err(NotOver::Repeats),
            _ => Err(NotOver::CutOff),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotOver {
    Repeats,
    CutOff,
}

/// Brent's method: first the cycle's length, by comparing with a mark that moves on at doubling distances; then its
/// start, by playing two copies that length apart until they meet.
#[derive(Clone)]
pub(super) struct Referee<P> {
    rules: P,
    limit: u32,
    start: Position,
    position: Position,
    turn: u32,
    mark: Position,
    mark_turn: u32,
    at_limit: Option<Position>,
    cycle_length: Option<u32>,
    work: u32,
}

impl<P: Play> Referee<P> {
    pub fn new(deal: &Deal, rules: P, limit: u32) -> Self {
        let start = Position::start(deal);
        Self {
            rules,
            limit,
            position: start.clone(),
            mark: start.clone(),
            start,
            turn: 0,
            mark_turn: 0,
            at_limit: None,
            cycle_length: None,
            work: 0,
        }
    }

    /// The turn reached and its position, while the game is being played for the first time.
    pub fn reached(&self) -> Option<(u32, &Position)> {
        (self.cycle_length.is_none() && self.turn <= self.limit).then_some((self.turn, &self.position))
    }

    /// Turns played so far, repeats included.
    pub fn work(&self) -> u32 {
        self.work
    }

    /// Plays at most `budget` more turns, and returns the ending once it is known.
    pub fn advance(&mut self, budget: u32) -> Option<Ending> {
        match self.cycle_length {
            None => self.search(budget),
            Some(length) => self.find_start(length, budget),
        }
    }

    fn search(&mut self, budget: u32) -> Option<Ending> {
        for _ in 0..budget {
            let outcome = self.rules.play(&mut self.position).outcome;
            self.turn += 1;
            self.work += 1;
            if let Some(outcome) = outcome {
                return Some(self.ending(outcome));
            }
            if self.position.repeats(&self.mark) {
                self.cycle_length = Some(self.turn - self.mark_turn);
                self.position = self.start.clone();
                self.mark = self.start.clone();
                self.turn = 0;
                return None;
            }
            // A game that repeats within the limit is on its cycle by then, so that is the last mark needed.
            if self.turn == self.limit || (self.turn < self.limit && self.turn > 2 * self.mark_turn) {
                self.mark = self.position.clone();
                self.mark_turn = self.turn;
                self.at_limit = (self.turn == self.limit).then(|| self.position.clone());
            } else if self.turn == 2 * self.limit {
                return Some(self.ending(Outcome::Undecided));
            }
        }
        None
    }

    fn find_start(&mut self, length: u32, budget: u32) -> Option<Ending> {
        for _ in 0..budget {
            if self.turn >= length {
                if self.turn > self.limit || self.position.repeats(&self.mark) {
                    return Some(self.ending(Outcome::Endless { start: self.turn - length, length }));
                }
                self.rules.play(&mut self.mark);
            }
            self.rules.play(&mut self.position);
            self.turn += 1;
            self.work += 1;
        }
        None
    }

    /// Whatever is only found past the limit leaves the game undecided.
    fn ending(&self, outcome: Outcome) -> Ending {
        match &self.at_limit {
            Some(last) if self.turn > self.limit => {
                Ending { outcome: Outcome::Undecided, turns: self.limit, last: last.clone() }
            }
            _ => Ending { outcome, turns: self.turn, last: self.position.clone() },
        }
    }
}
