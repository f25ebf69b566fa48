//! Recognises any name that introduces a list: `小明：`, `我的牌是`, `int arr1[] =`, `List.of(`.

use super::label;
use crate::notation::Faces;
use crate::notation::lexicon::{self, Words};

/// Bounds the work at each word, which keeps parsing linear.
const LONGEST: usize = 96;
/// After a number these make it a count.
const UNITS: Words = &["张", "cards", "card"];

/// The length of the name that `text` starts with. It may leave brackets open, as `q = deque(list(` does.
///
/// `opens_clause` says whether a leading `A` may be a player, as in `A 拿到的牌是`, rather than an ace.
pub(super) fn at_start(text: &str, opens_clause: bool) -> Option<usize> {
    if !text.starts_with(|first: char| first.is_ascii_alphabetic() || first >= '\u{3400}') {
        return None;
    }
    // In `2,A B: 3` it is an ace all the same.
    let opens_clause =
        opens_clause && text.get(1..).is_some_and(|rest| label::at_start(rest.trim_start_matches(' ')).is_none());
    let mut depth = 0;
    // The end of the last `:` or `=`. Only a type or a constructor may lie between it and the list.
    let mut closed = None;
    for (index, symbol) in text.char_indices().take_while(|&(index, _)| index < LONGEST) {
        let (before, rest) = text.split_at(index);
        let end = index + symbol.len_utf8();
        let after = text[end..].trim_start_matches([' ', '\t', '"', '\'', '*']);
        let starts_word = index == 0 || before.ends_with(' ');
        let may_be_player =
            rest.starts_with(['A', 'a']) && leading_word(rest).len() == 1 && (index > 0 || opens_clause);
        match symbol {
            ':' if rest.starts_with("::") || before.ends_with(':') => {}
            ':' if closed.is_some() => break,
            ':' | '=' | '是' | '为' | '有' if depth == 0 && index > 0 && starts_list(after) => return Some(end),
            ':' | '=' if depth == 0 => closed = Some(end),
            '(' | '[' | '{' if opens_list(rest) => {
                // Only the whole deal can tell whether a bare `A` or `B` is a label.
                let is_bare = is_cards(before.trim_end()) || before.trim_end().eq_ignore_ascii_case("b");
                let is_named = !is_bare && (depth == 0 || closed.is_some());
                return is_named.then_some(index);
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' | ',' | ';' | '。' | '、' | '|' | '\t' => break,
            _ if starts_word && !may_be_player && is_loose_card(rest) => break,
            _ => {}
        }
    }
    closed
}

fn leading_word(text: &str) -> &str {
    &text[..text.bytes().take(LONGEST).take_while(u8::is_ascii_alphanumeric).count()]
}

fn is_cards(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|symbol| Faces::read_char(symbol).is_some())
}

/// What follows the cards that `text` starts with. The 6 of `6张` is no card.
fn after_cards(text: &str) -> Option<&str> {
    let word = leading_word(text);
    let after = text[word.len()..].trim_start_matches(' ');
    (is_cards(word) && !lexicon::starts_with(after, UNITS)).then_some(after)
}

/// A card that is no part of a name, unlike those in `Team 1:` and `x[] =`.
fn is_loose_card(text: &str) -> bool {
    after_cards(text).is_some_and(|after| !after.starts_with([':', '=', '[', '的']))
}

fn starts_list(text: &str) -> bool {
    text.is_empty() || text.starts_with(['(', '[', '{', '♠', '♥', '♦', '♣']) || after_cards(text).is_some()
}

/// Two cards in brackets. One alone is likelier a size, as in `a[6]`.
fn opens_list(text: &str) -> bool {
    let second = after_cards(text[1..].trim_start_matches(['[', '{', ' ']));
    second.is_some_and(|second| after_cards(second.trim_start_matches([',', '、', ' '])).is_some())
}
