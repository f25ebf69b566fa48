//! Decides which slice each worker does next. It owns no worker and no clock, so it is tested natively.

use std::rc::Rc;
use std::time::Duration;

use enum_map::EnumMap;

use super::{Failure, JobKind, Reply, Request, Run, Status, Task};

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
            self.stop();
        }
        self.offered = tasks;
    }

    pub fn start(&mut self, task: Task, now: Duration) {
        self.stop();
        self.runs.real[task.kind()] = Some(Rc::new(Run::new(task, now)));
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
    pub fn orders(&mut self, now: Duration) -> Vec<Order> {
        let mut orders = Vec::new();
        if std::mem::take(&mut self.workers_spoilt) {
            orders.push(Order::EndWorkers);
        }
        if !self.is_running() {
            self.start_trial(now);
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
mod tests {
    use super::*;
    use crate::explore::{Job, Kernel, Size, Tally};
    use crate::game::Rules;

    fn census(cards: u32) -> Task {
        Task { job: Job::Census(Size::new(cards, 5).unwrap()), rules: Rules::default() }
    }

    fn sends(orders: Vec<Order>) -> Vec<(usize, Request)> {
        let send = |order| match order {
            Order::Send { worker, request } => (worker, request),
            Order::EndWorkers => panic!("the workers were ended"),
        };
        orders.into_iter().map(send).collect()
    }

    fn real(scheduler: &Scheduler) -> &Run {
        scheduler.runs.real[JobKind::Census].as_ref().unwrap()
    }

    #[test]
    fn replies_in_any_order_add_up_to_the_census() {
        let mut scheduler = Scheduler::new(3);
        scheduler.start(census(3), Duration::ZERO);
        let mut open = sends(scheduler.orders(Duration::ZERO));
        assert_eq!(open.iter().map(|(worker, _)| *worker).collect::<Vec<_>>(), [0, 1, 2, 0, 1, 2]);
        while let Some((worker, request)) = open.pop() {
            // Slice 0 is answered last, and nothing is merged before it.
            assert_eq!(real(&scheduler).merged, 0);
            scheduler.accept(worker, request.answer(Kernel::portable()), Duration::ZERO);
            open.extend(sends(scheduler.orders(Duration::ZERO)));
        }
        assert_eq!((real(&scheduler).status, real(&scheduler).total.deals()), (Status::Done, 15_625));
    }

    #[test]
    fn busy_workers_are_ended_before_another_task_starts() {
        let mut scheduler = Scheduler::new(1);
        scheduler.start(census(3), Duration::ZERO);
        scheduler.orders(Duration::ZERO);
        scheduler.start(census(4), Duration::ZERO);
        let first = Order::Send { worker: 0, request: Request { task: census(4), slice: 0 } };
        assert_eq!(scheduler.orders(Duration::ZERO)[..2], [Order::EndWorkers, first]);
    }

    #[test]
    fn a_long_task_is_timed_once_without_its_warm_up() {
        let mut scheduler = Scheduler::new(1);
        scheduler.offer(vec![census(3), census(7)]);
        let mut open = sends(scheduler.orders(Duration::ZERO));
        for seconds in [10, 11, 12, 13] {
            let (worker, Request { slice, .. }) = open.remove(0);
            scheduler.accept(worker, Reply { slice, tally: Tally::default() }, Duration::from_secs(seconds));
            open.extend(sends(scheduler.orders(Duration::ZERO)));
        }
        assert_eq!(open, []);
        let trial = scheduler.runs.trials[JobKind::Census].as_ref().unwrap();
        assert_eq!(trial.time_left(), Some(Duration::from_secs(256 - 4)));
    }

    #[test]
    fn a_failed_trial_is_not_tried_for_ever() {
        let mut scheduler = Scheduler::new(1);
        scheduler.offer(vec![census(7)]);
        scheduler.orders(Duration::ZERO);
        scheduler.fail(Failure::Start);
        assert_eq!(scheduler.orders(Duration::ZERO), [Order::EndWorkers]);
    }
}
