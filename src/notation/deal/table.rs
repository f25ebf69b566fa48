//! Takes out the row or column of a table that only numbers the others, and labels its headings.

use super::doubt::Doubt;
use super::error::DealError;
use super::prose::is_prose;
use super::word::{Gap, Word, lines};
use crate::game::Player;
use crate::notation::lexicon::{self, Words};

/// Headings of a column of numbers.
const NUMBERING: Words = &["序号", "编号", "行号", "玩家", "选手", "player", "index", "id", "no", "row"];

type Row<'w, 'a> = &'w [Word<'a>];

/// The words of `body` that are labels or cards. `title` is the line above it, which may be a row of headings.
pub(super) fn cards<'a>(title: Row<'_, 'a>, body: &[Word<'a>]) -> Result<(Vec<Word<'a>>, Option<Doubt>), DealError> {
    let rows: Vec<Row<'_, 'a>> = lines(body).collect();
    let Some((&top, below)) = rows.split_first() else { return Ok((Vec::new(), None)) };
    if let Some(words) = headed_columns(title, &rows).or_else(|| headed_columns(top, below)) {
        return Ok((words, None));
    }
    if let Some(words) = chosen_columns(title, body) {
        return Ok((words, None));
    }
    if are_numbered_hands(title, &rows) {
        return Ok((without_first_column(&rows).collect(), None));
    }
    if let [hand, other] = below
        && numbers_columns(top)
    {
        if player(&hand[0]).is_some() && player(&other[0]).is_some() {
            return Ok((below.concat(), None));
        }
        // A table from pandas is numbered both ways.
        if top[0].cell > 0 && are_numbered(below) {
            return Ok((without_first_column(below).collect(), None));
        }
        // With only spaces between them, the numbers are the start of a run.
        if top[2].gap != Gap::Space {
            return Ok((below.concat(), Some(Doubt::skipped(top))));
        }
    }
    let has_cells = title.len() > 1 && title[1..].iter().all(|head| head.gap != Gap::Space);
    let heads_cells = has_cells && top.get(1).is_some_and(|cell| cell.gap == title[1].gap);
    if heads_cells && title.len() == 2 && rows.iter().all(|row| row.len() == 2 && row[0].is_card()) {
        return Err(DealError::RowsOrColumns);
    }
    // Headings for A and B among others: the rows below are not the hands.
    if heads_cells && Player::BOTH.iter().all(|&each| title.iter().any(|head| player(head) == Some(each))) {
        return Err(DealError::stray(title));
    }
    Ok((body.to_vec(), None))
}

/// Whether the words count up from 0 or from 1.
fn counts_up<'w, 'a: 'w>(words: impl Iterator<Item = &'w Word<'a>> + Clone) -> bool {
    let numbers = words.map(|word| word.text.trim_end_matches(['.', ':']).parse::<usize>());
    (0..=1).any(|first| numbers.clone().zip(first..).all(|(number, expected)| number == Ok(expected)))
}

pub(super) fn are_numbered(rows: &[Row<'_, '_>]) -> bool {
    counts_up(rows.iter().map(|row| &row[0]))
}

fn without_first_column<'a>(rows: &[Row<'_, 'a>]) -> impl Iterator<Item = Word<'a>> {
    let start_line =
        |(index, word): (usize, &Word<'a>)| Word { gap: if index == 0 { Gap::Line } else { word.gap }, ..*word };
    rows.iter().flat_map(move |row| row[1..].iter().enumerate().map(start_line))
}

fn player(heading: &Word<'_>) -> Option<Player> {
    heading.label.or_else(|| Player::BOTH.into_iter().find(|&player| heading.is_bare(player)))
}

/// `序号,A,B` over `1,2,3`, or `小明,小红` over `2,3`.
fn headed_columns<'a>(headings: Row<'_, 'a>, rows: &[Row<'_, 'a>]) -> Option<Vec<Word<'a>>> {
    let ([left, right] | [_, left, right]) = headings else { return None };
    let width = rows.iter().map(|row| row.len()).max()?;
    let numbered = are_numbered(rows) || headings.len() == 3 && lexicon::starts_with(headings[0].text, NUMBERING);
    let named = player(left).filter(|first| player(right) == Some(first.other()));
    // Two rows under other names might as well be the hands.
    let other_names = is_prose(left) && is_prose(right) && right.gap != Gap::Space && rows.len() > 2;
    let first = named.or(other_names.then_some(Player::A))?;
    let mut words = vec![Word { label: Some(first), ..*left }, Word { label: Some(first.other()), ..*right }];
    match width {
        3 if numbered => words.extend(without_first_column(rows)),
        2 if other_names && !numbered && headings.len() == 2 => words.extend(rows.concat()),
        _ => return None,
    }
    Some(words)
}

/// The cells under A and B, in a table that has other columns too: `B,A,备注`.
fn chosen_columns<'a>(headings: Row<'_, 'a>, body: &[Word<'a>]) -> Option<Vec<Word<'a>>> {
    let label = |heading: &Word<'a>| Some(Word { label: Some(player(heading)?), ..*heading });
    let mut words: Vec<Word<'a>> = headings.iter().filter_map(label).collect();
    let [left, right] = words[..] else { return None };
    let others_are_prose = headings.len() > 2 && headings.iter().all(|word| player(word).is_some() || is_prose(word));
    let last_cell = headings.last()?.cell;
    let fits = last_cell > 1
        && body.iter().all(|word| word.cell <= last_cell)
        && body.iter().any(|word| word.cell == right.cell);
    words.extend(body.iter().filter(|word| word.cell == left.cell || word.cell == right.cell));
    (left.cell != right.cell && left.label != right.label && others_are_prose && fits).then_some(words)
}

/// `1. 2 4 1` over `2. 3 1 3`: something must show that the 1 and the 2 are not cards.
fn are_numbered_hands(headings: Row<'_, '_>, rows: &[Row<'_, '_>]) -> bool {
    let headed =
        headings.len() > 1 && headings[1].gap != Gap::Space && lexicon::starts_with(headings[0].text, NUMBERING);
    let set_apart = |row: &Row<'_, '_>| match row {
        [number, first, ..] if !number.is_card() || row.len() == 2 && first.is_packed() && first.text.len() > 2 => true,
        [_, first, rest @ ..] if first.label.is_some() => !rest.is_empty(),
        [_, first, rest @ ..] if first.gap != Gap::Space && !rest.is_empty() => {
            rest.iter().all(|word| word.gap != first.gap || first.opens_quote && !word.opens_quote)
        }
        _ => false,
    };
    let labelled = matches!(rows, [[_, a, _, ..], [_, b, _, ..]] if a.is_bare(Player::A) && b.is_bare(Player::B));
    rows.len() == 2 && are_numbered(rows) && (headed || labelled || rows.iter().all(set_apart))
}

/// `0,1,2` or `序号,1,2,3`.
pub(super) fn numbers_columns(row: Row<'_, '_>) -> bool {
    let numbers = if is_prose(&row[0]) { &row[1..] } else { row };
    numbers.len() > 2 && counts_up(numbers.iter())
}
