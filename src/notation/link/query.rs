//! Reads a query string key by key, and notes each value that it cannot use.

use std::ops::RangeInclusive;

use crate::game::Both;
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, say};
use crate::notation::{DealError, MAX_TEXT, excerpt};

pub(crate) struct Query {
    pairs: Vec<(String, String)>,
    pub errors: Vec<LinkError>,
}

impl Query {
    pub fn parse(text: &str) -> Self {
        // Escaping at most triples a text.
        if text.len() > 3 * MAX_TEXT {
            return Self { pairs: Vec::new(), errors: vec![LinkError::TooLong] };
        }
        let pairs = form_urlencoded::parse(text.strip_prefix('?').unwrap_or(text).as_bytes());
        // Links copied out of HTML keep their `&amp;`.
        let pairs = pairs.map(|(key, value)| (key.strip_prefix("amp;").unwrap_or(&key).to_owned(), value.into_owned()));
        Self { pairs: pairs.collect(), errors: Vec::new() }
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        let mut values = self.pairs.iter().filter(|(name, _)| name == key).map(|(_, value)| value);
        let first = values.next()?;
        if values.any(|value| value != first) {
            self.errors.push(LinkError::Conflict { key });
        }
        Some(first.clone())
    }

    fn value<T>(&mut self, key: &'static str, allowed: Allowed, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let text = self.text(key)?;
        let value = read(&text);
        if value.is_none() {
            self.errors.push(LinkError::Value { key, value: excerpt(&text), allowed });
        }
        value
    }

    pub fn choice<T: Copy>(&mut self, key: &'static str, choices: &[T], name: fn(T) -> &'static str) -> Option<T> {
        let allowed = Allowed::OneOf(choices.iter().copied().map(name).collect());
        self.value(key, allowed, |text| choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text)))
    }

    pub fn variant<T: Keyed>(&mut self, key: &'static str) -> Option<T> {
        self.choice(key, T::VARIANTS, T::key)
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.choice(key, &[false, true], |on| if on { "1" } else { "0" }).unwrap_or(false)
    }

    /// Any number of digits will do, since past the end means the end.
    pub fn count(&mut self, key: &'static str) -> Option<u32> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        self.value(key, Allowed::Count, |text| is_digits(text).then(|| text.parse().unwrap_or(u32::MAX)))
    }

    pub fn within(&mut self, key: &'static str, range: RangeInclusive<u32>) -> Option<u32> {
        self.value(key, Allowed::Within(range.clone()), |text| text.parse().ok().filter(|value| range.contains(value)))
    }
}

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
