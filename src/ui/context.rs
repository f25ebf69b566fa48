//! What every component may reach without a prop: the language, and the way to send verbs.

use yew::prelude::*;

use super::state::Verb;
use crate::language::Lang;

#[derive(Clone, PartialEq)]
pub struct Dispatcher(pub Callback<Verb>);

impl Dispatcher {
    pub fn emit(&self, verb: impl Into<Verb>) {
        self.0.emit(verb.into());
    }

    /// A click handler that sends this verb.
    pub fn click(&self, verb: impl Into<Verb>) -> Callback<MouseEvent> {
        let verb = verb.into();
        self.0.reform(move |_| verb.clone())
    }

    /// A handler that makes a verb of what it is given.
    pub fn with<T: 'static, V: Into<Verb>>(&self, verb: impl Fn(T) -> V + 'static) -> Callback<T> {
        self.0.reform(move |value| verb(value).into())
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
