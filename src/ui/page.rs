use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::browser;
use super::state::{State, Study, Verb};

/// What every component is given: the state to read, and a way to send verbs.
#[derive(Clone, Properties)]
pub struct Page {
    pub state: Rc<State>,
    pub send: Callback<Verb>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Page {
    pub fn click(&self, verb: Verb) -> Callback<MouseEvent> {
        self.send.reform(move |_| verb.clone())
    }

    pub fn study(&self, study: Study) -> Callback<MouseEvent> {
        self.click(Verb::Study(study))
    }

    /// For a field: makes a verb of its text.
    pub fn typing(&self, verb: fn(String) -> Verb) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| verb(browser::value(&event)))
    }

    pub fn button(&self, class: &'static str, label: &str, verb: Verb) -> Html {
        super::markup::button(class, label, self.click(verb))
    }
}
