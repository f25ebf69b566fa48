//! For a program that hangs or crashes: what is certain about this deal, and what its log and its other runs show.

use super::{Block, Reporter};
use crate::game::Outcome;
use crate::grading::graded_run::GradedRun;
use crate::language::{Grouped, say};

impl Reporter<'_> {
    /// `run` is the one that printed no result.
    pub fn hang(self, run: &GradedRun) -> Vec<Block> {
        [self.does_it_end(), self.log(run), self.across_deals(run)].concat()
    }

    pub(super) fn does_it_end(self) -> Vec<Block> {
        vec![Block::Heading(say!(self.lang, "这副牌会结束吗？", "Does this deal end?")), Block::Prose(self.length())]
    }

    fn length(self) -> String {
        let lang = self.lang;
        let last = Grouped(self.history.turns());
        let turns = lang.turns(self.history.turns());
        match self.history.ending.outcome {
            Outcome::Endless { start, .. } => say!(
                lang,
                "*不会*。第 {last} 手的局面和第 {} 手相同。程序要记下出现过的局面，或者限制手数。",
                "*No*. Turn {last} repeats turn {}. A program must remember positions, or limit its turns.",
                Grouped(start)
            ),
            Outcome::Undecided => say!(
                lang,
                "到第 {turns}还没结束，程序看起来就像卡住了。",
                "Not within {turns}, so a program may seem to hang."
            ),
            Outcome::Won(_) | Outcome::Draw => say!(
                lang,
                "*会*，共 {turns}。所以问题在程序里，不在这副牌。也请确认程序不是还在等待输入。",
                "*Yes*, after {turns}. So the fault is in the program, not the deal. Make sure too that it is not still waiting for input."
            ),
        }
    }
}
