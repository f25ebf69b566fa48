//! What the page and Explore's workers say to each other.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Census, Job, Kernel, Tally, Task};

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
    pub fn answer(self, kernel: Kernel) -> Reply {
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
