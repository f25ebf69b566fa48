//! Finds who an output says has won.

use super::error::OutputError;
use super::token::Token;
use crate::game::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Said {
    Wins(Player),
    Draw,
    NeverEnds,
    Undecided,
}

/// No sentence puts more tokens than this between a name and its verb. The bound keeps reading linear.
const REACH: usize = 12;

/// The verdict, and its place among the tokens.
pub(super) fn find(tokens: &[Token<'_>]) -> Result<Option<(Said, usize)>, OutputError> {
    let mut found: Option<(Said, usize)> = None;
    let mut loser = None;
    for (at, token) in tokens.iter().enumerate() {
        let before = || name(tokens[..at].iter().rev());
        let after = || match tokens[at + 1..] {
            [Token::Colon, Token::Line, Token::Name(player), Token::Line, ..] => Some(player),
            _ => name(tokens[at + 1..].iter()),
        };
        let said = match token {
            Token::Win => before().or_else(after).map(Said::Wins),
            Token::Winner => after().or_else(before).map(Said::Wins),
            Token::Lose => {
                loser = before().or_else(after).map(|player| (Said::Wins(player.other()), at)).or(loser);
                None
            }
            Token::Draw => Some(Said::Draw),
            Token::NeverEnds => Some(Said::NeverEnds),
            Token::Undecided => Some(Said::Undecided),
            _ => None,
        };
        match (found, said) {
            (Some((Said::Wins(one), _)), Some(Said::Wins(other))) if one != other => {
                return Err(OutputError::TwoWinners);
            }
            (Some((Said::Wins(_), _)), _) | (_, None) => {}
            (_, Some(said)) => found = Some((said, at)),
        }
    }
    // A name alone on the first line, as a judge's problem might ask for.
    let lone = match tokens {
        [Token::Name(player), Token::Line, ..]
            if tokens.iter().filter(|token| matches!(token, Token::Name(_))).count() == 1 =>
        {
            Some((Said::Wins(*player), 0))
        }
        _ => None,
    };
    Ok(found.or(loser).or(lone))
}

/// The nearest name within the same clause.
fn name<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> Option<Player> {
    for token in tokens.take(REACH) {
        match token {
            Token::Name(player) => return Some(*player),
            Token::Text | Token::Colon | Token::Open | Token::Close => {}
            _ => break,
        }
    }
    None
}
