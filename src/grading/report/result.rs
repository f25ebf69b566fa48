//! The result that was printed, beside the right one.

use super::{Block, Column, Offer, Reporter, columns};
use crate::game::Player;
use crate::grading::graded_run::GradedRun;
use crate::language::say;
use crate::notation::{Answer, Named, WrittenDeal};

/// A judge's warning quotes no more of an output than this many characters.
const MOST_QUOTED: usize = 400;

impl Reporter<'_> {
    /// For an output that repeats another deal than the one that it is judged against.
    pub(super) fn echo(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let Some(deal) = run.output.other_deal.clone().filter(|_| !run.right) else { return Vec::new() };
        let written = WrittenDeal { deal, faces: self.faces };
        let [a, b] = Player::BOTH.map(|player| written.hand(player, " "));
        vec![
            Block::Prose(say!(
                lang,
                "输出里的牌好像是另一副：*{a}* 对 *{b}*。",
                "The output seems to be for another deal: *{a}* against *{b}*."
            )),
            Block::Offer {
                label: say!(lang, "按那副牌检查", "Check it against that deal"),
                offer: Offer::Deal(written.deal),
            },
        ]
    }

    pub(super) fn result(self, run: &GradedRun, text: &str) -> Vec<Block> {
        let lang = self.lang;
        let claim = run.claim();
        let form = if claim.card.is_some() { Answer::Huawei } else { Answer::Classic };
        let right = match &run.expected {
            Some(expected) => columns::of_claim(&expected.claim(form), lang),
            None => Column { status: Some(self.history.ending.outcome.kind().name(lang)), ..Column::default() },
        };
        let yours = columns::of_claim(claim, lang);
        // When it is right, two wordings of "no winner" are no difference.
        let mut blocks = vec![if run.right { Block::Sides { right, yours } } else { Block::sides(right, yours) }];
        blocks.extend(self.unchecked(run).map(Block::Note));
        if run.right && !run.exact && run.log.is_none() && run.expected.is_some() {
            blocks.push(Block::Note(say!(
                lang,
                "牌是对的。不过 OJ 是逐字比较的：如果题目要求左边的格式，你的输出会被判错。",
                "The cards are right. But an online judge compares text, and would refuse yours if it wants the form on the left."
            )));
            blocks.push(Block::Texts { wanted: run.wanted.clone(), yours: text.chars().take(MOST_QUOTED).collect() });
        }
        blocks
    }

    fn unchecked(self, run: &GradedRun) -> Option<String> {
        let lang = self.lang;
        let claim = run.claim();
        if run.expected.is_none() {
            return Some(say!(
                lang,
                "这局没有结果，所以只核对“没有赢家”这一点。",
                "This game has no result, so only the lack of a winner is checked."
            ));
        }
        let parts = [
            (claim.said.is_none(), say!(lang, "赢家", "the winner")),
            (claim.hand.is_none(), say!(lang, "赢家的手牌", "the winner’s hand")),
            (claim.table.is_none(), say!(lang, "桌上的牌", "the table")),
        ];
        let missing: Vec<String> = parts.into_iter().filter_map(|(missing, name)| missing.then_some(name)).collect();
        let list = missing.join(&say!(lang, "、", ", "));
        (!missing.is_empty() && claim.card.is_none() && !run.exact).then(|| {
            say!(lang, "输出里没有读到，所以没有核对：{list}。", "Not found in the output, and so not checked: {list}.")
        })
    }
}
