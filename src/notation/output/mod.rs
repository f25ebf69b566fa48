//! Reads what a learner's program printed, however it was worded. A part that would take a guess is left out.
//!
//! The text is cut into tokens, and those into labelled lists and announcements. The echo of the input is taken off the
//! front and the result off the back. What is left in between may be a log.

mod announcement;
mod cards;
mod echo;
mod label;
mod list;
mod result;
mod scan;
#[cfg(test)]
mod tests;
mod token;
mod words;

use super::{Claim, MAX_TEXT, WrittenDeal};
use crate::game::{Deal, Rules};
use announcement::Announcement;
use cards::Pack;
pub(crate) use label::Label;
pub(crate) use list::List;

/// What was understood of a program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// The result. It is empty if there is none, or if it cannot be read without a guess.
    pub claim: Claim,
    /// A deal that the output echoes, if that is not the one on the board.
    pub other_deal: Option<Deal>,
    /// Whether the text went on beyond the size limit.
    pub cut: bool,
    /// The piles that were printed as the game went, in order.
    pub log: Vec<List>,
}

impl Output {
    /// `dealt` tells echoed input from results, and `A` the ace from A the player.
    pub fn read(text: &str, dealt: &WrittenDeal, rules: Rules) -> Self {
        let cut = text.len() > MAX_TEXT;
        let pack = Pack::new(dealt, rules);
        let text = scan::prepared(if cut { first_lines(text) } else { text });
        let tokens = scan::tokens(&text, &pack);
        let announcements = announcement::all(&tokens);
        let mut lists = list::all(&tokens, &pack);
        let other_deal =
            echo::remove(&mut lists, &dealt.deal, announcements.last().map(|announcement| announcement.at));
        if cut {
            // The last list may have gone on in the next line.
            lists.pop();
            return Self { claim: Claim::default(), other_deal, cut, log: lists };
        }
        let announcement = Announcement::closing(&announcements, &lists);
        let log = result::take_log(&mut lists, announcement);
        Self { claim: result::claim(lists, announcement, rules), other_deal, cut, log }
    }
}

/// The whole lines that fit the size limit.
fn first_lines(text: &str) -> &str {
    let end = text.as_bytes()[..MAX_TEXT].iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    &text[..end.unwrap_or(0)]
}
