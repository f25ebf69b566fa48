//! The learner's texts that have passed, and the program that they make with ours.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::machine::{Program, Refusal, with_plain_spaces};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Solutions(pub EnumMap<Step, Option<String>>);

impl Solutions {
    /// The steps whose texts make the program that this step is tried in, in the listing's order.
    pub fn parts(step: Step) -> &'static [Step] {
        match step {
            Step::Ring => &[Step::Ring, Step::Push, Step::Pop, Step::Play],
            _ => &[Step::Enqueue, Step::Dequeue, Step::Push, Step::Pop, Step::Play],
        }
    }

    /// Theirs once it has passed, and ours until then.
    fn text(&self, step: Step) -> String {
        self.0[step].clone().unwrap_or_else(|| step.ours())
    }

    pub fn with(mut self, step: Step, text: Option<String>) -> Self {
        self.0[step] = text;
        self
    }

    /// The whole program, to hand in.
    pub fn source(&self, step: Step, lang: Lang) -> String {
        let listing = step.listing().commented_in(lang);
        let first = listing.function(Step::Enqueue.key());
        let last = listing.function(Step::Play.key());
        let (before, _) = listing.text.split_once(first).expect("it is a part of the text");
        let (_, after) = listing.text.split_once(last).expect("it is a part of the text");
        let texts: Vec<String> =
            Self::parts(step).iter().map(|&part| with_plain_spaces(&self.text(part)).trim().into()).collect();
        format!("{before}{}{after}", texts.join("\n\n"))
    }

    /// The same program for the machine, with the text of `shown` on the screen.
    pub(super) fn program(&self, shown: Step) -> Result<Program, Refusal> {
        let mut program = Program::new(shown.queue_size());
        program.add(shown.listing().function("is_empty"), &["int is_empty(Queue *q)".into()], false)?;
        for &part in Self::parts(shown) {
            // A text off the screen has passed, so it can fail only by sharing a name with the one on it.
            let off_screen = |refusal: Refusal| Refusal { line: refusal.line.filter(|_| part == shown), ..refusal };
            program.add(&self.text(part), &part.signatures(), part == shown).map_err(off_screen)?;
        }
        Ok(program)
    }
}
