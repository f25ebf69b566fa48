use crate::ui::state::Action;

/// An option of a menu or a row of tabs.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub key: &'static str,
    pub label: String,
    pub action: Action,
}

impl Choice {
    pub fn new(key: &'static str, label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { key, label: label.into(), action: action.into() }
    }
}
