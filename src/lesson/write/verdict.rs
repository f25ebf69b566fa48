//! What the page is told when Run is pressed.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Cursor, Deal, Pile};
use crate::lesson::picture::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum VerdictKind {
    Right,
    Wrong,
    Stopped,
    Unreadable,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub kind: VerdictKind,
    /// The line to blame. The signature is line 1.
    pub line: Option<usize>,
    pub headline: String,
    pub sentences: Vec<String>,
    pub mismatches: Vec<Mismatch>,
    /// The call or the turn that failed, or the function at work.
    pub frames: Vec<Frame>,
    /// Set if the frames are of turns, which a board can follow.
    pub deal: Option<Deal>,
    /// Set if the text is right with our `play`, and the learner's does not work with it.
    pub needs_our_play: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mismatch {
    pub pile: Pile,
    pub right: Vec<i32>,
    pub found: Vec<i32>,
}

/// The program just after a line.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub line: Option<usize>,
    pub says: String,
    pub picture: Picture,
    /// The moment of the right game that it has reached.
    pub cursor: Cursor,
}

impl Verdict {
    pub(super) fn new(kind: VerdictKind, headline: String, sentences: Vec<String>) -> Self {
        Self {
            kind,
            line: None,
            headline,
            sentences,
            mismatches: Vec::new(),
            frames: Vec::new(),
            deal: None,
            needs_our_play: false,
        }
    }
}
