//! Plays the right game beside a log, for one idea of when the log was printed.

use itertools::Itertools;
use strum::VariantArray;

use super::frame::Frame;
use super::{LogEnd, LogVerdict};
use crate::game::{Ending, History, Pile, Position};
use crate::notation::numbers::pile_of;

/// When a program prints, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Pace {
    EachTurn,
    EachRound,
    /// Between A's turn and B's.
    MidRound,
    /// The hands before each turn, and the table after it.
    AroundTurn,
    EachCapture,
}

impl Pace {
    /// A faulty program can look like one of the rare paces for a while, so those never find a fault.
    fn is_rare(self) -> bool {
        matches!(self, Self::AroundTurn | Self::EachCapture)
    }
}

/// What follows a log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Below {
    Result,
    Nothing,
    /// Nothing, and no bracket shows that its last list is whole.
    PerhapsCut,
}

pub(super) struct Walk {
    pub verdict: LogVerdict,
    pub cards_agreed: usize,
    /// How unlike the right piles the first wrong ones are.
    pub distance: usize,
}

impl Walk {
    /// For frames that follow turn `start`. None if they cannot have been printed in this way.
    pub fn of(frames: &[Frame<'_>], pace: Pace, start: u32, below: Below, history: &History) -> Option<Self> {
        let mut game = Game::at(history, start);
        let verdict = LogVerdict { right_until: start, end: LogEnd::Stops, shows_all: true };
        let mut walk = Self { verdict, cards_agreed: 0, distance: 0 };
        for (index, frame) in frames.iter().enumerate() {
            let is_last = index + 1 == frames.len();
            let was_over = game.is_over();
            let is_cut_short = game.advance(pace);
            walk.distance = game.distance(frame, pace);
            if is_last && walk.distance > 0 && below == Below::PerhapsCut && game.starts_with(frame) {
                return Some(Self { distance: 0, ..walk });
            }
            // The result may be printed in the form of the log.
            if is_last && walk.distance > 0 && game.ends_with(frame) {
                walk.verdict.end = LogEnd::Whole;
                return Some(Self { distance: 0, ..walk });
            }
            if walk.distance > 0 {
                if was_over || is_cut_short && game.winner_played_on(frame) {
                    walk.verdict = LogVerdict { right_until: game.turn, end: LogEnd::GoesOn, ..walk.verdict };
                } else {
                    let theirs = frame.map(|_, cards| cards.map(<[i32]>::to_vec));
                    walk.verdict.end = LogEnd::Differs { turn: game.turn, theirs };
                }
                return (!pace.is_rare()).then_some(walk);
            }
            walk.verdict.right_until = game.turn;
            walk.verdict.shows_all &= frame.values().all(Option::is_some);
            walk.cards_agreed += frame.values().flatten().map(|cards| cards.len()).sum::<usize>();
        }
        // A log that is printed after the test for the end lacks the last turn.
        if below == Below::Result {
            game.advance(pace);
        }
        if game.is_over() {
            walk.verdict.end = LogEnd::Whole;
        }
        Some(walk)
    }
}

/// The turn that a log's first frame shows, if that is the deal, or if a console has dropped the lines before it.
pub(super) fn opening_turn(frame: &Frame<'_>, history: &History) -> Option<u32> {
    const MOST_LINES_LOST: u32 = 1000;
    let mut game = Game::at(history, 0);
    while game.distance(frame, Pace::EachTurn) > 0 {
        if frame.values().any(Option::is_none) || game.turn == MOST_LINES_LOST || game.advance(Pace::EachTurn) {
            return None;
        }
    }
    Some(game.turn)
}

/// The right game, as far as it has been played.
struct Game<'a> {
    history: &'a History,
    position: Position,
    /// The position before the last step.
    earlier: Position,
    turn: u32,
}

impl<'a> Game<'a> {
    /// Bounds the search for a capture in a game that has no end.
    const LONGEST_WAIT: u32 = 64;

    fn at(history: &'a History, turn: u32) -> Self {
        let position = history.position(history.first_showing(turn));
        Self { history, earlier: position.clone(), position, turn }
    }

    fn is_over(&self) -> bool {
        self.history.ending.outcome.is_over() && self.turn >= self.history.turns()
    }

    /// Plays on to the next time of printing. Returns whether the game ended first.
    fn advance(&mut self, pace: Pace) -> bool {
        if pace == Pace::AroundTurn {
            self.earlier = self.position.clone();
        }
        for _ in 0..Self::LONGEST_WAIT {
            if self.is_over() {
                return true;
            }
            let on_table = self.position.ranks(Pile::Table).count();
            self.position.play(self.history.rules);
            self.turn += 1;
            let is_time = match pace {
                Pace::EachTurn | Pace::AroundTurn => true,
                Pace::EachRound => self.turn.is_multiple_of(2),
                Pace::MidRound => !self.turn.is_multiple_of(2),
                Pace::EachCapture => self.position.ranks(Pile::Table).count() <= on_table,
            };
            if is_time {
                break;
            }
        }
        false
    }

    /// How many cards, theirs and ours, lie beyond the point where their piles part from the right ones.
    fn distance(&self, frame: &Frame<'_>, pace: Pace) -> usize {
        let of_pile = |pile: Pile, theirs: &[i32]| {
            let is_earlier = pace == Pace::AroundTurn && pile != Pile::Table;
            let ours = pile_of(if is_earlier { &self.earlier } else { &self.position }, pile);
            let common = ours.iter().zip(theirs).take_while(|(our, their)| our == their).count();
            ours.len() + theirs.len() - 2 * common
        };
        frame.iter().filter_map(|(pile, cards)| cards.map(|cards| of_pile(pile, cards))).sum()
    }

    /// Whether the frame is the right one, cut off in one of its piles. A last 1 may be the start of a 10.
    fn starts_with(&self, frame: &Frame<'_>) -> bool {
        let written = |cards: &[i32]| cards.iter().join(" ");
        let piles = frame
            .iter()
            .filter_map(|(pile, cards)| Some((written(&pile_of(&self.position, pile)), written((*cards)?))));
        piles
            .filter(|(ours, theirs)| ours != theirs)
            .exactly_one()
            .is_ok_and(|(ours, theirs)| ours.starts_with(&theirs))
    }

    /// Whether the frame is the whole of the game's last position.
    fn ends_with(&self, frame: &Frame<'_>) -> bool {
        let Ending { outcome, last, .. } = &self.history.ending;
        outcome.is_over() && frame.iter().all(|(pile, cards)| *cards == Some(&pile_of(last, pile)[..]))
    }

    /// Whether a round in which the game ended shows the loser's hand empty, and yet the winner's changed.
    fn winner_played_on(&self, frame: &Frame<'_>) -> bool {
        self.history.ending.outcome.winner().is_some_and(|winner| {
            let is_out = frame[winner.other().into()].is_some_and(<[i32]>::is_empty);
            is_out && frame[winner.into()].is_some_and(|hand| hand != pile_of(&self.position, winner.into()))
        })
    }
}
