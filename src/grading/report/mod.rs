//! All that is said about one run of a learner's program, on the page and on the command line alike.

mod block;
mod columns;
mod hang;
mod mistakes;
mod result;
mod turns;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(crate) use block::{Block, Column, Offer, Row};

use super::diagnosis::{Mistakes, explain};
use super::graded_run::GradedRun;
use crate::game::History;
use crate::language::{Grouped, Lang, say};
use crate::lesson::CodeLanguage;
use crate::notation::{Claim, Faces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Correct,
    Explained,
    Unexplained,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub title: String,
    /// What was understood.
    pub claim: Claim,
    /// Set if a log was compared.
    pub right_until: Option<u32>,
    /// The first turn at which a log is wrong.
    pub turn_to_show: Option<u32>,
    pub blocks: Vec<Block>,
}

/// What a report is written from.
#[derive(Clone, Copy)]
pub(crate) struct Reporter<'a> {
    /// The right game on the deal in question.
    pub history: &'a History,
    /// The same program's runs on other deals.
    pub others: &'a [&'a GradedRun],
    pub faces: Faces,
    pub language: CodeLanguage,
    pub lang: Lang,
}

impl Reporter<'_> {
    /// Every smallest set of mistakes that fits this run and the others.
    pub fn explanations(self, run: &GradedRun) -> Vec<Mistakes> {
        if run.right { Vec::new() } else { explain(self.history.rules, &self.with_others(run)) }
    }

    /// `text` is what the program printed. The run must be readable.
    pub fn report(self, run: &GradedRun, text: &str) -> Report {
        let lang = self.lang;
        let explanations = self.explanations(run);
        let (verdict, title) = if run.right {
            (Verdict::Correct, say!(lang, "✓ 这副牌的输出是对的", "✓ Right for this deal"))
        } else if !explanations.is_empty() {
            (Verdict::Explained, say!(lang, "✗ 输出不对，找到了可能的原因", "✗ Not right, and here is a likely cause"))
        } else {
            (
                Verdict::Unexplained,
                say!(lang, "✗ 输出不对，下面是它的不同之处", "✗ Not right, and here is what differs"),
            )
        };
        let mut blocks = self.echo(run);
        blocks.extend(self.log(run));
        if !run.claim().is_empty() {
            blocks.extend(self.result(run, text));
            if !run.right {
                blocks.extend(self.causes(run, &explanations));
            }
        }
        Report {
            verdict,
            title,
            claim: run.claim().clone(),
            right_until: run.log.as_ref().map(|log| log.right_until),
            turn_to_show: self.first_wrong_turn(run),
            blocks,
        }
    }

    fn with_others<'r>(&'r self, run: &'r GradedRun) -> Vec<&'r GradedRun> {
        [run].into_iter().chain(self.others.iter().copied()).collect()
    }

    /// In an endless game, the turn to show may be an earlier one with the same position.
    fn show_turn(self, turn: u32) -> Block {
        let shown = self.history.first_showing(turn);
        let label = if shown == turn || self.history.ending.outcome.is_over() {
            say!(self.lang, "在牌桌上看第 {} 手", "Show turn {} on the board", Grouped(shown))
        } else {
            say!(
                self.lang,
                "第 {} 手和第 {} 手相同，去看看",
                "Turn {} repeats turn {}: show it",
                Grouped(turn),
                Grouped(shown)
            )
        };
        Block::Offer { label, offer: Offer::ShowTurn(shown) }
    }
}
