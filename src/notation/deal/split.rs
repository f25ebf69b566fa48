//! Parts a run of cards that no line, bracket or label marks.

use std::collections::BTreeMap;

use super::error::DealError;
use super::word::{Gap, Hands, Word};
use crate::game::Both;
use crate::notation::Faces;

pub(super) fn at<'a>(words: &[Word<'a>], index: usize) -> Hands<'a> {
    Both([words[..index].to_vec(), words[index..].to_vec()])
}

/// At the one separator unlike all the rest, or else in half, as `scanf` would.
pub(super) fn in_two<'a>(run: &[Word<'a>]) -> Result<Hands<'a>, DealError> {
    if run.len() <= 2 {
        return if run.is_empty() { Err(DealError::NoCards) } else { Ok(at(run, 1)) };
    }
    // A mistyped card is the likelier cause of any trouble, and the easier to mend.
    let refuse = |error: DealError| Err(non_card(run).unwrap_or(error));
    let mut counts = BTreeMap::<Gap, usize>::new();
    for word in &run[1..] {
        *counts.entry(word.gap).or_default() += 1;
    }
    let one_line = !counts.contains_key(&Gap::Line);
    if one_line {
        let strong = places(run, |word| word.gap >= Gap::Semicolon);
        let unique = places(run, |word| counts[&word.gap] == 1);
        match (&strong[..], &unique[..]) {
            (&[index], _) | (_, &[index]) => return Ok(at(run, index)),
            (&[_, third, ..], _) if strong.len() < run.len() - 1 => return refuse(DealError::third_hand(&run[third])),
            (_, [_, _, ..]) => return refuse(DealError::UnclearSplit),
            _ => {}
        }
    }
    match places(run, |word| word.after_blank && (one_line || word.gap == Gap::Line))[..] {
        [index] if 2 * index != run.len() => refuse(DealError::UnclearSplit),
        _ if run.len() % 2 == 1 => refuse(DealError::OddCount { cards: run.len() }),
        _ => Ok(at(run, run.len() / 2)),
    }
}

/// The places after the first whose word passes `test`.
fn places(run: &[Word<'_>], test: impl Fn(&Word<'_>) -> bool) -> Vec<usize> {
    (1..run.len()).filter(|&index| test(&run[index])).collect()
}

/// The first word that is no card, for text whose hands are unknown.
pub(super) fn non_card(words: &[Word<'_>]) -> Option<DealError> {
    if words.len() > 2 && words.iter().all(|word| Faces::is_packed(word.text)) {
        return Some(DealError::third_hand(&words[2]));
    }
    let foreign = words.iter().position(|word| !word.is_card() && !Faces::is_packed(word.text));
    let index = foreign.or_else(|| words.iter().position(|word| !word.is_card()))?;
    Some(DealError::not_a_card(None, index, words[index].text))
}
