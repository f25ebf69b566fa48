//! Puts questions to the tutor's worker, one at a time.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use yew::prelude::*;

use super::pool::{Message, Pool, Script};
use crate::tutor::{Answered, Ask};
use crate::ui::state::RequestId;
use crate::wire::{self, Failure};

struct Connection<Q: Ask> {
    pool: Option<Pool>,
    /// The question that the worker has, and the one that waits for it.
    open: Option<Rc<Q>>,
    waiting: Option<Rc<Q>>,
    onanswer: Callback<Answered<Q>>,
}

type Shared<Q> = Rc<RefCell<Connection<Q>>>;

/// The worker starts with the first question, or as soon as one `is_expected`. After a failure, a new `round` asks again.
#[hook]
pub fn use_tutor<Q>(question: Option<Q>, round: RequestId, is_expected: bool, onanswer: Callback<Answered<Q>>)
where
    Q: Ask,
{
    let shared = use_mut_ref(|| Connection { pool: None, open: None, waiting: None, onanswer });
    use_effect_with((question.map(Rc::new), round, is_expected), move |(question, _, is_expected)| {
        shared.borrow_mut().waiting = question.clone();
        if *is_expected {
            connect(&shared);
        }
        ask(&shared);
    });
}

fn connect<Q: Ask>(shared: &Shared<Q>) {
    let mut connection = shared.borrow_mut();
    if connection.pool.is_none() {
        // Weak, so that the worker ends with the component.
        let weak = Rc::downgrade(shared);
        connection.pool = Pool::start(Script::Tutor, 1, &Callback::from(move |message| on_reply(message, &weak)));
    }
}

fn ask<Q: Ask>(shared: &Shared<Q>) {
    let is_free = shared.borrow().open.is_none();
    let Some(question) = shared.borrow_mut().waiting.take_if(|_| is_free) else { return };
    connect(shared);
    let mut connection = shared.borrow_mut();
    match &connection.pool {
        Some(pool) => {
            pool.send(0, &wire::request(&Rc::clone(&question).request()));
            connection.open = Some(question);
        }
        None => connection.onanswer.emit(Answered { question, answer: Err(Failure::Start) }),
    }
}

fn on_reply<Q: Ask>((_, bytes): Message, weak: &Weak<RefCell<Connection<Q>>>) {
    let Some(shared) = weak.upgrade() else { return };
    let answer = bytes.and_then(|bytes| wire::reply(&bytes).map(Rc::new).ok_or(Failure::Crash));
    let mut connection = shared.borrow_mut();
    connection.pool.take_if(|_| answer.is_err());
    let question = connection.open.take();
    let onanswer = connection.onanswer.clone();
    drop(connection);
    if let Some(question) = question {
        onanswer.emit(Answered { question, answer });
    }
    ask(&shared);
}
