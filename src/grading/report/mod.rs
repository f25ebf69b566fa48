//! All that is said about one run of a learner's program, on the page and on the command line alike.

mod block;
mod columns;
mod mistakes;
mod result;
mod turns;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(crate) use block::{Block, Column, Offer, Row};

use super::graded_run::{GradedRun, Judgement};
use super::log::LogVerdict;
use super::read::Output;
use crate::exercise::{CodeLanguage, Mistakes};
use crate::game::History;
use crate::language::{Grouped, Lang, say};
use crate::notation::Faces;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Correct,
    Explained,
    Unexplained,
    /// It has not passed, and nothing is known to be wrong.
    Unsure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub title: String,
    /// Set if a log was compared.
    pub right_until: Option<u32>,
    /// The turn after which a log first differs, or in which it stops.
    pub turn_to_show: Option<u32>,
    /// Whether a log from the page's own function would tell more.
    pub wants_log: bool,
    /// The first place where it goes wrong. On the page, the next thing to do stands between this and the rest.
    pub lead: Vec<Block>,
    pub rest: Vec<Block>,
}

/// What a report is written from.
#[derive(Clone, Copy)]
pub(crate) struct Reporter<'a> {
    /// The right game on the deal in question.
    pub history: &'a History,
    pub faces: Faces,
    pub language: CodeLanguage,
    pub lang: Lang,
}

/// Why an output has nothing to judge.
pub(crate) fn why_nothing(output: &Output, lang: Lang) -> String {
    if output.is_source {
        say!(
            lang,
            "这像是源代码。请先运行程序，再检查它打印出来的内容。",
            "This looks like source code. Run the program, and check what it prints."
        )
    } else {
        say!(lang, "输出里没有读到赢家、手牌或桌上的牌。", "No winner, hand or table was found in the output.")
    }
}

impl Reporter<'_> {
    /// None if there is nothing to judge. `explanations` are the sets of mistakes that print what this run printed.
    pub fn report(self, run: &GradedRun, explanations: &[Mistakes]) -> Option<Report> {
        let lang = self.lang;
        let (verdict, title, sections) = match run.judgement {
            Judgement::Nothing => return None,
            Judgement::Right => (Verdict::Correct, self.praise(run), vec![self.agreement(run)]),
            Judgement::Unsure(uncertainty) => {
                let title = say!(lang, "还不能确定：{}", "Cannot tell yet. {}", uncertainty.message(lang));
                (Verdict::Unsure, title, vec![self.uncertainty(run, uncertainty)])
            }
            Judgement::Wrong if explanations.is_empty() => {
                (Verdict::Unexplained, say!(lang, "✗ 输出不对", "✗ Not right"), self.faults(run, explanations))
            }
            Judgement::Wrong => {
                let title = say!(lang, "✗ 输出不对，找到了可能的原因", "✗ Not right, and here is a likely cause");
                (Verdict::Explained, title, self.faults(run, explanations))
            }
        };
        let mut sections = sections.into_iter().filter(|section| !section.is_empty());
        let lead = [self.echo(run), sections.next().unwrap_or_default()].concat();
        let mut rest = sections.concat();
        if run.output.cut {
            rest.push(Block::Note(say!(
                lang,
                "输出很长，只比较了前 64 KiB 和最后几行。",
                "The output is long: only its first 64 KiB and its last lines were compared."
            )));
        }
        Some(Report {
            verdict,
            title,
            right_until: run.log.as_ref().map(|log| log.right_until),
            turn_to_show: self.turn_to_show(run),
            wants_log: !run.is_right() && !run.output.has_own_log,
            lead,
            rest,
        })
    }

    /// What is wrong, in sections. The one that tells most comes first.
    fn faults(self, run: &GradedRun, explanations: &[Mistakes]) -> Vec<Vec<Block>> {
        let mut sections = match explanations {
            _ if !run.is_result_wrong() => Vec::new(),
            [] => vec![self.differences(run)],
            _ => self.causes(run, explanations),
        };
        let place = if run.log.as_ref().is_some_and(LogVerdict::has_fault) { 0 } else { sections.len().min(1) };
        sections.insert(place, self.log(run));
        sections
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
