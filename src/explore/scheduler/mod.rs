//! Decides which slice each worker does next. It owns no worker and no clock, so it is tested natively.

use std::rc::Rc;
use std::time::Duration;

use super::{Reply, Request, Run, Status, Task};
use crate::wire::Failure;

/// Requests that a worker holds at once, so that it never waits for the page.
const QUEUE: u32 = 2;

/// What the owner of the workers must do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// A worker cannot be interrupted, so when its work is no longer wanted they are all ended.
    EndWorkers,
    Send {
        worker: usize,
        request: Request,
    },
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Runs {
    pub latest: Option<Rc<Run>>,
    /// The last one before it that had a result.
    earlier: Option<Rc<Run>>,
}

impl Runs {
    pub fn running(&self) -> Option<&Rc<Run>> {
        self.latest.as_ref().filter(|run| run.is_running())
    }

    /// The newest run that has something to show.
    pub fn result(&self) -> Option<&Rc<Run>> {
        self.latest.as_ref().filter(|run| run.has_result()).or(self.earlier.as_ref())
    }
}

/// Runs one task at a time.
pub(crate) struct Scheduler {
    pub runs: Runs,
    /// For each worker, the requests that it has not answered.
    open: Vec<u32>,
    workers_spoilt: bool,
}

impl Scheduler {
    pub fn new(workers: usize) -> Self {
        Self { runs: Runs::default(), open: vec![0; workers], workers_spoilt: false }
    }

    /// Starts a task unasked, if it is quick and new, and would not cut a long run short.
    pub fn offer(&mut self, task: Task, now: Duration) {
        let is_new = self.runs.latest.as_ref().is_none_or(|run| run.task != task);
        if task.is_quick() && is_new && self.runs.running().is_none_or(|run| run.task.is_quick()) {
            self.start(task, now);
        }
    }

    /// A task that is already under way goes on.
    pub fn start(&mut self, task: Task, now: Duration) {
        if self.runs.running().is_none_or(|run| run.task != task) {
            self.stop();
            self.runs = Runs { earlier: self.runs.result().cloned(), latest: Some(Rc::new(Run::new(task, now))) };
        }
    }

    pub fn stop(&mut self) {
        self.halt(Status::Stopped);
    }

    pub fn fail(&mut self, failure: Failure) {
        self.halt(Status::Failed(failure));
        self.workers_spoilt = true;
    }

    pub fn accept(&mut self, worker: usize, reply: Reply, now: Duration) {
        self.open[worker] -= 1;
        let Some(run) = self.running() else { return };
        run.accept(reply, now);
        if !run.is_running() {
            self.abandon_open_requests();
        }
    }

    /// To be carried out after each of the calls above.
    pub fn orders(&mut self) -> Vec<Order> {
        let mut orders = Vec::new();
        if std::mem::take(&mut self.workers_spoilt) {
            orders.push(Order::EndWorkers);
        }
        // A round at a time, so that a short task is spread over all the workers.
        for depth in 0..QUEUE {
            for worker in 0..self.open.len() {
                if self.open[worker] == depth
                    && let Some(request) = self.running().and_then(Run::next_request)
                {
                    self.open[worker] += 1;
                    orders.push(Order::Send { worker, request });
                }
            }
        }
        orders
    }

    fn running(&mut self) -> Option<&mut Run> {
        self.runs.latest.as_mut().filter(|run| run.is_running()).map(Rc::make_mut)
    }

    fn halt(&mut self, status: Status) {
        if let Some(run) = self.running() {
            run.status = status;
        }
        self.abandon_open_requests();
    }

    fn abandon_open_requests(&mut self) {
        self.workers_spoilt |= self.open.iter().any(|&open| open > 0);
        self.open.fill(0);
    }
}

#[cfg(test)]
mod tests;
