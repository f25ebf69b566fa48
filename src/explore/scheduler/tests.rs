use std::collections::VecDeque;

use super::*;
use crate::explore::{Job, Kernel, Sample, Size, Tally};
use crate::game::{Deck, Rules};

fn census(cards: u32) -> Task {
    Task { job: Job::Census(Size::new(cards, 5).unwrap()), rules: Rules::default() }
}

fn sends(orders: Vec<WorkerCommand>) -> Vec<(usize, Request)> {
    let send = |order| match order {
        WorkerCommand::Send { worker, request } => (worker, request),
        WorkerCommand::EndWorkers => panic!("the workers were ended"),
    };
    orders.into_iter().map(send).collect()
}

fn latest(scheduler: &Scheduler) -> &Run {
    scheduler.runs[JobKind::Census].as_ref().unwrap()
}

#[test]
fn replies_in_any_order_add_up_to_the_census() {
    let mut scheduler = Scheduler::new(3);
    scheduler.start(census(3), Duration::ZERO);
    let mut open = sends(scheduler.orders());
    assert_eq!(open.iter().map(|(worker, _)| *worker).collect::<Vec<_>>(), [0, 1, 2, 0, 1, 2]);
    // Each worker answers in order, but the first only when the others have nothing left. Nothing is merged before it does.
    while let Some(index) = open.iter().position(|&(worker, _)| worker > 0).or((!open.is_empty()).then_some(0)) {
        let (worker, request) = open.remove(index);
        assert!(worker == 0 || latest(&scheduler).merged == 0);
        scheduler.accept(worker, request.answer(Kernel::portable()), Duration::ZERO);
        open.extend(sends(scheduler.orders()));
    }
    assert_eq!((latest(&scheduler).status, latest(&scheduler).total.deals()), (Status::Done, 15_625));
}

#[test]
fn busy_workers_are_ended_before_another_task_starts() {
    let mut scheduler = Scheduler::new(1);
    scheduler.start(census(3), Duration::ZERO);
    scheduler.orders();
    scheduler.start(census(4), Duration::ZERO);
    let first = WorkerCommand::Send { worker: 0, request: Request { task: census(4), slice: 0 } };
    assert_eq!(scheduler.orders()[..2], [WorkerCommand::EndWorkers, first]);
}

fn sample(games: u32) -> Task {
    Task { job: Job::Sample(Sample { deck: Deck::ACE_TO_TEN, games, seed: 1 }), rules: Rules::default() }
}

/// Answers up to `replies` requests, in the order in which they were sent.
fn work(scheduler: &mut Scheduler, replies: usize) {
    let mut open = VecDeque::new();
    for _ in 0..replies {
        for order in scheduler.orders() {
            match order {
                WorkerCommand::EndWorkers => open.clear(),
                WorkerCommand::Send { worker, request } => open.push_back((worker, request)),
            }
        }
        let Some((worker, request)) = open.pop_front() else { return };
        scheduler.accept(worker, request.answer(Kernel::portable()), Duration::ZERO);
    }
}

#[test]
fn only_a_quick_task_starts_unasked_and_it_never_cuts_a_long_one_short() {
    let mut scheduler = Scheduler::new(1);
    scheduler.offer(census(7), Duration::ZERO);
    assert_eq!(scheduler.orders(), []);
    scheduler.offer(census(3), Duration::ZERO);
    work(&mut scheduler, usize::MAX);
    scheduler.offer(census(3), Duration::ZERO);
    assert_eq!(latest(&scheduler).status, Status::Done);
    scheduler.start(census(7), Duration::ZERO);
    scheduler.offer(census(4), Duration::ZERO);
    assert_eq!(latest(&scheduler).task, census(7));
}

#[test]
fn two_runs_share_the_workers_and_stopping_one_loses_nothing_of_the_other() {
    let mut scheduler = Scheduler::new(2);
    scheduler.start(sample(40_000), Duration::ZERO);
    scheduler.start(census(3), Duration::ZERO);
    let kinds: Vec<JobKind> = sends(scheduler.orders()).iter().map(|(_, request)| request.task.kind()).collect();
    assert_eq!(kinds, [JobKind::Census, JobKind::Sample, JobKind::Census, JobKind::Sample]);
    scheduler.stop(JobKind::Sample);
    work(&mut scheduler, usize::MAX);
    assert_eq!((latest(&scheduler).status, latest(&scheduler).total.deals()), (Status::Done, 15_625));
}

#[test]
fn a_stopped_sample_is_the_whole_of_a_smaller_one() {
    let mut scheduler = Scheduler::new(2);
    scheduler.start(sample(40_000), Duration::ZERO);
    work(&mut scheduler, 3);
    scheduler.stop(JobKind::Sample);
    let stopped = scheduler.runs[JobKind::Sample].clone().unwrap();
    assert_eq!(stopped.achieved(), sample(300));
    scheduler.start(sample(300), Duration::ZERO);
    work(&mut scheduler, usize::MAX);
    assert_eq!(scheduler.runs[JobKind::Sample].as_ref().unwrap().total, stopped.total);
}

#[test]
fn a_sample_too_small_for_a_link_is_no_result() {
    let mut scheduler = Scheduler::new(1);
    scheduler.start(sample(200), Duration::ZERO);
    work(&mut scheduler, 1);
    scheduler.stop(JobKind::Sample);
    let stopped = scheduler.runs[JobKind::Sample].as_ref().unwrap();
    assert_eq!((stopped.total.deals(), stopped.has_result(), stopped.achieved()), (50, false, sample(200)));
}

#[test]
fn the_time_left_leaves_out_the_start_up() {
    let mut scheduler = Scheduler::new(1);
    scheduler.start(census(7), Duration::ZERO);
    for (slice, seconds) in (0..).zip([10, 11, 12, 13]) {
        scheduler.orders();
        scheduler.accept(0, Reply { slice, tally: Tally::default() }, Duration::from_secs(seconds));
    }
    assert_eq!(latest(&scheduler).time_left(), Some(Duration::from_secs(256 - 4)));
}
