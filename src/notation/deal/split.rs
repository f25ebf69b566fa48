//! Parts a run of cards that no line, bracket or label marks.

use enum_map::EnumMap;

use super::doubt::Doubt;
use super::error::DealError;
use super::table;
use super::word::{Gap, Hands, Word, lines};
use crate::game::Both;

/// The classic C program reads six cards for each hand.
const CLASSIC_CARDS: usize = 12;

pub(super) fn at<'a>(words: &[Word<'a>], index: usize) -> Hands<'a> {
    Both([words[..index].to_vec(), words[index..].to_vec()])
}

/// At the one separator that is stronger than all the rest.
pub(super) fn at_mark<'a>(run: &[Word<'a>]) -> Option<Hands<'a>> {
    let strongest = run.iter().skip(1).map(|word| word.gap).max()?;
    let [index] = places(run, |word| word.gap == strongest)[..] else { return None };
    Some(at(run, index))
}

/// Splits a run that has no lengths above it. Over several lines that is a guess, unless its shape is well known.
pub(super) fn unmeasured<'a>(run: &[Word<'a>]) -> Result<(Hands<'a>, Option<Doubt>), DealError> {
    let rows: Vec<&[Word<'a>]> = lines(run).collect();
    let [_, _, third, ..] = rows[..] else { return Ok((in_two(run)?, None)) };
    if let Some(row) = rows.iter().find(|row| !row.iter().any(Word::is_card)) {
        return Err(non_card(run).unwrap_or_else(|| DealError::stray(row)));
    }
    if run.iter().any(|word| !matches!(word.gap, Gap::Space | Gap::Tab | Gap::Line)) {
        return Err(non_card(run).unwrap_or(DealError::Rows { line: third[0].line }));
    }
    let hands = in_two(run).map_err(|error| match error {
        DealError::OddCount { .. } => DealError::Rows { line: third[0].line },
        other => other,
    })?;
    let (upper, lower) = rows.split_at(rows.len() / 2);
    let wrapped_alike = upper.iter().map(|row| row.len()).eq(lower.iter().map(|row| row.len()));
    // `1 2 3` over `2 4 1` over `3 1 3` may be a table without its headings.
    let numbered = rows.iter().all(|row| row.len() == 3) && table::are_numbered(&rows);
    let known = (run.len() == CLASSIC_CARDS || wrapped_alike) && !numbered;
    Ok((hands, (!known).then_some(Doubt::Halved { lines: rows.len(), each: run.len() / 2 })))
}

/// At the one separator unlike all the rest, or else in half, as `scanf` would.
pub(super) fn in_two<'a>(run: &[Word<'a>]) -> Result<Hands<'a>, DealError> {
    if run.len() <= 2 {
        return if run.is_empty() { Err(DealError::NoCards) } else { Ok(at(run, 1)) };
    }
    // A mistyped card is the likelier cause of any trouble, and the easier to mend.
    let refuse = |error: DealError| Err(non_card(run).unwrap_or(error));
    let mut counts = EnumMap::<Gap, usize>::default();
    for word in &run[1..] {
        counts[word.gap] += 1;
    }
    let one_line = counts[Gap::Line] == 0;
    if one_line {
        let strong = places(run, |word| word.gap >= Gap::Semicolon);
        let unique = places(run, |word| counts[word.gap] == 1);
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

/// The first word that is no card, for text whose hands are unknown. A line with no card at all is named whole.
pub(super) fn non_card(words: &[Word<'_>]) -> Option<DealError> {
    if words.len() > 2 && words.iter().all(Word::is_packed) {
        return Some(DealError::third_hand(&words[2]));
    }
    // A packed word may be a hand that is right, so it is the last to be named.
    let foreign = words.iter().position(|word| !word.is_card() && !word.is_packed());
    let index = foreign.or_else(|| words.iter().rposition(|word| !word.is_card()))?;
    let word = &words[index];
    let line = lines(words).find(|line| line[0].line == word.line)?;
    Some(if word.is_name {
        DealError::stray(&words[index..])
    } else if line.iter().any(Word::is_card) {
        DealError::not_a_card(None, index, word.text)
    } else {
        DealError::stray(line)
    })
}
