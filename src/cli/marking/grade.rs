use strum::{IntoStaticStr, VariantArray};

use crate::language::{Lang, say};

/// How a program did, on one deal or on all.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Grade {
    Right,
    Wrong,
    Crashed,
    Hung,
    Unreadable,
    IgnoresInput,
    NotBuilt,
}

impl Grade {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Right => say!(lang, "正确", "right"),
            Self::Wrong => say!(lang, "结果不对", "wrong"),
            Self::Crashed => say!(lang, "崩溃", "crashed"),
            Self::Hung => say!(lang, "没有结束", "hung"),
            Self::Unreadable => say!(lang, "读不懂输出", "unreadable"),
            Self::IgnoresInput => say!(lang, "没有读入牌局", "ignores input"),
            Self::NotBuilt => say!(lang, "无法运行", "not built"),
        }
    }
}
