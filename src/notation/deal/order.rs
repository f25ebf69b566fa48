//! Says from the names around two hands which is A's.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::Hands;
use super::run::Run;
use super::token::{Gap, Token, Tokens, ends_in_sign, last_line};
use crate::game::Player::{self, A, B};
use crate::notation::lexicon::Words;

/// These yield to a proper name: `Bob, front card first`.
const ORDINALS: Words = &["first", "second", "先手", "后手", "第"];
/// These stand for A and B only beside each other.
const FIRST_NAMES: Words = &["alice", "bob"];

pub(super) enum Order {
    /// The names say whose hand is written first.
    Named(Player),
    AsWritten,
    /// As written, with a doubt.
    Unclear,
}

impl Order {
    /// By the names before each run, or else by those after each: `2 4 1 // A`.
    pub fn of_two(first: &Run<'_>, between: Tokens<'_>, second: &Run<'_>) -> Result<Self, DealError> {
        let after = [between, second.after].map(first_name);
        // In `2 4 to A, 3 1 to B` the first name is still in the first hand's clause.
        let clause = between.iter().chain(second.cards).position(|token| token.gap > Gap::Space);
        let lead = match clause {
            Some(end) if after[1].is_some() && !ends_in_sign(between) => between.get(end..).unwrap_or(between),
            _ => between,
        };
        let before = [first.before, lead].map(|words| last_name(words)?.player);
        let near = [first.before, lead].map(|words| last_name(last_line(words)));
        if near[0].zip(near[1]).is_some_and(|(one, other)| one.text == other.text) && ends_in_sign(between) {
            return Err(DealError::third_hand(last_line(lead)));
        }
        let near = near.map(|name| name.filter(|name| !name.mentions(FIRST_NAMES))?.player);
        Ok(match (before, near, after) {
            ([Some(one), Some(other)], ..) if one != other => Self::Named(one),
            (.., [Some(A), Some(B)]) => Self::Named(A),
            (_, [None, None], [Some(B), Some(A)]) => Self::Named(B),
            (_, [_, Some(A)], _) | (_, [Some(B), Some(B)], _) | (_, [None, _], [Some(B), Some(A)]) => Self::Unclear,
            (_, [Some(B), None], _) => Self::of_pair(first).unwrap_or(Self::Unclear),
            (_, [_, None], _) => Self::of_pair(first).unwrap_or(Self::AsWritten),
            _ => Self::AsWritten,
        })
    }

    /// By two names before both hands: `b, a = …`.
    pub fn of_pair(run: &Run<'_>) -> Option<Self> {
        let players = last_line(run.before).iter().map(|word| word.player);
        match players.clone().flatten().dedup().next_tuple()? {
            (A, _) => Some(Self::AsWritten),
            _ if players.tuple_windows().any(|(one, next)| one == Some(B) && next == Some(A)) => Some(Self::Named(B)),
            _ => Some(Self::Unclear),
        }
    }

    pub fn apply(self, mut hands: Hands<'_>) -> Hands<'_> {
        match self {
            Self::Named(B) => hands.both.0.reverse(),
            Self::Unclear => return hands.doubting(Some(Doubt::InOrder)),
            Self::Named(A) | Self::AsWritten => {}
        }
        hands
    }
}

/// The first player named before the line ends.
fn first_name(words: Tokens<'_>) -> Option<Player> {
    words.iter().take_while(|word| word.gap != Gap::Line).find_map(|word| word.player)
}

fn last_name(words: Tokens<'_>) -> Option<&Token<'_>> {
    words.iter().filter(|word| word.player.is_some()).max_by_key(|name| (name.line, !name.mentions(ORDINALS)))
}
