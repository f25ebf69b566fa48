//! Finds where an output says how the game came out.

use itertools::Itertools;

use super::list::{List, repeats_a_pile};
use super::token::Token;
use crate::game::Player;
use crate::notation::ClaimedOutcome;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Announcement {
    /// None if the winner's name means nothing to us, or if both players are said to win.
    pub said: Option<ClaimedOutcome>,
    /// Its place among the tokens.
    pub at: usize,
}

/// No sentence puts more tokens than this between a name and its verb. The bound keeps reading linear.
const REACH: usize = 12;
/// No result says who won more often than this.
const MOST_REPEATS: usize = 6;

impl Announcement {
    /// The announcement that the result starts with. In a log, "A wins" may also be said of each capture.
    pub fn closing(announcements: &[Self], lists: &[List]) -> Option<Self> {
        let mut closing: Option<Self> = None;
        for &earlier in announcements.iter().rev().take(MOST_REPEATS) {
            let (above, below) = lists.split_at(lists.partition_point(|list| list.at <= earlier.at));
            let is_amid_log = repeats_a_pile(below) && (closing.is_some() || !above.is_empty());
            if is_amid_log {
                break;
            }
            let later = closing.unwrap_or(earlier);
            let said = match (earlier.said, later.said) {
                (Some(ClaimedOutcome::Wins(one)), Some(ClaimedOutcome::Wins(other))) if one != other => {
                    let is_capture = announcements.len() > 2 || repeats_a_pile(above);
                    return Some(if is_capture { later } else { Self { said: None, ..earlier } });
                }
                // `never ends, so a draw`.
                (Some(ClaimedOutcome::NeverEnds), Some(ClaimedOutcome::NoWinner)) => earlier.said,
                _ => later.said.or(earlier.said),
            };
            closing = Some(Self { said, at: earlier.at });
        }
        closing
    }
}

pub(super) fn all(tokens: &[Token<'_>]) -> Vec<Announcement> {
    let mut announcements = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        let before = || name(tokens[..at].iter().rev());
        let after = || match rest {
            [Token::Colon, Token::Line, Token::Name(player), Token::Line, ..] => Some(*player),
            _ => name(rest.iter()),
        };
        let said = match token {
            // `A wins 3 cards`.
            Token::Win
                if matches!(
                    rest,
                    [Token::Amount, Token::Cards | Token::Line, ..] | [Token::Text, Token::Amount, Token::Cards, ..]
                ) =>
            {
                continue;
            }
            Token::Win => before().or_else(after).map(ClaimedOutcome::Wins),
            Token::Winner => after().or_else(before).map(ClaimedOutcome::Wins),
            Token::Lose => before().or_else(after).map(|loser| ClaimedOutcome::Wins(loser.other())),
            Token::End(said) => Some(*said),
            _ => continue,
        };
        announcements.push(Announcement { said, at });
    }
    if announcements.is_empty() {
        announcements.extend(lone_name(tokens));
    }
    announcements
}

/// The one name that is all of its line but for a prompt, as a judge's problem might ask for.
fn lone_name(tokens: &[Token<'_>]) -> Option<Announcement> {
    let names = tokens.iter().filter(|token| matches!(token, Token::Name(_))).count();
    let is_prompt = |line: &[Token<'_>]| line.ends_with(&[Token::Colon]) && line.contains(&Token::Input);
    let starts_line = |at: usize| {
        let line = tokens[..at].rsplit(|token| *token == Token::Line).next().unwrap_or_default();
        line.is_empty() || is_prompt(line)
    };
    let alone = (0..tokens.len()).filter_map(|at| match tokens[at..] {
        // A log may have been cut off there.
        [_, Token::Line] if names > 1 => None,
        [Token::Name(player), Token::Line, ..] if starts_line(at) => {
            Some(Announcement { said: Some(ClaimedOutcome::Wins(player)), at })
        }
        _ => None,
    });
    alone.exactly_one().ok()
}

/// The nearest name within the same clause.
fn name<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> Option<Player> {
    for token in tokens.take(REACH) {
        match token {
            Token::Name(player) => return Some(*player),
            // `has` is among the words for cards.
            Token::Text | Token::Cards | Token::Move | Token::Colon | Token::Open | Token::Close => {}
            _ => break,
        }
    }
    None
}

/// Whether the last two that name a winner disagree. With a log between them, the first is about a capture.
pub(super) fn names_two_winners(announcements: &[Announcement], lists: &[List]) -> bool {
    let winners = announcements.iter().rev().filter(|each| matches!(each.said, Some(ClaimedOutcome::Wins(_))));
    winners.tuple_windows().find(|(later, earlier)| later.said != earlier.said).is_some_and(|(later, earlier)| {
        let place = |at: usize| lists.partition_point(|list| list.at <= at);
        !repeats_a_pile(&lists[place(earlier.at)..place(later.at)])
    })
}
