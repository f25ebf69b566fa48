//! Works out which words belong to which hand, from lengths, labels, brackets and lines.

use super::doubt::Doubt;
use super::error::DealError;
use super::split;
use super::word::{Gap, Hands, Word, lines, quote};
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

pub(super) struct Reading<'a> {
    pub layout: Layout<'a>,
    pub doubt: Option<Doubt>,
}

impl<'a> From<Layout<'a>> for Reading<'a> {
    fn from(layout: Layout<'a>) -> Self {
        Self { layout, doubt: None }
    }
}

impl Reading<'_> {
    /// The first doubt is the one to tell.
    pub fn doubting(self, doubt: Option<Doubt>) -> Self {
        Self { doubt: self.doubt.or(doubt), ..self }
    }

    /// Whether it holds nothing but cards.
    pub fn is_legible(&self) -> bool {
        let legible = |words: &[Word<'_>]| words.iter().all(|word| word.is_card() || word.is_packed());
        match &self.layout {
            Layout::Marked(Both([a, b])) => legible(a) && legible(b),
            Layout::Labelled(_, words) | Layout::Run(words) => legible(words),
        }
    }

    pub fn lacks_a_hand(&self) -> bool {
        match &self.layout {
            Layout::Marked(_) => false,
            Layout::Labelled(..) => true,
            // Only a name before a run makes it doubtful.
            Layout::Run(words) => words.len() < 2 || self.doubt.is_some(),
        }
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

pub(super) fn read<'a>(words: &[Word<'a>]) -> Result<Reading<'a>, DealError> {
    let rows: Vec<&[Word<'a>]> = lines(words).collect();
    let Some(first) = rows.first().filter(|_| rows.len() > 1).and_then(|row| lengths_on(row)) else {
        return marked(words);
    };
    let lone = |index: usize| rows.get(index).and_then(|row| lengths_on(row)).filter(|n| n.len() == 1).map(|n| n[0]);
    let below = &words[first.len()..];
    let n = first[0];
    let m = first[first.len() - 1];
    let hand_or_length = DealError::HandOrLength { text: quote(words) };

    if rows.len() == 2 {
        // `3 4` over `241 3135`.
        let two_packed = below.len() == 2 && below.iter().all(|word| Faces::is_packed(word.text));
        if two_packed || matches!(marked(below), Ok(Reading { layout: Layout::Marked(_), .. })) {
            return measured(below, Both([n, m]));
        }
        // `2` over `1 3 4 5`.
        let lengths_fit = n == m && below.len() == 2 * n;
        // Two short hands such as `1 1` over `3 4` are far likelier than lengths.
        let short_hands = first.len() == 2 && n <= 2;
        // `4` over `1 3 4 5`.
        let total_fits = first.len() == 1 && n > 2 && n % 2 == 0 && below.len() == n;
        if lengths_fit && !short_hands || total_fits {
            return Err(hand_or_length);
        }
        // `3 4` over seven cards.
        let adds_up = first.len() == 2 && n.min(m) > 2 && below.len() == n + m;
        return Ok(marked(words)?.doubting(adds_up.then(|| Doubt::Lengths { text: quote(words) })));
    }
    if are_pairs(&rows) && words.iter().all(Word::is_card) {
        return marked(words);
    }
    // `2` over `4` over `1` over `3`.
    let column = rows.iter().all(|row| row.len() == 1 && !Faces::is_packed(row[0].text) && row[0].label.is_none());
    // Wrapped text may start with a short line such as `2 4`; only lengths that agree make it anything else.
    let wrapped = below.len() != n + m && below.iter().all(Word::is_card);
    match (rows.len(), lone(0), lone(1), lone(2)) {
        (3, Some(1), ..) if column => measured(below, Both([1, 1])),
        (4, Some(1), _, Some(1)) if column => Err(hand_or_length),
        _ if column => marked(words),
        (4, Some(_), _, Some(m)) => measured(&[rows[1], rows[3]].concat(), Both([n, m])),
        (4, Some(_), Some(m), _) => measured(&words[2..], Both([n, m])),
        (4.., None, ..) if wrapped => marked(words),
        _ => measured(below, Both([n, m])),
    }
}

fn measured<'a>(words: &[Word<'a>], lengths: Both<usize>) -> Result<Reading<'a>, DealError> {
    let Reading { layout, doubt } = marked(words)?;
    let mut hands = match layout {
        Layout::Marked(hands) => hands,
        Layout::Run(run) if run.len() == lengths[Player::A] + lengths[Player::B] => split::at(&run, lengths[Player::A]),
        Layout::Run(run) => split::in_two(&run)?,
        one => return Ok(one.into()),
    };
    for player in Player::BOTH {
        if let Some(first) = hands[player].first_mut() {
            first.stated = Some(lengths[player]);
        }
    }
    Ok(Reading { layout: Layout::Marked(hands), doubt })
}

fn marked<'a>(words: &[Word<'a>]) -> Result<Reading<'a>, DealError> {
    let words = &with_bare_labels(words);
    if words.iter().any(|word| word.label.is_some()) {
        return labelled(words);
    }
    let groups: Vec<&[Word<'a>]> = words.chunk_by(|one, next| one.group == next.group).collect();
    let rows: Vec<&[Word<'a>]> = lines(words).collect();
    // A mistyped card is the likelier cause of any trouble, and the easier to mend.
    let refuse = |error: DealError| Err(split::non_card(words).unwrap_or(error));
    // `[2, 4]` over `3 1`.
    let is_second_row = |group: &[Word<'_>]| rows.len() == 2 && group[0].gap == Gap::Line;
    match (&groups[..], &rows[..]) {
        ([a, b], _) if a[0].group > 0 && b[0].group > 0 => Ok(Layout::Marked(split::at(words, a.len())).into()),
        ([_, _, third, ..], _) => refuse(DealError::third_hand(&third[0])),
        ([first, second], _) if !is_second_row(second) => {
            let outside_brackets = if first[0].group == 0 { first } else { second };
            refuse(DealError::stray(outside_brackets))
        }
        // `2,4,1` over `,1,3`.
        (_, [a, b]) if starts_late(a, b) => Err(DealError::EmptyCell { line: a[0].line }),
        (_, [a, b]) if starts_late(b, a) => Err(DealError::EmptyCell { line: b[0].line }),
        // A sample with its answer below it.
        (_, [a, b, answer @ [_]]) if a.len() > 2 && b.len() > a.len() => refuse(DealError::stray(answer)),
        (_, [a, _]) => Ok(Layout::Marked(split::at(words, a.len())).into()),
        (_, [_, _, _, ..]) if is_table(&rows) => refuse(DealError::RowsOrColumns),
        _ => Ok(Layout::Run(words.clone()).into()),
    }
}

/// Whether a row of cells starts further right than the other. Indented code does not count.
fn starts_late(row: &[Word<'_>], other: &[Word<'_>]) -> bool {
    matches!(row, [first, second, ..] if first.group == 0 && second.cell > first.cell && first.cell > other[0].cell)
}

/// `2 3` over `4 1` over `1 3`.
fn are_pairs(rows: &[&[Word<'_>]]) -> bool {
    rows.iter().all(|row| row.len() == 2)
}

/// Two columns, of which one may be longer: `2 3` over `4 1` over `5`.
fn is_table(rows: &[&[Word<'_>]]) -> bool {
    are_pairs(&rows[..2]) && rows.iter().all(|row| row.len() <= 2)
}

/// A bare `A` is an ace, unless the other hand starts with a bare `B`.
fn with_bare_labels<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut words = words.to_vec();
    if let Some(a) = possible_label(&words, Player::A)
        && let Some(b) = possible_label(&words, Player::B)
        && a.min(b) == 0
        && starts_second_hand(&words, a.max(b))
    {
        words[a].label = Some(Player::A);
        words[b].label = Some(Player::B);
    }
    words
}

/// The place of the player's label, or else of the bare letter that is likeliest to be one.
fn possible_label(words: &[Word<'_>], player: Player) -> Option<usize> {
    let labelled = words.iter().position(|word| word.label == Some(player));
    let leading = words.first().filter(|word| word.is_bare(player)).map(|_| 0);
    labelled
        .or(leading)
        .or_else(|| only_place(words, |word| word.is_bare(player) && word.gap == Gap::Line))
        .or_else(|| only_place(words, |word| word.is_bare(player)))
}

fn only_place(words: &[Word<'_>], test: impl Fn(&Word<'_>) -> bool) -> Option<usize> {
    let mut places = (0..words.len()).filter(|&index| test(&words[index]));
    places.next().filter(|_| places.next().is_none())
}

fn starts_second_hand(words: &[Word<'_>], index: usize) -> bool {
    // `A 2 4; B 3 1`.
    let set_apart = words[index].gap >= Gap::Bracket || words[index].label.is_some();
    // `A 2 4 B 3 1`.
    let on_one_line = lines(words).count() == 1;
    // `A B` over two columns.
    let heads_a_column = index == 1;
    set_apart || on_one_line || heads_a_column
}

fn labelled<'a>(words: &[Word<'a>]) -> Result<Reading<'a>, DealError> {
    let parts: Vec<&[Word<'a>]> = words.chunk_by(|_, next| next.label.is_none()).collect();
    let Some(player) = words[0].label else { return Err(DealError::stray(words)) };
    let (first, second) = match parts[..] {
        [first, second] if second[0].label != Some(player) => (first, second),
        [only] => return Ok(Layout::Labelled(player, under_label(&only[1..])?).into()),
        _ => {
            let again = if parts[1][0].label == Some(player) { parts[1] } else { parts[2] };
            return Err(DealError::third_hand(&again[0]));
        }
    };
    let mut doubt = None;
    let [one, other] = if let Some(Both(lists)) = lists_after_both_labels(first, second) {
        lists
    } else if heads_columns(first, second) {
        columns(Column::under(&first[0]), Column::under(&second[0]), &second[1..])?
    } else {
        let lists = [under_label(&first[1..])?, under_label(&second[1..])?];
        if let Some(further) = further_line(&lists) {
            // `A: 1 2` and `B: 3 4` stand one to a line, so a `12` below them is something else.
            if lines(first).count() == 1 && second[1].line == second[0].line {
                return Err(DealError::stray(further));
            }
            doubt = Some(Doubt::Continued { line: further[0].line });
        }
        lists
    };
    let hands = Both(if player == Player::A { [one, other] } else { [other, one] });
    Ok(Reading { layout: Layout::Marked(hands), doubt })
}

/// `a, b = [2, 4], [3, 1]`, or `a,b` over `"2,4","3,1"`.
fn lists_after_both_labels<'a>(first: &[Word<'a>], second: &[Word<'a>]) -> Option<Hands<'a>> {
    let ([_], [_, cards @ ..]) = (first, second) else { return None };
    split::at_mark(cards).filter(|_| lines(cards).count() == 1)
}

/// `A,B` over `2,3`: the labels share a line, and the cards start below it.
fn heads_columns(first: &[Word<'_>], second: &[Word<'_>]) -> bool {
    matches!((first, second), ([left], [right, card, ..]) if right.line == left.line && card.line > left.line)
}

/// The first line by which the second list is longer than the first. Brackets and columns need no such check.
fn further_line<'w, 'a>([first, second]: &'w [Vec<Word<'a>>; 2]) -> Option<&'w [Word<'a>]> {
    let rows = lines(first).count();
    let is_column = rows > 1 && rows == first.len();
    lines(second).nth(rows.max(1)).filter(|line| line[0].group == 0 && !is_column)
}

/// The cards after a label, less a length on a line of its own.
pub(super) fn under_label<'a>(words: &[Word<'a>]) -> Result<Vec<Word<'a>>, DealError> {
    let mut cards = words.to_vec();
    let rows: Vec<&[Word<'a>]> = lines(words).collect();
    // `3` over `2 4 1`, or over `241`.
    if let [length @ [_], hand] = rows[..]
        && (hand.len() > 1 || Faces::is_packed(hand[0].text))
        && let Some(stated) = lengths_on(length)
    {
        cards.remove(0);
        cards[0].stated = Some(stated[0]);
    }
    match cards.iter().position(|word| word.group != cards[0].group) {
        Some(index) => Err(DealError::stray(&cards[index..])),
        None => Ok(cards),
    }
}

struct Column<'a> {
    /// The spreadsheet cell of its label.
    cell: usize,
    cards: Vec<Word<'a>>,
}

impl Column<'_> {
    fn under(label: &Word<'_>) -> Self {
        Self { cell: label.cell, cards: Vec::new() }
    }

    /// Only an empty cell shows which column a lone card is in, as in `,5`. A column that has ended takes no more.
    fn takes(&self, lone: &Word<'_>, other: &Self) -> bool {
        lone.cell == self.cell && lone.cell != other.cell && self.cards.len() >= other.cards.len()
    }
}

/// The cards of the left column, then those of the right.
fn columns<'a>(
    mut left: Column<'a>,
    mut right: Column<'a>,
    words: &[Word<'a>],
) -> Result<[Vec<Word<'a>>; 2], DealError> {
    for row in lines(words) {
        match row {
            [one, other] if left.cards.len() == right.cards.len() => {
                left.cards.push(*one);
                right.cards.push(Word { after_blank: false, ..*other });
            }
            [lone] if left.takes(lone, &right) => left.cards.push(*lone),
            [lone] if right.takes(lone, &left) => right.cards.push(*lone),
            // A column may end early, but a hole in one is a lost card.
            [_, _] => return Err(DealError::Hole { line: row[0].line }),
            _ => return Err(DealError::Column { line: row[0].line, text: excerpt(row[row.len() - 1].text) }),
        }
    }
    Ok([left.cards, right.cards])
}
