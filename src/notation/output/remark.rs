//! Tells a program's output from what a shell or an IDE says around it.

use super::token::Token;
use crate::notation::Faces;

/// Bounds how often an output is read.
const MOST_READINGS: usize = 4;

/// The part of a line that the program printed. With no last line end, a prompt follows the last card at once.
pub(super) fn own_part(line: &str) -> &str {
    if let Some(mark) = line.find('@').or_else(|| line.find(":\\").and_then(|colon| colon.checked_sub(1))) {
        let before = line.get(..mark).unwrap_or_default();
        let name = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '['));
        let digits = before[name.len()..].bytes().take_while(u8::is_ascii_digit).count();
        return line[..name.len() + digits].trim_end_matches("ps ");
    }
    let command = ["\\", "./", "/bin/", ".exe", ".py"].iter().any(|mark| line.contains(mark));
    let turn_of_a_trace = split_trace_line(&line.to_ascii_uppercase()).is_some();
    if command || turn_of_a_trace || line.starts_with(['$', '%']) || line.starts_with("[done]") { "" } else { line }
}

/// Where the output may end, earliest first. A closing line of unknown words counts only if it ends in cards and
/// nothing can be read without it.
pub(super) fn ends(tokens: &[Token<'_>]) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut end = tokens.len();
    for line in tokens.split_inclusive(|token| *token == Token::Line).rev() {
        if !is_remark(line) {
            break;
        }
        let mut backwards = line.iter().rev();
        let last = backwards.find(|token| !matches!(token, Token::Line | Token::Stop | Token::Comma | Token::Close));
        if matches!(last, Some(Token::Card(_))) {
            ends.insert(0, end);
            ends.truncate(MOST_READINGS - 1);
        }
        end -= line.len();
    }
    ends.insert(0, end);
    ends
}

fn is_remark(line: &[Token<'_>]) -> bool {
    use Token::*;
    let is_idle =
        |token: &Token<'_>| matches!(token, Card(_) | Aside | Text | Colon | Comma | Stop | Open | Close | Line);
    let is_card = |word| Faces::read(word).is_some();
    let lists_cards = (0..line.len()).any(|at| {
        matches!(line[at..], [Card(one), Card(next), ..] | [Card(one), Comma, Card(next), ..] if is_card(one) && is_card(next))
    });
    !lists_cards && line.iter().all(is_idle) && line.iter().any(|token| matches!(token, Text | Aside))
}

/// The number of a trace line, and what follows its `A=`. A prompt may stand before it.
pub(crate) fn split_trace_line(line: &str) -> Option<(u32, &str)> {
    let (before, after) = line.split_once('=')?;
    let before = before.trim_end_matches(' ').strip_suffix('A')?.trim_end_matches(' ').strip_suffix(':')?;
    let number = &before[before.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len()..];
    Some((number.parse().ok()?, after))
}
