//! What the page and a worker say to each other. Both ends come from one build, as [`STAMP`] ensures.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Census, Job, Kernel, Tally, Task};

/// A digest of the code that the two must agree on.
pub(crate) const STAMP: &str = env!("ENGINE_STAMP");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub task: Task,
    pub slice: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub slice: u32,
    pub tally: Tally,
}

thread_local! {
    /// Slices of one census share their openings, which a worker keeps between requests.
    static CENSUS: RefCell<Option<(Task, Census)>> = const { RefCell::new(None) };
}

impl Request {
    pub fn encode(self) -> Vec<u8> {
        postcard::to_allocvec(&(STAMP, self)).expect("a request always serialises")
    }

    pub(super) fn answer(self, kernel: Kernel) -> Reply {
        let Self { task, slice } = self;
        let tally = match task.job {
            Job::Census(size) => CENSUS.with_borrow_mut(|kept| {
                kept.take_if(|(known, _)| *known != task);
                let (_, census) = kept.get_or_insert_with(|| (task, Census::new(size, task.rules, kernel)));
                census.slice(slice)
            }),
            Job::Sample(sample) => sample.slice(task.rules, slice),
            Job::Find(search) => search.slice(task.rules, slice),
        };
        Reply { slice, tally }
    }
}

impl Reply {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A worker's whole job: does one slice. None if the request is from another build.
pub(crate) fn answer(request: &[u8], kernel: Kernel) -> Option<Vec<u8>> {
    let (_, request): (&str, Request) = postcard::from_bytes(request).ok().filter(|&(stamp, _)| stamp == STAMP)?;
    postcard::to_allocvec(&request.answer(kernel)).ok()
}
