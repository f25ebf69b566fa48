//! Tables: a hand in each of two columns, and the numbering of rows and columns.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::Hands;
use super::scan::HANDS;
use super::token::{Gap, Kind, Token, Tokens, lines, quote};
use crate::game::{Both, Player};
use crate::notation::lexicon::{self, Words};

/// Headings of a column of numbers.
const NUMBERING: Words = &["序号", "编号", "行号", "玩家", "选手", "player", "index", "id", "no", "row", "#"];

/// Whether there are several tokens, and they count up from 0 or from 1.
pub(super) fn counts_up<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> bool {
    let numbers = tokens.into_iter().map(|token| token.text.parse::<usize>().ok()).collect_vec();
    let from = |first| numbers.iter().zip(first..).all(|(&number, expected)| number == Some(expected));
    numbers.len() > 1 && (from(0) || from(1))
}

/// Turns into words the numbers that head two hands' columns, or that start their rows.
pub(super) fn mark_numbering(tokens: &mut [Token<'_>]) {
    let mut rows = tokens.chunk_by_mut(|one, next| one.line == next.line).collect_vec();
    let is_headed = mark_column_numbers(&mut rows);
    mark_row_numbers(rows, is_headed);
}

/// Returns whether the headings show that the first column may hold the rows' numbers.
fn mark_column_numbers(rows: &mut [&mut [Token<'_>]]) -> bool {
    let has_cards = |row: &&mut [Token<'_>]| row.iter().any(Token::holds_cards);
    let Some(start) = rows.iter().position(|row| has_cells(row)) else { return false };
    let [top, first, second, below @ ..] = &mut rows[start..] else { return false };
    let has_third = below.first().is_some_and(|row| has_cells(row) && has_cards(row));
    if !has_cards(first) || !has_cards(second) || has_third {
        return false;
    }
    let has_corner = top[0].is_prose() && top[0].player.is_none();
    let numbers = &top[usize::from(has_corner)..];
    let is_framed = has_corner || top[0].cell > first[0].cell || !second[0].holds_cards();
    if is_framed && numbers.len() > 2 && counts_up(numbers) {
        top.iter_mut().for_each(|number| number.kind = Kind::Word);
        return true;
    }
    let names_nobody = top.iter().all(|heading| heading.player.is_none());
    names_nobody && lexicon::starts_with(top[0].text, NUMBERING)
}

fn mark_row_numbers(rows: Vec<&mut [Token<'_>]>, is_headed: bool) {
    // A caption may stand before the number: `Input: 1. 2 4`.
    let rows = rows.into_iter().map(|row| {
        let caption = row.iter().take_while(|word| word.is_prose()).count();
        &mut row[caption..]
    });
    let mut rows =
        rows.filter(|row| row.len() > 1 && row[0].group == 0 && matches!(row[0].number(), Some(0..=2))).collect_vec();
    let is_pair = |pair: &[&mut [Token<'_>]]| {
        // In `1,A,2,4` only the B below it shows that the A is no card.
        let is_apart = is_headed || pair.iter().all(|row| starts_apart(row)) || pair[1][1].is_bare(Player::B);
        is_apart && counts_up(pair.iter().map(|row| &row[0]))
    };
    if let Some(first) = rows.windows(2).position(is_pair) {
        rows[first..][..2].iter_mut().for_each(|row| row[0].kind = Kind::Word);
    }
}

/// Whether something shows that a row's first token is not one of its cards.
fn starts_apart(row: Tokens<'_>) -> bool {
    match row {
        [_, first, ..] if first.kind == Kind::Word => true,
        [_, first, rest @ ..] if first.gap == Gap::Stop => rest.first().is_none_or(|card| card.gap != Gap::Stop),
        [_, first] => first.kind == Kind::Packed && first.text.len() > 2,
        [_, first, rest @ ..] if first.gap != Gap::Space && rest[0].gap != Gap::And => {
            rest.iter().all(|card| card.gap != first.gap || first.quotes == 1 && card.quotes == 0)
        }
        _ => false,
    }
}

fn has_cells(row: Tokens<'_>) -> bool {
    row[row.len() - 1].cell > row[0].cell
}

/// The hands under a line of headings, if the text has one.
pub(super) fn columns(tokens: Tokens<'_>) -> Result<Option<Hands<'_>>, DealError> {
    let all = lines(tokens);
    let is_data = |line: &Tokens<'_>| has_data(line) && (line[0].holds_cards() || !is_heading(line));
    let Some(first_data) = all.iter().position(is_data).filter(|&start| start > 0) else { return Ok(None) };
    // Below the headings A and B, every line with cells is a row, even if its cards are lost.
    let is_titled =
        |line: &Tokens<'_>| line.iter().filter(|word| word.player.is_some()).map(|word| word.cell).dedup().count() > 1;
    let titles = all[..first_data]
        .iter()
        .rposition(|line| is_titled(line) || !has_cells(line))
        .filter(|&line| is_titled(&all[line]));
    let start = titles.map_or(first_data, |line| line + 1);
    let heading = all[start - 1];
    let is_delimited = has_cells(heading);
    let belongs = |row: &&Tokens<'_>| has_cells(row) && (has_data(row) || titles.is_some()) || !row[0].is_prose();
    let (rows, below) = all[start..].split_at(all[start..].iter().take_while(belongs).count());
    let mut headings = cells(heading, is_delimited);
    let table = rows.iter().map(|row| cells(row, is_delimited)).collect_vec();
    let width = table.iter().map(Vec::len).max().unwrap_or(0);
    let is_numbered = counts_up(rows.iter().map(|row| &row[0]));
    if is_numbered && width == 3 && headings.len() == 2 {
        headings.insert(0, &[]);
    }
    let has_numbers = headings.len() == 3 && (is_numbered || lexicon::starts_with(heading[0].text, NUMBERING));
    let first_hand = usize::from(has_numbers);
    let is_pair = headings.len() == first_hand + 2;
    if width > headings.len() || width < 2 && titles.is_none() || all[start][0].is_label() || !is_delimited && !is_pair
    {
        return Ok(None);
    }
    let column_of =
        |player| headings.iter().positions(move |cell| cell.iter().any(|token| token.player == Some(player)));
    let are_names =
        is_delimited && is_pair && headings[first_hand..].iter().all(|cell| cell.iter().any(Token::is_prose));
    let is_plain = are_names && table.iter().all(|row| row.iter().skip(first_hand).all(|cell| is_card(cell)));
    let columns = match Player::BOTH.map(|player| column_of(player).exactly_one().ok()) {
        [Some(a), Some(b)] if a != b => Both([a, b]),
        _ if is_plain && rows.len() > 2 => Both([first_hand, first_hand + 1]),
        _ if is_plain && !has_numbers && rows.len() == 2 => return Err(DealError::RowsOrColumns),
        _ => return Ok(None),
    };
    let hands = read_down(rows, columns, is_delimited)?;
    let column = |index: usize| table.iter().filter_map(move |row| row.get(index).copied());
    let others =
        (first_hand..width).filter(|&index| !columns.0.contains(&index) && !counts_up(column(index).flatten()));
    let left_out =
        others.flat_map(column).chain(below.iter().copied()).find(|cells| !cells.is_empty() && has_data(cells));
    Ok(Some(hands.doubting(left_out.map(Doubt::skipped))))
}

fn read_down<'a>(rows: &[Tokens<'a>], columns: Both<usize>, is_delimited: bool) -> Result<Hands<'a>, DealError> {
    let last = columns[Player::A].max(columns[Player::B]);
    let mut hands = Hands::default();
    for (index, row) in rows.iter().enumerate() {
        let cells = cells(row, is_delimited);
        // Only an empty cell shows which column a lone card is in, as in `,5`.
        if !is_delimited && cells.len() <= last || rows.len() > 1 && cells.len() <= 2 && row.len() > 2 {
            return Err(DealError::Column { line: row[0].line, text: quote(&row[row.len() - 1..]) });
        }
        for player in Player::BOTH {
            let cell = cells.get(columns[player]).copied().unwrap_or_default();
            let cards = &mut hands.both[player].cards;
            // A column may end early, but a hole in one is a lost card.
            if !cell.is_empty() && cards.len() < index {
                return Err(DealError::Hole { line: row[0].line });
            }
            cards.extend(cell.iter().map(|&card| Token { after_blank: false, ..card }));
        }
    }
    Ok(hands)
}

/// Among other words, an `A` may be a heading.
fn has_data(line: Tokens<'_>) -> bool {
    line.iter().all(Token::holds_cards) || line.iter().any(|token| token.holds_cards() && token.player.is_none())
}

/// A title or a line of headings has no two cards together.
fn is_heading(line: Tokens<'_>) -> bool {
    let has_list = line.windows(2).any(|pair| pair.iter().all(Token::holds_cards));
    !has_list && !line.iter().any(|token| token.holds_cards() && token.gap > Gap::Space)
}

fn is_card(cell: Tokens<'_>) -> bool {
    matches!(cell, [] | [Token { kind: Kind::Card, .. }])
}

/// The cells of a row. Without delimiters, spaces part them.
fn cells(row: Tokens<'_>, is_delimited: bool) -> Vec<Tokens<'_>> {
    if !is_delimited {
        return row
            .chunk_by(|one, next| next.gap == Gap::None || one.player.is_some() && next.mentions(HANDS))
            .collect();
    }
    let mut cells: Vec<Tokens<'_>> = Vec::new();
    for cell in row.chunk_by(|one, next| one.cell == next.cell) {
        cells.resize(cell[0].cell, &[]);
        cells.push(cell);
    }
    cells
}
