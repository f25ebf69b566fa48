//! Works out which words belong to which hand, from lengths, labels, brackets and lines.

use super::error::DealError;
use super::word::{Gap, Hands, Word, lines};
use super::{split, title};
use crate::game::{Both, Player};
use crate::notation::{Faces, excerpt};

pub(super) enum Layout<'a> {
    /// Two hands, marked by lines, brackets, labels or lengths.
    Marked(Hands<'a>),
    /// One label and its cards.
    Labelled(Player, Vec<Word<'a>>),
    /// One hand, or two that only [`split::in_two`] can tell apart.
    Run(Vec<Word<'a>>),
}

pub(super) fn read<'a>(words: &[Word<'a>]) -> Result<Layout<'a>, DealError> {
    let (rest, doubt) = title::skip(words)?;
    match (with_lengths(rest)?, doubt) {
        (Layout::Run(_), Some(error)) => Err(error),
        (layout, _) => Ok(layout),
    }
}

/// The numbers on a line that holds nothing but one or two possible lengths.
fn lengths_on(line: &[Word<'_>]) -> Option<Vec<usize>> {
    let length = |word: &Word<'_>| {
        let plain = word.group == 0 && word.text.len() <= 4 && word.text.bytes().all(|byte| byte.is_ascii_digit());
        word.text.parse().ok().filter(|_| plain)
    };
    if line.len() <= 2 { line.iter().map(length).collect() } else { None }
}

fn with_lengths<'a>(words: &[Word<'a>]) -> Result<Layout<'a>, DealError> {
    let rows: Vec<&[Word<'a>]> = lines(words).collect();
    let Some(first) = rows.first().filter(|_| rows.len() > 1).and_then(|row| lengths_on(row)) else {
        return marked(words);
    };
    let lone = |index: usize| rows.get(index).and_then(|row| lengths_on(row)).filter(|n| n.len() == 1).map(|n| n[0]);
    let below = &words[first.len()..];
    let (n, m) = (first[0], first[first.len() - 1]);
    let hand_or_length =
        DealError::HandOrLength { text: rows[0].iter().map(|word| word.text).collect::<Vec<_>>().join(" ") };

    if rows.len() == 2 {
        let two_packed = below.len() == 2 && below.iter().all(|word| Faces::is_packed(word.text));
        if two_packed || matches!(marked(below), Ok(Layout::Marked(_))) {
            return measured(below, Both([n, m]));
        }
        // Two short hands such as `1 1` over `3 4` are far likelier than lengths.
        let ambiguous = n == m && below.len() == 2 * n && (first.len() == 1 || n > 2);
        return if ambiguous { Err(hand_or_length) } else { marked(words) };
    }
    if rows.iter().all(|row| row.len() == 2) && words.iter().all(Word::is_card) {
        return marked(words);
    }
    let column = rows.iter().all(|row| row.len() == 1 && !Faces::is_packed(row[0].text) && row[0].label.is_none());
    match (rows.len(), lone(0), lone(1), lone(2)) {
        (3, Some(1), ..) if column => measured(below, Both([1, 1])),
        (4, Some(1), _, Some(1)) if column => Err(hand_or_length),
        _ if column => marked(words),
        (4, Some(_), _, Some(m)) => measured(&[rows[1], rows[3]].concat(), Both([n, m])),
        (4, Some(_), Some(m), _) => measured(&words[2..], Both([n, m])),
        // Wrapped text may start with a short line; only a length that agrees makes it anything else.
        (4.., None, ..) if below.len() != n + m && below.iter().all(Word::is_card) => marked(words),
        _ => measured(below, Both([n, m])),
    }
}

fn measured<'a>(words: &[Word<'a>], lengths: Both<usize>) -> Result<Layout<'a>, DealError> {
    let mut hands = match marked(words)? {
        Layout::Marked(hands) => hands,
        Layout::Run(run) if run.len() == lengths[Player::A] + lengths[Player::B] => split::at(&run, lengths[Player::A]),
        Layout::Run(run) => split::in_two(&run)?,
        one => return Ok(one),
    };
    for player in Player::BOTH {
        if let Some(first) = hands[player].first_mut() {
            first.stated = Some(lengths[player]);
        }
    }
    Ok(Layout::Marked(hands))
}

fn marked<'a>(words: &[Word<'a>]) -> Result<Layout<'a>, DealError> {
    let words = &with_bare_labels(words);
    if words.iter().any(|word| word.label.is_some()) {
        return labelled(words);
    }
    let groups: Vec<&[Word<'a>]> = words.chunk_by(|one, next| one.group == next.group).collect();
    let rows: Vec<&[Word<'a>]> = lines(words).collect();
    match (&groups[..], &rows[..]) {
        ([a, b], _) if a[0].group > 0 && b[0].group > 0 => Ok(Layout::Marked(split::at(words, a.len()))),
        ([_, _, third, ..], _) => Err(split::non_card(words).unwrap_or_else(|| DealError::third_hand(&third[0]))),
        ([_, second], _) if rows.len() != 2 || second[0].gap != Gap::Line => Err(split::non_card(words)
            .unwrap_or_else(|| {
                DealError::stray(
                    groups.iter().map(|group| &group[0]).find(|word| word.group == 0).unwrap_or(&second[0]),
                )
            })),
        (_, [a, b]) if is_numbered(a, "1") && is_numbered(b, "2") => Err(DealError::stray(&a[0])),
        // A sample with its answer below it.
        (_, [a, b, [answer]]) if a.len() > 2 && b.len() > a.len() => {
            Err(split::non_card(words).unwrap_or_else(|| DealError::stray(answer)))
        }
        (_, [a, _]) => Ok(Layout::Marked(split::at(words, a.len()))),
        (_, [_, _, _, ..]) if rows.iter().all(|row| row.len() == 2) || is_ragged_table(&rows) => {
            Err(split::non_card(words).unwrap_or(DealError::RowsOrColumns))
        }
        _ => Ok(Layout::Run(words.clone())),
    }
}

/// `1、2 4 1`, where the 1 numbers the line.
fn is_numbered(row: &[Word<'_>], number: &str) -> bool {
    matches!(row, [first, second, third, ..] if first.text == number && second.gap == Gap::Pause && third.gap != Gap::Pause)
}

/// Two columns of which one is longer.
fn is_ragged_table(rows: &[&[Word<'_>]]) -> bool {
    rows.iter().all(|row| row.len() <= 2) && rows[..2].iter().all(|row| row.len() == 2)
}

/// A bare `A` is an ace, unless the other hand starts with a bare `B`.
fn with_bare_labels<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut words = words.to_vec();
    let find = |player: Player| {
        let only = |test: &dyn Fn(&Word<'_>) -> bool| {
            let mut places = (0..words.len()).filter(|&index| words[index].is_bare(player) && test(&words[index]));
            places.next().filter(|_| places.next().is_none())
        };
        let labelled = words.iter().position(|word| word.label == Some(player));
        let leading = words.first().filter(|word| word.is_bare(player)).map(|_| 0);
        labelled.or(leading).or_else(|| only(&|word| word.gap == Gap::Line)).or_else(|| only(&|_| true))
    };
    if let (Some(a), Some(b)) = (find(Player::A), find(Player::B)) {
        let on_one_line = words[a].line == words[words.len() - 1].line && words[b].line == words[a].line;
        let leads = |index: usize| words[index].gap >= Gap::Bracket || words[index].label.is_some();
        if a.min(b) == 0 && (leads(a.max(b)) || on_one_line || a.max(b) == 1) {
            (words[a].label, words[b].label) = (Some(Player::A), Some(Player::B));
        }
    }
    words
}

fn labelled<'a>(words: &[Word<'a>]) -> Result<Layout<'a>, DealError> {
    let parts: Vec<&[Word<'a>]> = words.chunk_by(|_, next| next.label.is_none()).collect();
    let Some(player) = words[0].label else { return Err(DealError::stray(&words[0])) };
    let (first, second) = match parts[..] {
        [first, second] if second[0].label != Some(player) => (first, second),
        [only] => return Ok(Layout::Labelled(player, under_label(only)?)),
        _ => {
            let again = if parts[1][0].label == Some(player) { parts[1] } else { parts[2] };
            return Err(DealError::third_hand(&again[0]));
        }
    };
    let heads_columns = first.len() == 1
        && second.get(1).is_some_and(|word| word.line > first[0].line)
        && second[0].line == first[0].line;
    let mut hands = if heads_columns {
        columns([first[0].cell, second[0].cell], &second[1..])?
    } else {
        // Where hands stand one to a line, a further line is something else, such as the sample's answer.
        let further = second.iter().find(|word| word.line > second[0].line && word.group == 0);
        if let Some(word) = further.filter(|_| lines(first).count() == 1 && second[1].line == second[0].line) {
            return Err(DealError::stray(word));
        }
        Both([under_label(first)?, under_label(second)?])
    };
    if player == Player::B {
        hands.0.swap(0, 1);
    }
    Ok(Layout::Marked(hands))
}

/// The cards after a label, less a length on a line of its own.
fn under_label<'a>(part: &[Word<'a>]) -> Result<Vec<Word<'a>>, DealError> {
    let mut cards = part[1..].to_vec();
    let rows: Vec<&[Word<'a>]> = lines(&part[1..]).collect();
    if let [length @ [_], hand] = rows[..]
        && (hand.len() > 1 || Faces::is_packed(hand[0].text))
        && let Some(stated) = lengths_on(length)
    {
        cards.remove(0);
        cards[0].stated = Some(stated[0]);
    }
    match cards.iter().find(|word| word.group != cards[0].group) {
        Some(word) => Err(DealError::stray(word)),
        None => Ok(cards),
    }
}

fn columns<'a>(cells: [usize; 2], words: &[Word<'a>]) -> Result<Hands<'a>, DealError> {
    let mut hands = Hands::default();
    for row in lines(words) {
        // A column may end early, but a hole in one is a lost card.
        let full = [0, 1].map(|side| hands.0[side].len() >= hands.0[1 - side].len());
        match row {
            [left, right] if full == [true; 2] => {
                hands.0[0].push(*left);
                hands.0[1].push(*right);
            }
            // Only an empty cell shows which column a lone card is in.
            [lone]
                if cells[0] != cells[1] && cells.contains(&lone.cell) && full[usize::from(lone.cell == cells[1])] =>
            {
                hands.0[usize::from(lone.cell == cells[1])].push(*lone);
            }
            [_, _] => return Err(DealError::Hole { line: row[0].line }),
            _ => return Err(DealError::Column { line: row[0].line, text: excerpt(row[row.len() - 1].text) }),
        }
    }
    Ok(hands)
}
