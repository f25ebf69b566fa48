//! One job on its way through the workers.

use super::crew::Failure;
use crate::explore::{Job, Tally};
use crate::game::Rules;
use crate::ui::browser;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Running,
    Done,
    Stopped,
    Failed(Failure),
}

pub struct Run {
    pub job: Job,
    pub rules: Rules,
    pub status: Status,
    /// Of the first `merged` slices, so that even a partial total does not depend on the workers.
    pub total: Tally,
    pub merged: u32,
    /// Replies that overtook an earlier slice.
    early: Vec<(u32, Tally)>,
    sent: u32,
    wanted: u32,
    started: f64,
    /// Milliseconds from the start to the last reply.
    pub elapsed: f64,
    /// A worker's first slice includes its start-up, so the pace is measured from this slice and time on.
    warm: (u32, f64),
}

impl Run {
    /// A trial by some number of workers does only enough slices to time the rest.
    pub fn new(job: Job, rules: Rules, trial_by: Option<u32>) -> Self {
        let wanted = trial_by.map_or(u32::MAX, |workers| 4 * workers).min(job.slices(rules));
        let (status, total, started) = (Status::Running, Tally::default(), browser::now());
        Self {
            job,
            rules,
            status,
            total,
            merged: 0,
            early: Vec::new(),
            sent: 0,
            wanted,
            started,
            elapsed: 0.0,
            warm: (trial_by.unwrap_or(1), 0.0),
        }
    }

    pub fn next_request(&mut self) -> Option<Vec<u64>> {
        let slice = Some(self.sent).filter(|&slice| slice < self.wanted)?;
        self.sent += 1;
        Some(self.job.request(self.rules, slice))
    }

    /// Returns whether that finished the run.
    pub fn accept(&mut self, slice: u32, tally: Tally) -> bool {
        self.early.push((slice, tally));
        self.elapsed = browser::now() - self.started;
        if self.replies() == self.warm.0 {
            self.warm.1 = self.elapsed;
        }
        while let Some(index) = self.early.iter().position(|reply| reply.0 == self.merged) {
            self.total.merge(&self.early.swap_remove(index).1);
            self.merged += 1;
            if self.merged == self.wanted || self.job.is_satisfied(&self.total) {
                self.status = Status::Done;
                return true;
            }
        }
        false
    }

    fn replies(&self) -> u32 {
        self.merged + self.early.len() as u32
    }

    pub fn seconds_left(&self) -> Option<u32> {
        let timed = self.replies().checked_sub(self.warm.0).filter(|&timed| timed >= 3)?;
        let left = f64::from(self.job.slices(self.rules) - self.replies());
        Some(((self.elapsed - self.warm.1) / f64::from(timed) * left / 1000.0 + 0.5) as u32)
    }
}
