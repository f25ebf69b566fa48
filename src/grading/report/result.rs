//! The result that was printed, beside the right one.

use itertools::Itertools;

use super::{Block, Column, Offer, Reporter, columns};
use crate::game::Player;
use crate::grading::graded_run::{GradedRun, Part, Uncertainty};
use crate::language::say;
use crate::notation::{Answer, Named, WrittenDeal};

/// A judge's warning quotes no more of an output than this many characters.
const MOST_QUOTED: usize = 400;

impl Reporter<'_> {
    /// For an output that belongs to another deal than the one that it is judged against.
    pub(super) fn echo(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let Some(deal) = run.output.other_deal.clone().filter(|_| !run.is_right()) else { return Vec::new() };
        let written = WrittenDeal { deal, faces: self.faces };
        let [a, b] = Player::BOTH.map(|player| written.hand(player, " "));
        vec![
            Block::Prose(say!(
                lang,
                "这像是另一副牌的输出：*{a}* 对 *{b}*。",
                "The output seems to be for another deal: *{a}* against *{b}*."
            )),
            Block::Offer {
                label: say!(lang, "按那副牌检查", "Check it against that deal"),
                offer: Offer::Deal(written.deal),
            },
        ]
    }

    /// The headline of a right run.
    pub(super) fn praise(self, run: &GradedRun) -> String {
        if run.claim().is_empty() {
            say!(self.lang, "✓ 记录是对的", "✓ The log is right")
        } else if run.has_winner_alone() {
            say!(self.lang, "✓ 赢家是对的", "✓ The winner is right")
        } else {
            say!(self.lang, "✓ 这副牌的输出是对的", "✓ Right for this deal")
        }
    }

    /// Names what was compared in a right run.
    pub(super) fn agreement(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let name = |part: Part| match part {
            Part::Winner if run.claim().winner().is_none() => say!(lang, "“没有赢家”", "that nobody wins"),
            Part::Hand | Part::Table if run.claim().card.is_some() => {
                say!(lang, "答案的那一张牌", "the answer’s one card")
            }
            _ => part.name(lang),
        };
        let checked = run.checked().iter().map(name).join(&say!(lang, "、", ", "));
        let mut blocks = vec![Block::Prose(if run.checked() == Part::Winner && run.has_winner_alone() {
            say!(
                lang,
                "*只核对了赢家*。有错的程序也有一半左右能说对赢家，最好把赢家的手牌和桌上的牌也打印出来。",
                "*Only the winner was checked*, which a wrong program gets right about half the time. Print the winner’s hand and the table too."
            )
        } else {
            say!(lang, "核对了：{checked}。", "Checked: {checked}.")
        })];
        if run.claim().is_empty() && run.expected.is_none() {
            blocks.extend(self.does_it_end());
        }
        blocks
    }

    pub(super) fn uncertainty(self, run: &GradedRun, uncertainty: Uncertainty) -> Vec<Block> {
        let lang = self.lang;
        let advice = match uncertainty {
            Uncertainty::LogDiffers | Uncertainty::LogStops => return self.log(run),
            Uncertainty::NoResult => say!(
                lang,
                "游戏结束时，请打印赢家、赢家的手牌和桌上的牌。",
                "When the game ends, print the winner, the winner’s hand and the table."
            ),
            Uncertainty::TwoWinners => {
                say!(lang, "一局只有一个赢家，请只打印一次结果。", "A game has one winner. Print the result once.")
            }
            Uncertainty::LoserHasCards => say!(lang, "输的人应该一张牌也不剩。", "The loser should have no card left."),
            Uncertainty::Crashed => say!(
                lang,
                "请看输出里的报错信息，改好后再运行一次。",
                "Read the error in its output, mend that, and run it again."
            ),
            Uncertainty::Unread | Uncertainty::OtherReading => say!(
                lang,
                "请让赢家和每一堆牌各占一行，名字后面只写牌，例如 `B 获胜`、`手牌：1 6 5`、`桌面：3 4`。",
                "Give the winner and each pile a line, with only cards after a pile’s name, as in `B wins`, `hand: 1 6 5` and `table: 3 4`."
            ),
        };
        let sides = (uncertainty == Uncertainty::OtherReading).then(|| self.sides(run));
        [Block::Prose(advice)].into_iter().chain(sides).collect()
    }

    /// For a right result that is worded otherwise than a judge wants. `text` is what the program printed.
    pub fn wording(self, run: &GradedRun, text: &str) -> Option<Block> {
        let lang = self.lang;
        if !run.is_right() || !run.exact.is_empty() || run.log.is_some() || run.expected.is_none() {
            return None;
        }
        let wanted = |form: Answer| (form.name(lang), form.print(&run.deal, self.history.rules, &self.history.ending));
        let yours = (say!(lang, "你的输出", "Your text"), text.chars().take(MOST_QUOTED).collect());
        let note = say!(
            lang,
            "请以你的题目要求为准。从“探索”页下载的题目用的是下面的格式。",
            "Follow your own problem’s statement. Problems from the page’s Explore tab use these formats."
        );
        Some(Block::Folded {
            summary: say!(lang, "要交到 OJ？它逐字比较，格式也要一样", "Handing it in? An online judge compares text"),
            blocks: vec![
                Block::Note(note),
                Block::Texts(run.exercise.answers().iter().map(wanted).chain([yours]).collect()),
            ],
        })
    }

    pub(super) fn sides(self, run: &GradedRun) -> Block {
        let lang = self.lang;
        let form = if run.claim().card.is_some() { Answer::Huawei } else { Answer::Classic };
        let right = match &run.expected {
            Some(expected) => columns::of_claim(&expected.claim(form), lang),
            None => Column { status: Some(self.history.ending.outcome.kind().name(lang)), ..Column::default() },
        };
        Block::sides(right, columns::of_claim(run.claim(), lang))
    }

    /// For a wrong result that no usual mistake explains.
    pub(super) fn differences(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks = vec![self.sides(run)];
        // A log places the fault better.
        if run.log.is_none() {
            blocks.extend(self.sole_capture());
        }
        if run.claim().is_slight() {
            blocks.push(Block::Note(say!(
                lang,
                "这么短的答案，碰巧吻合的原因太多，所以我们不猜。调试时，可以让程序把赢家的手牌和桌上的牌也打印出来。",
                "So short an answer fits too many causes by chance, so we will not guess. While you debug, let the program print the winner’s hand and the table too."
            )));
        }
        blocks
    }
}
