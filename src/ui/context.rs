//! What every component may reach without a prop: the language, and the way to send actions.

use yew::prelude::*;

use super::state::Action;
use crate::language::Lang;

#[derive(Clone, PartialEq)]
pub struct Dispatcher(pub Callback<Action>);

impl Dispatcher {
    pub fn emit(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A click handler that sends this action.
    pub fn click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.0.reform(move |_| action.clone())
    }

    /// A handler that makes an action of what it is given.
    pub fn with<T: 'static, V: Into<Action>>(&self, action: impl Fn(T) -> V + 'static) -> Callback<T> {
        self.0.reform(move |value| action(value).into())
    }
}

#[hook]
pub fn use_lang() -> Lang {
    use_context().expect("App provides the language")
}

#[hook]
pub fn use_send() -> Dispatcher {
    use_context().expect("App provides the dispatcher")
}
