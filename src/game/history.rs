//! A whole game in bounded memory: evenly spaced positions, and a replay from the nearest.

use super::referee::Referee;
use super::{Both, Deal, Ending, Outcome, Position, Rules, TURN_LIMIT, Turn};

/// At 4 to 8 KB for the largest position, this bounds a history to 8 MB and a seek to 16,384 turns.
const MAX_KEPT: usize = 1024;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub ending: Ending,
    pub rules: Rules,
    kept: Vec<Position>,
    spacing: u32,
}

/// Works a [`History`] out in instalments, so that a page can breathe between them.
pub(crate) struct Recorder {
    referee: Referee<Rules>,
    rules: Rules,
    kept: Vec<Position>,
    spacing: u32,
}

impl Recorder {
    pub fn new(deal: &Deal, rules: Rules, limit: u32) -> Self {
        Self { referee: Referee::new(deal, rules, limit), rules, kept: vec![Position::start(deal)], spacing: 1 }
    }

    /// Turns played so far. An undecided game takes twice the limit.
    pub fn work(&self) -> u32 {
        self.referee.work()
    }

    /// Does a millisecond or so of work. Once it has returned the history, it must not be called again.
    pub fn advance(&mut self) -> Option<History> {
        if let Some(ending) = self.referee.advance(self.spacing) {
            // A cycle is noticed only after it has been played more than once.
            self.kept.truncate((ending.turns / self.spacing) as usize + 1);
            let kept = std::mem::take(&mut self.kept);
            return Some(History { ending, rules: self.rules, kept, spacing: self.spacing });
        }
        if let Some((_, position)) = self.referee.reached() {
            self.kept.push(position.clone());
            if self.kept.len() > MAX_KEPT {
                self.kept = self.kept.drain(..).step_by(2).collect();
                self.spacing *= 2;
            }
        }
        None
    }
}

impl History {
    /// The history, if it takes no more than about `work` turns to find.
    pub fn if_short(deal: &Deal, rules: Rules, work: u32) -> Option<Self> {
        let mut recorder = Recorder::new(deal, rules, TURN_LIMIT);
        std::iter::from_fn(|| (recorder.work() < work).then(|| recorder.advance())).flatten().next()
    }

    pub fn of(deal: &Deal, rules: Rules, limit: u32) -> Self {
        let mut recorder = Recorder::new(deal, rules, limit);
        std::iter::repeat_with(|| recorder.advance()).flatten().next().expect("every game is settled by its limit")
    }

    pub fn turns(&self) -> u32 {
        self.ending.turns
    }

    /// The turn that shows the position after `turn`, which an endless game may reach only by going round again.
    pub fn first_showing(&self, turn: u32) -> u32 {
        match self.ending.outcome {
            Outcome::Endless { start, length } if turn > self.turns() => start + 1 + (turn - start - 1) % length,
            _ => turn.min(self.turns()),
        }
    }

    /// The position after `turn` turns; past the end means the end.
    pub fn position(&self, turn: u32) -> Position {
        if turn >= self.turns() {
            return self.ending.last.clone();
        }
        let mut position = self.kept[(turn / self.spacing) as usize].clone();
        for _ in 0..turn % self.spacing {
            position.play(self.rules);
        }
        position
    }

    /// Up to `count` turns, starting with the one that follows turn `after`.
    pub fn turns_after(&self, after: u32, count: u32) -> Vec<Turn> {
        let mut position = self.position(after);
        let count = count.min(self.turns().saturating_sub(after));
        (0..count).map(|_| Turn::play(&mut position, self.rules)).collect()
    }

    /// The first is number 1.
    pub fn turn(&self, number: u32) -> Option<Turn> {
        self.turns_after(number.checked_sub(1)?, 1).pop()
    }

    /// The hands' sizes from turn 0 to turn `until`, at about `points` turns or fewer.
    pub fn sizes(&self, until: u32, points: u32) -> Vec<(u32, Both<usize>)> {
        let stride = until.div_ceil(points).max(1);
        let mut sizes = Vec::new();
        if until <= 4 * self.spacing.max(points) {
            // Too few positions are kept for so short a stretch, and it is cheap to replay.
            let mut position = self.position(0);
            for turn in 0..until {
                if turn % stride == 0 {
                    sizes.push((turn, position.sizes()));
                }
                position.play(self.rules);
            }
        } else {
            for turn in (0..until).step_by(stride.next_multiple_of(self.spacing) as usize) {
                sizes.push((turn, self.kept[(turn / self.spacing) as usize].sizes()));
            }
        }
        sizes.push((until, self.position(until).sizes()));
        sizes
    }
}
