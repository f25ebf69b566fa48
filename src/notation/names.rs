//! What the game's things are called, for people.

use super::{Answer, ClaimedOutcome};
use crate::game::{Ending, Outcome, OutcomeKind, Pile, Preset, Rules, Side};
use crate::language::{Grouped, Lang, say};

pub(crate) trait Named {
    fn name(self, lang: Lang) -> String;
}

impl Named for OutcomeKind {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::AWins => say!(lang, "A 获胜", "A wins"),
            Self::BWins => say!(lang, "B 获胜", "B wins"),
            Self::Draw => say!(lang, "平局", "A draw"),
            Self::Endless => say!(lang, "永不结束", "Never ends"),
            Self::Undecided => say!(lang, "未分胜负", "Undecided"),
        }
    }
}

impl Named for ClaimedOutcome {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Wins(player) => Outcome::Won(player).kind().name(lang),
            Self::NoWinner => say!(lang, "没有赢家", "Nobody wins"),
            Self::NeverEnds => OutcomeKind::Endless.name(lang),
        }
    }
}

impl Named for Answer {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Classic => say!(lang, "课本的中文输出", "The textbook’s, in Chinese"),
            Self::Plain => say!(lang, "只有字母和数字", "Letters and numbers alone"),
            Self::Lanqiao => Preset::Lanqiao.name(lang),
            Self::Huawei => Preset::Huawei.name(lang),
        }
    }
}

impl Named for Pile {
    fn name(self, lang: Lang) -> String {
        self.owner().map_or_else(|| say!(lang, "桌面", "Table"), |player| player.to_string())
    }
}

impl Named for Preset {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Classic => say!(lang, "经典规则", "Classic"),
            Self::Pairs => say!(lang, "只收一对", "Pairs only"),
            Self::FirstPrinting => say!(lang, "《啊哈!算法》初印本", "Aha! Algorithms, first printing"),
            Self::Lanqiao => say!(lang, "蓝桥杯：拉马车", "Lanqiao Cup (拉马车)"),
            Self::Huawei => say!(lang, "华为OD", "Huawei OD"),
        }
    }
}

impl Named for Rules {
    fn name(self, lang: Lang) -> String {
        match (self.preset(), self.contest) {
            (Some(preset), _) => preset.name(lang),
            (None, Some(_)) => say!(lang, "{}（规则有改动）", "{}, with changed rules", self.base().name(lang)),
            (None, None) => say!(lang, "自定义规则", "Custom rules"),
        }
    }
}

/// What follows a turn: the outcome, or the next mover.
impl Named for &Side {
    fn name(self, lang: Lang) -> String {
        match self.outcome {
            Some(outcome) => outcome.kind().name(lang),
            None => say!(lang, "轮到 {}", "{} moves next", self.position.mover),
        }
    }
}

/// How long a game took, or why it has no winner.
pub(crate) fn ending_in_words(ending: &Ending, lang: Lang) -> String {
    let turns = lang.turns(ending.turns);
    match ending.outcome {
        Outcome::Won(_) | Outcome::Draw => say!(lang, "共 {turns}。", "After {turns}."),
        Outcome::Endless { start, length } => say!(
            lang,
            "第 {0} 手和第 {1} 手之后的局面完全相同，此后每 {2}重复一次。不检查循环的程序会卡死，或者数组越界。",
            "The position after turn {0} is the one after turn {1}, so those {2} repeat for ever. A program that does not check for this hangs, or writes past its arrays.",
            Grouped(ending.turns),
            Grouped(start),
            lang.turns(length)
        ),
        Outcome::Undecided => {
            say!(
                lang,
                "到上限 {turns}时，牌局既没有结束，也没有重复。",
                "At the limit of {turns} it has neither ended nor repeated."
            )
        }
    }
}
