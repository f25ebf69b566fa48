//! What the page may ask the tutor's worker, whose code is no part of the first download.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::exercise::{Kit, KitOrder};
use crate::grading::{Advice, Question, Tutor};
use crate::lesson::{Submission, Verdict};
use crate::wire::Failure;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Advise(Rc<Question>),
    Kit(Rc<KitOrder>),
    Run(Rc<Submission>),
}

/// Untagged, since the asker knows which it is.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Advice(Box<Advice>),
    Kit(Kit),
    Verdict(Verdict),
}

/// Ties each kind of request to its kind of reply.
pub(crate) trait Ask: PartialEq + 'static {
    type Answer: DeserializeOwned;

    fn request(self: Rc<Self>) -> Request;
}

/// A question, and the worker's answer to it.
pub(crate) struct Answered<Q: Ask> {
    pub question: Rc<Q>,
    pub answer: Result<Rc<Q::Answer>, Failure>,
}

impl<Q: Ask> Clone for Answered<Q> {
    fn clone(&self) -> Self {
        Self { question: Rc::clone(&self.question), answer: self.answer.clone() }
    }
}

/// A question has one answer, so it is enough to know whether that came.
impl<Q: Ask> PartialEq for Answered<Q> {
    fn eq(&self, other: &Self) -> bool {
        self.question == other.question && self.answer.as_ref().err() == other.answer.as_ref().err()
    }
}

impl<Q: Ask> Eq for Answered<Q> {}

impl Ask for Question {
    type Answer = Advice;

    fn request(self: Rc<Self>) -> Request {
        Request::Advise(self)
    }
}

impl Ask for KitOrder {
    type Answer = Kit;

    fn request(self: Rc<Self>) -> Request {
        Request::Kit(self)
    }
}

impl Ask for Submission {
    type Answer = Verdict;

    fn request(self: Rc<Self>) -> Request {
        Request::Run(self)
    }
}

impl Request {
    pub fn answer(self, tutor: &mut Tutor) -> Reply {
        match self {
            Self::Advise(question) => Reply::Advice(tutor.advise(&question).into()),
            Self::Kit(order) => Reply::Kit(Kit::new(*order)),
            Self::Run(submission) => Reply::Verdict(submission.judge()),
        }
    }
}
