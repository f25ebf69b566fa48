//! For a program that hangs or crashes: what is certain about this deal, and causes for which there is evidence.

use super::{Block, Reporter};
use crate::game::{Deal, Outcome};
use crate::grading::graded_run::GradedRun;
use crate::grading::hazard::{Moment, high_card, overflow};
use crate::language::{Grouped, say};

impl Reporter<'_> {
    /// `run` is the one that printed no result.
    pub fn hang(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks =
            vec![Block::Heading(say!(lang, "这副牌会结束吗？", "Does this deal end?")), Block::Prose(self.length())];
        blocks.extend(self.limits(&run.deal));
        blocks.extend(self.log(run));
        if let Some(set) = self.explanations(run).first() {
            blocks.push(Block::Heading(say!(lang, "可能的原因", "A likely cause")));
            blocks.push(Block::Prose(say!(
                lang,
                "下面的错误能解释你之前的输出，在这副牌上则会让程序停不下来，或者写出数组的边界：",
                "These mistakes explain your earlier outputs, and on this deal they make a program loop or overrun its arrays:"
            )));
            blocks.push(Block::Bullets(set.iter().map(|mistake| mistake.does(self.history.rules, lang)).collect()));
        }
        blocks.extend(self.across_deals(run));
        blocks
    }

    fn length(self) -> String {
        let lang = self.lang;
        let last = Grouped(self.history.turns());
        let turns = lang.turns(self.history.turns());
        match self.history.ending.outcome {
            Outcome::Endless { start, .. } => say!(
                lang,
                "*不会*。第 {last} 手的局面和第 {} 手相同。程序要记下出现过的局面，或者限制手数。C 程序也可能写出数组的边界，然后打印一个看似合理的结果。",
                "*No*. Turn {last} repeats turn {}. A program must remember positions, or limit its turns. A C program may instead overrun its array and print a plausible result.",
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

    /// Where even a right program, with the textbook's arrays, runs out of room.
    fn limits(self, deal: &Deal) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks = Vec::new();
        if let Some(Moment { turn, player, .. }) = overflow(deal, self.history.rules.into()) {
            blocks.push(Block::Heading(say!(lang, "1,000 格的数组不够用", "A 1,000-slot array is too small")));
            blocks.push(Block::Prose(say!(
                lang,
                "第 {} 手时 {player} 的 `tail` 越过了数组末尾（假溢出）。请改用循环队列。",
                "At turn {}, {player}’s `tail` runs past the end. Use a ring buffer.",
                Grouped(turn)
            )));
            blocks.push(self.show_turn(turn));
        }
        if let Some(Moment { turn, card, .. }) = high_card(deal, self.history.rules) {
            blocks.push(Block::Heading(say!(lang, "有大于 9 的牌", "A card is above 9")));
            blocks.push(Block::Prose(say!(
                lang,
                "第 {} 手会访问 `book[{}]`。如果程序里有 `book[10]`，请改成 `book[14]`。",
                "Turn {} reads `book[{}]`. If your program has a `book[10]`, declare `book[14]`.",
                Grouped(turn),
                card.value()
            )));
            blocks.push(self.show_turn(turn));
        }
        blocks
    }
}
