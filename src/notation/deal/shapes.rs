//! Parts a run of nothing but cards into two hands.
//!
//! The shapes are tried from the most explicit to the least, and the first that fits decides: lengths above the hands,
//! two brackets, two lines, one separator unlike the rest, and last the middle of the run. A text that fits lengths and a
//! later shape equally well is refused.

use itertools::Itertools;

use super::doubt::Doubt;
use super::error::DealError;
use super::hand::{Hand, Hands};
use super::table::counts_up;
use super::token::{Gap, Kind, Token, Tokens, lines, quote};
use crate::game::{Both, Player};

/// `None` if the run has another shape.
type Fit<'a> = Result<Option<Hands<'a>>, DealError>;
type Shape = fn(Tokens<'_>) -> Fit<'_>;

/// These show that there are two hands. The first that fits decides.
const MARKED: [Shape; 4] = [under_lengths, bracketed, on_two_lines, under_numbering];
/// These part a run that might as well be one hand.
const UNMARKED: [Shape; 3] = [wrapped, at_odd_separator, in_halves];

/// The classic C program reads six cards for each hand.
pub(super) const CLASSIC_CARDS: usize = 12;

pub(super) fn marked(run: Tokens<'_>) -> Fit<'_> {
    first_fit(&MARKED, run)
}

pub(super) fn unmarked(run: Tokens<'_>) -> Result<Hands<'_>, DealError> {
    first_fit(&UNMARKED, run)?.ok_or(DealError::NoCards)
}

/// Whether one separator parts the run into more than single cards. `2, 4 and 1` is one list.
pub(super) fn is_parted(run: Tokens<'_>) -> bool {
    let is_list = |hand: &Hand<'_>| !matches!(&hand.cards[..], [card] if card.is_card());
    matches!(at_odd_separator(run), Ok(Some(hands)) if hands.both.0.iter().all(is_list))
}

fn first_fit<'a>(shapes: &[Shape], run: Tokens<'a>) -> Fit<'a> {
    let fit = shapes.iter().find_map(|shape| shape(run).transpose()).transpose();
    // A mistyped card is the likelier cause of any trouble, and the easier to mend.
    fit.map_err(|error| non_card(run).unwrap_or(error))
}

/// `6`, `6 6`, or a length above each hand. If the text has a plain shape without that, the numbers are cards, unless they
/// also agree as lengths.
fn under_lengths(run: Tokens<'_>) -> Fit<'_> {
    let rows = lines(run);
    let [top, _, ..] = rows[..] else { return Ok(None) };
    let Some(stated) = lengths(top) else { return Ok(None) };
    let below = &run[top.len()..];
    let alone = |row: Tokens<'_>| lengths(row).filter(|_| row.len() == 1).map(|both| both[Player::A]);
    let hands = match rows[1..] {
        [a, second, b] | [second, a, b] if top.len() == 1 && alone(second).is_some() => {
            Ok(alone(second).map(|m| Hands::new(a, b).measuring(Both([stated[Player::A], m]))))
        }
        _ => measured(below, stated),
    };
    if !is_plain(&rows) {
        return hands;
    }
    let agrees = hands.is_ok_and(|hands| hands.is_some_and(|hands| hands.agree_with_lengths()));
    let counts_all = alone(top) == Some(below.len()) && below.len().is_multiple_of(2) && below.len() > 2;
    // Two short hands such as `1 1` over `3 4`, or a column of cards, are far likelier than lengths.
    let is_short = top.len() == 2 && stated.0.iter().any(|&length| length <= 2);
    let is_column = rows.len() == run.len() && stated[Player::A] > 1;
    if (agrees || counts_all) && !is_short && !is_column {
        Err(DealError::HandOrLength { text: quote(run) })
    } else {
        Ok(None)
    }
}

/// Whether the rows are two hands, a column or wrapped text just as they stand.
fn is_plain(rows: &[Tokens<'_>]) -> bool {
    let are_cards = rows.iter().copied().flatten().all(Token::is_card);
    match rows {
        [_, [a, b]] if a.kind == Kind::Packed && b.kind == Kind::Packed => false,
        [_, line] => line[0].group == line[line.len() - 1].group,
        _ => are_cards && (rows.iter().map(|row| row.len()).all_equal() || rows[0].len() == 2 && rows.len() > 3),
    }
}

/// The lengths that a line of one or two numbers may give.
fn lengths(line: Tokens<'_>) -> Option<Both<usize>> {
    let ([first @ last] | [first, last]) = line else { return None };
    Some(Both([first.number()?, last.number()?])).filter(|_| first.group == 0 && last.group == 0)
}

fn measured(cards: Tokens<'_>, stated: Both<usize>) -> Fit<'_> {
    let hands = match first_fit(&[bracketed, on_two_lines], cards)? {
        Some(hands) => Some(hands),
        None if cards.len() == stated[Player::A] + stated[Player::B] => Some(Hands::cut(cards, stated[Player::A])),
        None => first_fit(&[at_odd_separator, in_halves], cards)?,
    };
    Ok(hands.map(|hands| hands.measuring(stated)))
}

/// `[2,4,1],[3,1,3,5]`.
fn bracketed(run: Tokens<'_>) -> Fit<'_> {
    match run.chunk_by(|one, next| one.group == next.group).collect_vec()[..] {
        [a, b] if a[0].group > 0 && b[0].group > 0 => Ok(Some(Hands::new(a, b))),
        [a, b] if lines(run).len() == 2 && b[0].gap == Gap::Line => Ok(Some(Hands::new(a, b))),
        [a, b] => Err(DealError::stray(if a[0].group == 0 { a } else { b })),
        [_, _, third, ..] => Err(DealError::third_hand(&third[..1])),
        _ => Ok(None),
    }
}

/// A hand to a line, spaced or packed.
fn on_two_lines(run: Tokens<'_>) -> Fit<'_> {
    // `2,4,1` over `,1,3`. Indented code does not count.
    let starts_late = |row: Tokens<'_>, other: Tokens<'_>| matches!(row, [first, second, ..] if first.group == 0 && second.cell > first.cell && first.cell > other[0].cell);
    match lines(run)[..] {
        [a, b] if starts_late(a, b) => Err(DealError::EmptyCell { line: a[0].line }),
        [a, b] if starts_late(b, a) => Err(DealError::EmptyCell { line: b[0].line }),
        [a, b] => Ok(Some(Hands::new(a, b))),
        // A sample with its answer below it.
        [a, b, answer @ [_]] if a.len() > 2 && b.len() > a.len() => Err(DealError::stray(answer)),
        [[_, _], [_, _], ref rest @ ..] if rest.iter().all(|row| row.len() <= 2) => Err(DealError::RowsOrColumns),
        _ => Ok(None),
    }
}

/// `1,2,3` over two rows. With only spaces between them, the numbers are the start of a run.
fn under_numbering(run: Tokens<'_>) -> Fit<'_> {
    match lines(run)[..] {
        [top @ [_, _, third, ..], a, b] if third.gap != Gap::Space && counts_up(top) => {
            Ok(Some(Hands::new(a, b).doubting(Some(Doubt::skipped(top)))))
        }
        _ => Ok(None),
    }
}

/// Three lines or more, as `scanf` reads them. That is a guess, unless their shape is well known.
fn wrapped(run: Tokens<'_>) -> Fit<'_> {
    let rows = lines(run);
    let [_, _, third, ..] = rows[..] else { return Ok(None) };
    let is_spaced = run[1..].iter().all(|card| matches!(card.gap, Gap::Space | Gap::Tab | Gap::Line));
    if !is_spaced || run.len() % 2 == 1 || !rows.iter().all(|row| row.iter().any(Token::is_card)) {
        return Err(DealError::Rows { line: third[0].line });
    }
    let (upper, lower) = rows.split_at(rows.len() / 2);
    let breaks_alike = upper.iter().map(|row| row.len()).eq(lower.iter().map(|row| row.len()));
    // `1 2 3` over `2 4 1` over `3 1 3` may be a table without its headings.
    let is_numbered = rows.iter().all(|row| row.len() == 3) && counts_up(rows.iter().map(|row| &row[0]));
    // Two hands of five may stand above two more numbers.
    let has_rest = rows[0].len() == rows[1].len() && rows[0].len() + rows[1].len() > 2 * CLASSIC_CARDS / 3;
    // Many exercises end their input with a line of zeros.
    let has_end_mark = rows[rows.len() - 1].iter().all(|card| card.text == "0");
    let is_known = (run.len() == CLASSIC_CARDS && !has_rest || breaks_alike) && !is_numbered && !has_end_mark;
    let doubt = (!is_known).then_some(Doubt::Halved { lines: rows.len(), each: run.len() / 2 });
    Ok(in_halves(run)?.map(|hands| hands.doubting(doubt)))
}

/// `2 4 1; 3 1 3 5`, or two packed words.
fn at_odd_separator(run: Tokens<'_>) -> Fit<'_> {
    if run.iter().skip(1).any(|card| card.gap == Gap::Line) {
        return Ok(None);
    }
    let counts = run.iter().skip(1).counts_by(|card| card.gap);
    let strong = places(run, |card| card.gap >= Gap::Semicolon);
    let unique = places(run, |card| counts[&card.gap] == 1);
    match (&strong[..], &unique[..]) {
        (&[index], _) | (_, &[index]) => Ok(Some(Hands::cut(run, index))),
        (&[_, third, ..], _) if strong.len() < run.len() - 1 => Err(DealError::third_hand(&run[third..=third])),
        (_, [_, _, ..]) => Err(DealError::UnclearSplit),
        _ => Ok(None),
    }
}

fn in_halves(run: Tokens<'_>) -> Fit<'_> {
    let on_one_line = lines(run).len() == 1;
    match places(run, |card| card.after_blank && (on_one_line || card.gap == Gap::Line))[..] {
        _ if run.len() < 2 => Ok((!run.is_empty()).then(|| Hands::new(run, &[]))),
        [blank] if 2 * blank != run.len() => Err(DealError::UnclearSplit),
        _ if run.len() % 2 == 1 => Err(DealError::OddCount { cards: run.len() }),
        _ => Ok(Some(Hands::cut(run, run.len() / 2))),
    }
}

/// The places after the first whose token passes `test`.
fn places(run: Tokens<'_>, test: impl Fn(&Token<'_>) -> bool) -> Vec<usize> {
    (1..run.len()).filter(|&index| test(&run[index])).collect()
}

/// The first token that is no card, in a run whose hands are unknown.
fn non_card(run: Tokens<'_>) -> Option<DealError> {
    if run.len() > 2 && run.iter().all(|token| token.kind == Kind::Packed) {
        return Some(DealError::third_hand(&run[2..3]));
    }
    let index = run.iter().position(|token| !token.holds_cards())?;
    let is_among_cards = run.iter().any(|card| card.is_card() && card.line == run[index].line);
    Some(if is_among_cards {
        DealError::not_a_card(None, index, run[index].text)
    } else {
        DealError::stray(&run[index..])
    })
}
