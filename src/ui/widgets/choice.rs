use yew::AttrValue;

use crate::keyed::Keyed;

/// An option of a menu or a row of tabs.
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// Its name in the page's attributes.
    pub key: AttrValue,
    pub label: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, key: impl Into<AttrValue>, label: String) -> Self {
        Self { value, key: key.into(), label }
    }
}

/// A choice for each variant of an enum.
pub fn choices<T: Keyed>(label: impl Fn(T) -> String) -> Vec<Choice<T>> {
    T::all().map(|value| Choice::new(value, value.key(), label(value))).collect()
}
