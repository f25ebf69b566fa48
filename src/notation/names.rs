//! What the game's things are called, for people.

use crate::game::{OutcomeKind, Pile, Preset, Rules, Side};
use crate::language::{Lang, say};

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
        self.preset().map_or_else(|| say!(lang, "自定义规则", "Custom rules"), |preset| preset.name(lang))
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
