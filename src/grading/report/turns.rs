//! Where a learner's log leaves the right game.

use super::{Block, Reporter, columns};
use crate::grading::facts;
use crate::grading::graded_run::GradedRun;
use crate::grading::log::{LogEnd, LogVerdict};
use crate::language::{Grouped, say};
use crate::notation::numbers::pile_of;

impl Reporter<'_> {
    pub(super) fn first_wrong_turn(self, run: &GradedRun) -> Option<u32> {
        match run.log.as_ref()?.end {
            LogEnd::Differs { turn, .. } => Some(self.history.first_showing(turn)),
            LogEnd::Whole | LogEnd::GoesOn | LogEnd::Stops => None,
        }
    }

    pub(super) fn log(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let Some(LogVerdict { right_until, end }) = &run.log else { return Vec::new() };
        let until = Grouped(right_until);
        let prose = |text: String| vec![Block::Prose(text)];
        let mut blocks = match end {
            LogEnd::Differs { turn, theirs } => {
                let ours = self.history.position(self.history.first_showing(*turn));
                let lead = match right_until {
                    0 => {
                        say!(lang, "记录在*第 {} 手*之后就不对了：", "The log is wrong after *turn {}*:", Grouped(turn))
                    }
                    _ => say!(
                        lang,
                        "记录到第 {until} 手都对，*第 {} 手*之后不对了：",
                        "The log is right up to turn {until}, and wrong after *turn {}*:",
                        Grouped(turn)
                    ),
                };
                vec![
                    Block::Prose(lead),
                    Block::sides(
                        columns::of_piles(|pile| Some(pile_of(&ours, pile)), lang),
                        columns::of_piles(|pile| theirs[pile].clone(), lang),
                    ),
                    Block::Prose(facts::of_turn(*turn, theirs, self.history, self.faces, lang)),
                    self.show_turn(*turn),
                ]
            }
            LogEnd::Whole if run.right => prose(say!(lang, "记录里的每一手都对。", "Every turn of the log is right.")),
            LogEnd::Whole if *right_until < self.history.turns() => prose(say!(
                lang,
                "记录里的每一手都对，最后一手没有打印。所以问题在最后一手、判断结束或者输出结果的代码里。",
                "Every turn of the log is right, and the last was not printed. So the fault is in that turn, the test for the end, or the code that prints the result."
            )),
            LogEnd::Whole => prose(say!(
                lang,
                "记录里的每一手都对，所以问题在*输出结果*的代码里。",
                "Every turn of the log is right, so the fault is in the code that *prints the result*."
            )),
            LogEnd::GoesOn => vec![
                Block::Prose(say!(
                    lang,
                    "每一手都对，但牌局在*第 {until} 手*就该结束了，你的程序却还在继续。请检查结束的条件。",
                    "Every turn is right, but the game is over at *turn {until}* and your program goes on. Look at its test for the end."
                )),
                self.show_turn(*right_until),
            ],
            LogEnd::Stops if run.output.cut || run.right => {
                prose(say!(lang, "记录到第 {until} 手都对。", "The log is right up to turn {until}."))
            }
            LogEnd::Stops => vec![
                Block::Prose(say!(
                    lang,
                    "记录到*第 {until} 手*都对，后面就没有了，而牌局还没结束。如果这就是全部输出，程序是在下一手提前结束、卡住或者崩溃的。",
                    "The log is right up to *turn {until}*, and stops though the game goes on. If that is all it printed, the program ends early, hangs or crashes in the next turn."
                )),
                self.show_turn(right_until + 1),
            ],
        };
        if run.output.cut {
            blocks.push(Block::Note(say!(
                lang,
                "输出很长，只比较了前 64 KiB。",
                "The output is long: only its first 64 KiB were compared."
            )));
        }
        blocks
    }
}
