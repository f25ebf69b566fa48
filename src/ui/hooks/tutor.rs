//! Puts Check's questions to the tutor's worker.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::pool::{Message, Pool, Script};
use crate::grading::{Question, Request};
use crate::ui::context::Dispatcher;
use crate::ui::state::{Action, RequestId, TutorReply};
use crate::wire::{self, Failure};

#[derive(Default)]
struct Connection {
    pool: Option<Pool>,
    /// The question that the worker has, and the one that waits for it.
    open: Option<Rc<Question>>,
    waiting: Option<Rc<Question>>,
}

/// The worker starts with the first question. After a failure, a new `round` asks again.
#[hook]
pub fn use_tutor(question: Option<Question>, round: RequestId, send: &Dispatcher) {
    let connection = use_mut_ref(Connection::default);
    let onadvice = send.with(Action::Advised);
    use_effect_with((question.map(Rc::new), round), move |(question, _)| {
        connection.borrow_mut().waiting = question.clone();
        ask(&connection, &onadvice);
    });
}

fn ask(shared: &Rc<RefCell<Connection>>, onadvice: &Callback<TutorReply>) {
    let mut connection = shared.borrow_mut();
    let is_free = connection.open.is_none();
    let Some(question) = connection.waiting.take_if(|_| is_free) else { return };
    if connection.pool.is_none() {
        let shared = Rc::clone(shared);
        let onadvice = onadvice.clone();
        connection.pool =
            Pool::start(Script::Tutor, 1, &Callback::from(move |message| on_reply(message, &shared, &onadvice)));
    }
    match &connection.pool {
        Some(pool) => {
            pool.send(0, &wire::request(&Request::Advise(Rc::clone(&question))));
            connection.open = Some(question);
        }
        None => onadvice.emit(TutorReply { question, advice: Err(Failure::Start) }),
    }
}

fn on_reply((_, bytes): Message, shared: &Rc<RefCell<Connection>>, onadvice: &Callback<TutorReply>) {
    let advice = bytes.and_then(|bytes| wire::reply(&bytes).map(Rc::new).ok_or(Failure::Crash));
    let mut connection = shared.borrow_mut();
    connection.pool.take_if(|_| advice.is_err());
    if let Some(question) = connection.open.take() {
        onadvice.emit(TutorReply { question, advice });
    }
    drop(connection);
    ask(shared, onadvice);
}
