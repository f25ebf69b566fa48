//! What can be wrong with a link.

use std::ops::RangeInclusive;

use crate::game::Both;
use crate::language::{Grouped, Lang, say};
use crate::notation::DealError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    TooLong,
    /// Carries the hands as they were written, for the form.
    Deal(DealError, Both<String>),
    Value {
        key: &'static str,
        value: String,
        allowed: Allowed,
    },
    Conflict {
        key: &'static str,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    OneOf(Vec<&'static str>),
    Within(RangeInclusive<u32>),
    Count,
}

impl LinkError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => DealError::TooLong.message(lang),
            Self::Deal(error, _) => error.message(lang),
            Self::Conflict { key } => {
                say!(
                    lang,
                    "{key} 有两个不同的值，这里用的是第一个。",
                    "{key} has two different values; the first is used."
                )
            }
            Self::Value { key, value, allowed } => {
                let allowed = match allowed {
                    Allowed::OneOf(names) => names.join(" / "),
                    Allowed::Within(range) => format!("{}–{}", Grouped(range.start()), Grouped(range.end())),
                    Allowed::Count => "0, 1, 2…".into(),
                };
                say!(
                    lang,
                    "{key} 不能是“{value}”（可以是 {allowed}），已忽略。",
                    "{key} cannot be “{value}” (it takes {allowed}), so it is ignored."
                )
            }
        }
    }
}
