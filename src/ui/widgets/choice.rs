use crate::ui::state::Verb;

/// An option of a menu or a row of tabs.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub key: &'static str,
    pub label: String,
    pub verb: Verb,
}

impl Choice {
    pub fn new(key: &'static str, label: impl Into<String>, verb: impl Into<Verb>) -> Self {
        Self { key, label: label.into(), verb: verb.into() }
    }
}
