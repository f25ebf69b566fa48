//! Decides which slice each worker does next. It owns no worker and no clock, so it is tested natively.

use std::rc::Rc;
use std::time::Duration;

use enum_map::EnumMap;

use super::{JobKind, Reply, Request, Run, Status, Task};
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

/// The latest run of each kind. At most one of them all is running.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Runs {
    pub real: EnumMap<JobKind, Option<Rc<Run>>>,
    /// A few slices of a long task, timed before the user commits to it.
    pub trials: EnumMap<JobKind, Option<Rc<Run>>>,
}

pub(crate) struct Scheduler {
    pub runs: Runs,
    /// The tasks that the user could start now.
    offered: Vec<Task>,
    /// For each worker, the requests that it has not answered.
    open: Vec<u32>,
    workers_spoilt: bool,
}

impl Scheduler {
    pub fn new(workers: usize) -> Self {
        Self { runs: Runs::default(), offered: Vec::new(), open: vec![0; workers], workers_spoilt: false }
    }

    /// Those of `tasks` that may be long are timed whenever nothing else is running.
    pub fn offer(&mut self, tasks: Vec<Task>) {
        if self.runs.trials.values().flatten().any(|trial| trial.is_running() && !tasks.contains(&trial.task)) {
            self.halt(Status::Stopped);
        }
        self.offered = tasks;
    }

    /// A run of another kind is paused. A task that is already under way goes on.
    pub fn start(&mut self, task: Task, now: Duration) {
        let own = self.runs.real[task.kind()].as_ref();
        if own.is_some_and(|run| run.is_running() && run.task == task) {
            return;
        }
        let interrupts_user = self.runs.real.values().flatten().any(|run| run.is_running());
        self.halt(if interrupts_user { Status::Paused } else { Status::Stopped });
        match &mut self.runs.real[task.kind()] {
            Some(run) if run.status == Status::Paused && run.task == task => Rc::make_mut(run).resume(now),
            other => *other = Some(Rc::new(Run::new(task, now))),
        }
    }

    pub fn stop(&mut self, kind: JobKind) {
        match &mut self.runs.real[kind] {
            Some(run) if run.is_running() => self.halt(Status::Stopped),
            Some(run) if run.status == Status::Paused => Rc::make_mut(run).status = Status::Stopped,
            _ => {}
        }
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
    pub fn orders(&mut self, now: Duration) -> Vec<Order> {
        let mut orders = Vec::new();
        if std::mem::take(&mut self.workers_spoilt) {
            orders.push(Order::EndWorkers);
        }
        if !self.is_running() {
            match self.runs.real.values_mut().flatten().find(|run| run.status == Status::Paused) {
                Some(paused) => Rc::make_mut(paused).resume(now),
                None => self.start_trial(now),
            }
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

    pub fn is_running(&self) -> bool {
        self.runs.real.values().chain(self.runs.trials.values()).flatten().any(|run| run.is_running())
    }

    fn running(&mut self) -> Option<&mut Run> {
        let all = self.runs.real.values_mut().chain(self.runs.trials.values_mut());
        all.flatten().find(|run| run.is_running()).map(Rc::make_mut)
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

    fn start_trial(&mut self, now: Duration) {
        let is_timed = |task: Task| {
            self.runs.trials[task.kind()]
                .as_ref()
                .is_some_and(|trial| trial.task == task && trial.status != Status::Stopped)
        };
        if let Some(&task) = self.offered.iter().find(|&&task| task.may_be_long() && !is_timed(task)) {
            self.runs.trials[task.kind()] = Some(Rc::new(Run::trial(task, self.open.len() as u32, now)));
        }
    }
}

#[cfg(test)]
mod tests;
