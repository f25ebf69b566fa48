//! What the page asks when Run is pressed, and how that is judged.

use serde::{Deserialize, Serialize};

use super::calls::Grain;
use super::explain::{explain_failure, show_success};
use super::trial::first_failure;
use super::{Solutions, Step, Verdict, VerdictKind};
use crate::language::Lang;
use crate::lesson::machine::Program;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Submission {
    pub step: Step,
    pub text: String,
    pub passed: Solutions,
    pub lang: Lang,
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
