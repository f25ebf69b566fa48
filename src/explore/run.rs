//! One task on its way through the workers. Times are on the caller's clock.

use std::time::Duration;

use super::{Job, Reply, Request, Sample, Tally, Task};
use crate::wire::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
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
    /// Slices whose workers were ended.
    lost: Vec<u32>,
    started: Duration,
    /// From the start to the last reply.
    pub elapsed: Duration,
    /// The first reply includes the workers' start-up, so the pace is measured from there.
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
            lost: Vec::new(),
            started: now,
            elapsed: Duration::ZERO,
            warmed_after: Duration::ZERO,
        }
    }

    pub fn is_running(&self) -> bool {
        self.status == Status::Running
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

    pub(super) fn has_slices_to_send(&self) -> bool {
        self.is_running() && (self.sent < self.task.slices() || !self.lost.is_empty())
    }

    pub(super) fn next_request(&mut self) -> Request {
        let slice = self.lost.pop().unwrap_or_else(|| {
            self.sent += 1;
            self.sent - 1
        });
        Request { task: self.task, slice }
    }

    pub(super) fn send_again(&mut self, slice: u32) {
        self.lost.push(slice);
    }

    pub(super) fn accept(&mut self, reply: Reply, now: Duration) {
        self.early.push(reply);
        self.elapsed = now - self.started;
        if self.replies() == 1 {
            self.warmed_after = self.elapsed;
        }
        while self.is_running()
            && let Some(index) = self.early.iter().position(|reply| reply.slice == self.merged)
        {
            self.total.merge(&self.early.swap_remove(index).tally);
            self.merged += 1;
            if self.merged == self.task.slices() || self.task.is_satisfied(&self.total) {
                self.status = Status::Done;
            }
        }
    }

    fn replies(&self) -> u32 {
        self.merged + self.early.len() as u32
    }

    /// Until the whole task would be done.
    pub fn time_left(&self) -> Option<Duration> {
        let timed = self.replies().checked_sub(1).filter(|&timed| timed >= Self::ENOUGH_TO_TIME)?;
        Some((self.elapsed - self.warmed_after) / timed * (self.task.slices() - self.replies()))
    }
}
