//! One task on its way through the workers. Times are on the caller's clock.

use std::time::Duration;

use super::{Job, Reply, Request, Sample, Tally, Task};
use crate::wire::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    /// Gives way to a later run, and goes on when that is over.
    Paused,
    Done,
    Stopped,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub task: Task,
    pub status: Status,
    /// Of the first `merged` slices, so that even a partial total does not depend on the workers.
    pub total: Tally,
    pub merged: u32,
    /// Replies that overtook an earlier slice.
    early: Vec<Reply>,
    sent: u32,
    /// The slices to do. A trial does only enough to time the rest.
    wanted: u32,
    started: Duration,
    /// From the start to the last reply.
    pub elapsed: Duration,
    /// A worker's first reply includes its start-up, so the pace is measured only after this many.
    warm_up: u32,
    warmed_after: Duration,
}

impl Run {
    /// A pace is trusted once it rests on this many slices.
    const ENOUGH_TO_TIME: u32 = 3;

    pub(super) fn new(task: Task, now: Duration) -> Self {
        Self {
            task,
            status: Status::Running,
            total: Tally::default(),
            merged: 0,
            early: Vec::new(),
            sent: 0,
            wanted: task.slices(),
            started: now,
            elapsed: Duration::ZERO,
            warm_up: 1,
            warmed_after: Duration::ZERO,
        }
    }

    pub(super) fn trial(task: Task, workers: u32, now: Duration) -> Self {
        Self { wanted: task.slices().min(4 * workers), warm_up: workers, ..Self::new(task, now) }
    }

    pub fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.status, Status::Running | Status::Paused)
    }

    /// Part of a sample is a smaller sample, and a deal that is found stays found. Part of a census is nothing.
    pub fn has_result(&self) -> bool {
        match (self.task.job, self.status) {
            (_, Status::Done) => true,
            (Job::Census(_), _) | (_, Status::Failed(_)) => false,
            (Job::Sample(_), _) => self.total.deals() >= u64::from(Sample::FEWEST_GAMES),
            (Job::Find(_), _) => !self.total.found.is_empty(),
        }
    }

    /// The task whose result this is. For a stopped sample, that has fewer games than were asked for.
    pub fn achieved(&self) -> Task {
        match (self.task.job, self.status) {
            (Job::Sample(sample), Status::Stopped) if self.has_result() => {
                Task { job: Job::Sample(Sample { games: self.total.deals() as u32, ..sample }), ..self.task }
            }
            _ => self.task,
        }
    }

    /// The slices that were under way ended with their workers, so they are sent again.
    pub(super) fn resume(&mut self, now: Duration) {
        self.status = Status::Running;
        self.early.clear();
        self.sent = self.merged;
        self.started = now - self.elapsed;
    }

    pub(super) fn next_request(&mut self) -> Option<Request> {
        let slice = self.sent;
        (slice < self.wanted).then(|| {
            self.sent += 1;
            Request { task: self.task, slice }
        })
    }

    pub(super) fn accept(&mut self, reply: Reply, now: Duration) {
        self.early.push(reply);
        self.elapsed = now - self.started;
        if self.replies() == self.warm_up {
            self.warmed_after = self.elapsed;
        }
        while self.is_running()
            && let Some(index) = self.early.iter().position(|reply| reply.slice == self.merged)
        {
            self.total.merge(&self.early.swap_remove(index).tally);
            self.merged += 1;
            if self.merged == self.wanted || self.task.is_satisfied(&self.total) {
                self.status = Status::Done;
            }
        }
    }

    fn replies(&self) -> u32 {
        self.merged + self.early.len() as u32
    }

    /// Until the whole task would be done.
    pub fn time_left(&self) -> Option<Duration> {
        let timed = self.replies().checked_sub(self.warm_up).filter(|&timed| timed >= Self::ENOUGH_TO_TIME)?;
        Some((self.elapsed - self.warmed_after) / timed * (self.task.slices() - self.replies()))
    }
}
