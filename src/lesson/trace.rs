//! Compares a learner's turn-by-turn trace with the right game.

use crate::game::{History, Pile, Position};
use crate::notation::numbers::{self, Piles, piles_of};
use crate::notation::{MAX_TEXT, excerpt, plain, split_trace_line};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    pub verdict: TraceVerdict,
    /// Whether the text went on beyond the size limit.
    pub cut: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TraceVerdict {
    NoLines,
    /// A line that starts like a trace but cannot be read.
    Unreadable {
        line: usize,
        text: String,
    },
    OutOfOrder {
        line: usize,
        expected: u32,
    },
    Differs {
        turn: u32,
        theirs: Piles,
        ours: Position,
    },
    /// It has a turn after the right game is over.
    GoesOn {
        turn: u32,
    },
    Agrees {
        turns: u32,
    },
}

impl Trace {
    pub fn compare(text: &str, history: &History) -> Self {
        let cut = text.len() > MAX_TEXT;
        let end = if cut {
            text.as_bytes()[..MAX_TEXT].iter().rposition(|&byte| byte == b'\n').unwrap_or(0)
        } else {
            text.len()
        };
        Self { verdict: compare(&plain(&text[..end]), history), cut }
    }
}

fn compare(text: &str, history: &History) -> TraceVerdict {
    let mut position = history.position(0);
    let mut turns = 0;
    let mut first = None;
    for (index, line) in text.split('\n').enumerate() {
        let Some((number, piles)) = split_trace_line(line) else { continue };
        let Some(theirs) = read_piles(piles) else {
            return TraceVerdict::Unreadable { line: index + 1, text: excerpt(line.trim()) };
        };
        // A line 0 is the deal itself, unless the program counts its turns from 0.
        if first.is_none() && number == 0 && piles_of(&position) == theirs {
            continue;
        }
        let expected = turns + *first.get_or_insert(number.min(1));
        if number != expected {
            return TraceVerdict::OutOfOrder { line: index + 1, expected };
        }
        if turns == history.turns() && history.ending.outcome.is_over() {
            return TraceVerdict::GoesOn { turn: turns + 1 };
        }
        position.play(history.rules.into());
        turns += 1;
        if piles_of(&position) != theirs {
            return TraceVerdict::Differs { turn: turns, theirs, ours: position };
        }
    }
    if turns == 0 { TraceVerdict::NoLines } else { TraceVerdict::Agrees { turns } }
}

fn read_piles(text: &str) -> Option<Piles> {
    let (a, rest) = text.split_once('=')?;
    let (b, table) = rest.split_once('=')?;
    let cards = |text: &str| {
        let words = text.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty());
        words.map(numbers::read).collect::<Option<Vec<i32>>>()
    };
    let mut piles = Piles::default();
    piles[Pile::A] = cards(a.trim_end_matches(' ').strip_suffix('B')?)?;
    piles[Pile::B] = cards(b.trim_end_matches(' ').strip_suffix('T')?)?;
    piles[Pile::Table] = cards(table)?;
    Some(piles)
}
