//! Reads what a learner's program printed, however it was worded. A part that would take a guess is left out.
//!
//! The text is cut into tokens, and those into labelled lists and announcements. The echo of the input is taken off the
//! front and the result off the back. What is left in between may be a log.

mod announcement;
mod cards;
mod echo;
mod label;
mod list;
mod own_log;
mod result;
mod scan;
#[cfg(test)]
mod tests;
mod token;
mod words;

use std::borrow::Cow;

use crate::game::Deal;
use crate::notation::{Answer, Claim, MAX_TEXT, WrittenDeal, plain};
use announcement::Announcement;
use cards::Pack;
pub(crate) use list::List;
use scan::Scan;

/// The result after an over-long log is looked for in this many bytes at its end.
const RESULT_BYTES: usize = 4096;
#[rustfmt::skip]
const SIGNS_OF_CODE: &[&str] = &[
    "#include", "import ", "main(", "def ", "function ", "return ", "while ", "while(", "for (", "for(", "if (", "if(",
    "print(", "printf(", "println(", "scanf(", "input(", "cout", "console.log(", ".append(", ".pop(", "++", "==",
];
/// A crash's report may quote a line or two of the program.
const FEWEST_SIGNS_OF_CODE: usize = 4;

/// What stands beside a result and makes it less than certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Caveats {
    /// Numbers that are no part of it. They may be the rest of a list.
    pub has_unread: bool,
    /// A list with no label was taken for a pile by its place.
    pub has_unlabelled: bool,
    pub has_two_winners: bool,
    pub loser_has_cards: bool,
    /// It holds the report of a crash, which may have cut the result short.
    pub has_crashed: bool,
}

/// What was understood of a program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// The result. It is empty if there is none, or if it cannot be read without a guess.
    pub claim: Claim,
    pub caveats: Caveats,
    /// A deal that the output seems to be for, if that is not the one on the board.
    pub other_deal: Option<Deal>,
    /// Whether the text went on beyond the size limit, so that only its start and its end were read.
    pub cut: bool,
    /// The piles that were printed as the game went, in order.
    pub log: Vec<List>,
    /// Whether one of the page's own functions printed the log.
    pub has_own_log: bool,
    /// Whether the text is a program, and not what one printed.
    pub is_source: bool,
}

impl Output {
    /// `dealt` tells echoed input from results, and `A` the ace from A the player. `form` is the one that the exercise asks for.
    pub fn read(text: &str, dealt: &WrittenDeal, form: Answer) -> Self {
        if text.len() > MAX_TEXT {
            let mut start = Self::read(first_lines(text), dealt, form);
            // The last list may have gone on in the next line.
            start.log.pop_if(|_| !start.has_own_log);
            let Self { claim, caveats, .. } = Self::read(last_lines(text), dealt, form);
            return Self { claim, caveats, cut: true, ..start };
        }
        let text = &scan::own_lines(text);
        if SIGNS_OF_CODE.iter().filter(|&sign| text.contains(sign)).count() >= FEWEST_SIGNS_OF_CODE {
            return Self { is_source: true, ..Self::default() };
        }
        let whole = Self::in_any_words(text, dealt, form);
        match own_log::read(&plain(text)) {
            Some(own) => {
                let result = Self::in_any_words(own.rest, dealt, form);
                Self { log: own.lists, has_own_log: true, other_deal: whole.other_deal, ..result }
            }
            None => whole,
        }
    }

    fn in_any_words(text: &str, dealt: &WrittenDeal, form: Answer) -> Self {
        let pack = Pack::new(dealt, form);
        let text = scan::prepared(text);
        let Scan { tokens, has_non_card, has_crashed } = scan::tokens(&text, &pack);
        let announcements = announcement::all(&tokens);
        let mut lists = list::all(&tokens, &pack);
        let other_deal =
            echo::remove(&mut lists, &dealt.deal, announcements.last().map(|announcement| announcement.at));
        let announcement = Announcement::closing(&announcements, &lists);
        let has_two_winners = announcement::names_two_winners(&announcements, &lists);
        let log = result::take_log(&mut lists, announcement);
        let (claim, caveats) = result::claim(lists, announcement, form);
        let caveats =
            Caveats { has_unread: caveats.has_unread || has_non_card, has_two_winners, has_crashed, ..caveats };
        Self { claim, caveats, other_deal, log, ..Self::default() }
    }

    /// A short text that is read just as this one is.
    pub fn shortened(text: &str) -> Cow<'_, str> {
        const GAP: &str = "\n…\n";
        if text.len() <= MAX_TEXT + 2 * RESULT_BYTES {
            return text.into();
        }
        let boundary = |from: usize| (from..).find(|&index| text.is_char_boundary(index)).expect("the end is one");
        [&text[..boundary(MAX_TEXT)], GAP, &text[boundary(text.len() - RESULT_BYTES - 4)..]].concat().into()
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The whole lines that fit the size limit.
fn first_lines(text: &str) -> &str {
    &text[..text.as_bytes()[..MAX_TEXT].iter().rposition(is_line_end).unwrap_or(0)]
}

fn last_lines(text: &str) -> &str {
    let start = text.len() - RESULT_BYTES;
    text.as_bytes()[start..].iter().position(is_line_end).map_or("", |offset| &text[start + offset..])
}
