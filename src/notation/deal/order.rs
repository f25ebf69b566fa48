//! Says which of two hands is A's.
//!
//! The names may stand before each hand, after each hand, or both before the first: `b, a = …`. If some of those
//! places have one A and one B, and they agree, that decides. Otherwise the first hand is A's, with a doubt if any name
//! on a hand's own line says otherwise.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::Hands;
use super::run::CardRun;
use super::token::{Gap, Token, Tokens, ends_in_sign, last_line};
use crate::game::Player::{self, A, B};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HandOrder {
    /// The names say whose hand is written first.
    Named(Player),
    AsWritten,
    /// As written, with a doubt.
    Unclear,
}

/// The names given to the first hand and to the second.
type Names = [Option<Player>; 2];

impl HandOrder {
    pub fn of_two(first: &CardRun<'_>, between: Tokens<'_>, second: &CardRun<'_>) -> Result<Self, DealError> {
        let near = [first.before, between].map(|words| last_name(last_line(words)));
        if near[0].zip(near[1]).is_some_and(|(one, other)| one.text == other.text) && ends_in_sign(between) {
            return Err(DealError::third_hand(last_line(between)));
        }
        let before = [first.before, between].map(|words| last_name(words)?.player);
        let after = [between, second.after].map(name_in_clause);
        let together = if before[1].is_none() { two_names(first) } else { [None; 2] };
        Ok(Self::decided_by(&[before, after, together]).unwrap_or(match near.map(|name| name?.player) {
            [Some(B), _] | [_, Some(A)] => Self::Unclear,
            _ if after[0] == Some(B) && before[1] != Some(B) || after[1] == Some(A) => Self::Unclear,
            _ => Self::AsWritten,
        }))
    }

    /// For a run that holds both hands. None unless it follows both names.
    pub fn of_one(run: &CardRun<'_>) -> Option<Self> {
        let names = last_line(run.before).iter().filter_map(|word| word.player).dedup().next_tuple();
        Self::decided_by(&[two_names(run)])
            .or(names.map(|(first, _)| if first == A { Self::AsWritten } else { Self::Unclear }))
    }

    fn decided_by(places: &[Names]) -> Option<Self> {
        let firsts = places.iter().filter_map(|&[first, second]| first.filter(|first| second == Some(first.other())));
        firsts.map(Self::Named).reduce(|one, other| if one == other { one } else { Self::Unclear })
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

/// Two names that stand side by side on the line that leads up to a run.
fn two_names(run: &CardRun<'_>) -> Names {
    let pairs = last_line(run.before).windows(2).map(|pair| [pair[0].player, pair[1].player]);
    pairs.rev().find(|names| matches!(names, [Some(one), Some(other)] if one != other)).unwrap_or_default()
}

/// The first player named before the clause ends.
fn name_in_clause(words: Tokens<'_>) -> Option<Player> {
    let (first, rest) =
        words.split_first().filter(|(first, _)| matches!(first.gap, Gap::None | Gap::Space | Gap::Bracket))?;
    first.player.or_else(|| rest.iter().take_while(|word| word.gap <= Gap::Space).find_map(|word| word.player))
}

fn last_name(words: Tokens<'_>) -> Option<&Token<'_>> {
    words.iter().rfind(|word| word.player.is_some())
}
