//! Decides which slice each worker does next. It owns no worker and no clock, so it is tested natively.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use enum_map::EnumMap;

use super::{JobKind, Reply, Request, Run, Status, Task};
use crate::keyed::Keyed;
use crate::wire::Failure;

/// Requests that a worker holds at once, so that it never waits for the page.
const QUEUE: usize = 2;

/// What the owner of the workers must do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum WorkerCommand {
    /// A worker cannot be interrupted, so when its work is no longer wanted they are all ended.
    EndWorkers,
    Send {
        worker: usize,
        request: Request,
    },
}

/// The latest run of each kind of job.
pub(crate) type Runs = EnumMap<JobKind, Option<Rc<Run>>>;

/// Shares one pool of workers among the kinds of job, and runs one task of each kind at a time.
pub(crate) struct Scheduler {
    pub runs: Runs,
    /// For each worker, the requests that it has not answered, the oldest first.
    open: Vec<VecDeque<Request>>,
    workers_spoilt: bool,
}

impl Scheduler {
    pub fn new(workers: usize) -> Self {
        Self { runs: Runs::default(), open: vec![VecDeque::new(); workers], workers_spoilt: false }
    }

    /// How many runs are under way.
    pub fn busy(&self) -> usize {
        self.runs.values().flatten().filter(|run| run.is_running()).count()
    }

    /// Starts a task unasked, if it is quick and new, and would not cut a long run short.
    pub fn offer(&mut self, task: Task, now: Duration) {
        let may_replace = |run: &Rc<Run>| run.task != task && (!run.is_running() || run.task.is_quick());
        if task.is_quick() && self.runs[task.kind()].as_ref().is_none_or(may_replace) {
            self.start(task, now);
        }
    }

    /// A task that is already under way goes on.
    pub fn start(&mut self, task: Task, now: Duration) {
        if self.running(task.kind()).is_none_or(|run| run.task != task) {
            self.stop(task.kind());
            self.runs[task.kind()] = Some(Rc::new(Run::new(task, now)));
        }
    }

    pub fn stop(&mut self, kind: JobKind) {
        self.halt(kind, Status::Stopped);
    }

    pub fn fail(&mut self, failure: Failure) {
        JobKind::all().for_each(|kind| self.halt(kind, Status::Failed(failure)));
        self.workers_spoilt = true;
    }

    pub fn accept(&mut self, worker: usize, reply: Reply, now: Duration) {
        let Some(kind) = self.open[worker].pop_front().map(|request| request.task.kind()) else { return };
        let Some(run) = self.running(kind) else { return };
        run.accept(reply, now);
        if !run.is_running() {
            self.abandon_requests(kind);
        }
    }

    /// To be carried out after each of the calls above.
    pub fn orders(&mut self) -> Vec<WorkerCommand> {
        let mut orders = Vec::new();
        if std::mem::take(&mut self.workers_spoilt) {
            orders.push(WorkerCommand::EndWorkers);
        }
        // A round at a time, so that a short task is spread over all the workers.
        for depth in 0..QUEUE {
            for worker in 0..self.open.len() {
                if self.open[worker].len() == depth
                    && let Some(request) = self.next_request()
                {
                    self.open[worker].push_back(request);
                    orders.push(WorkerCommand::Send { worker, request });
                }
            }
        }
        orders
    }

    /// Of the run that has the fewest requests with the workers, so that a long one does not hold up the others.
    fn next_request(&mut self) -> Option<Request> {
        let wanting =
            JobKind::all().filter(|&kind| self.runs[kind].as_ref().is_some_and(|run| run.has_slices_to_send()));
        let kind = wanting.min_by_key(|&kind| self.open_requests(kind))?;
        self.running(kind).map(Run::next_request)
    }

    fn open_requests(&self, kind: JobKind) -> usize {
        self.open.iter().flatten().filter(|request| request.task.kind() == kind).count()
    }

    fn running(&mut self, kind: JobKind) -> Option<&mut Run> {
        self.runs[kind].as_mut().filter(|run| run.is_running()).map(Rc::make_mut)
    }

    fn halt(&mut self, kind: JobKind, status: Status) {
        if let Some(run) = self.running(kind) {
            run.status = status;
        }
        self.abandon_requests(kind);
    }

    /// The workers end with the other runs' requests unanswered too, so those are sent again.
    fn abandon_requests(&mut self, kind: JobKind) {
        if self.open_requests(kind) == 0 {
            return;
        }
        self.workers_spoilt = true;
        let lost: Vec<Request> = self.open.iter_mut().flat_map(std::mem::take).collect();
        for request in lost {
            if let Some(run) = self.running(request.task.kind()) {
                run.send_again(request.slice);
            }
        }
    }
}

#[cfg(test)]
mod tests;
