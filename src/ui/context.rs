//! What every component may reach without a prop: the language, the way to send actions, and the full screen.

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

/// Whether the board has the whole screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Presenting(pub bool);

#[hook]
pub fn use_presenting() -> bool {
    use_context() == Some(Presenting(true))
}

#[hook]
pub fn use_lang() -> Lang {
    use_context().expect("App provides the language")
}

#[hook]
pub fn use_send() -> Dispatcher {
    use_context().expect("App provides the dispatcher")
}
