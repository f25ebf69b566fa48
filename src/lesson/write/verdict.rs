//! What the page asks when Run is pressed, and what it is told.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::calls::Grain;
use super::explain::{explain_failure, show_success};
use super::trial::first_failure;
use super::{Solutions, Step};
use crate::game::{Cursor, Deal, Pile};
use crate::language::Lang;
use crate::lesson::machine::Program;
use crate::lesson::picture::Picture;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Submission {
    pub step: Step,
    pub text: String,
    pub passed: Solutions,
    pub lang: Lang,
}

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

impl Submission {
    /// A `play` may do without the other functions, so they are tried with ours first.
    pub fn judge(&self) -> Verdict {
        let &Self { step, lang, .. } = self;
        let theirs = self.passed.clone().with(step, Some(self.text.clone()));
        let tried = if step == Step::Play { theirs.clone() } else { theirs.clone().with(Step::Play, None) };
        let program = match tried.program(step) {
            Ok(program) => program,
            Err(refusal) => {
                let sentences = vec![refusal.problem.message(lang)];
                return Verdict {
                    line: refusal.line,
                    ..Verdict::new(VerdictKind::Unreadable, refusal.headline(lang), sentences)
                };
            }
        };
        let grains: &[Grain] = if step == Step::Play { &[Grain::Turns] } else { &[Grain::Operations, Grain::Turns] };
        if let Some((script, index)) = grains.iter().find_map(|&grain| first_failure(&program, step, grain)) {
            return explain_failure(&program, step, &script, index, lang);
        }
        let fails = |program: Program| first_failure(&program, step, Grain::Turns).is_some();
        let needs_our_play = theirs != tried && theirs.program(step).map_or(true, fails);
        show_success(&program, step, needs_our_play, lang)
    }
}
