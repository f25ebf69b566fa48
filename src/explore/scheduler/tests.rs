use std::collections::VecDeque;

use super::*;
use crate::explore::{Job, Kernel, Sample, Size, Tally};
use crate::game::{Deck, Rules};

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

fn sample(games: u32) -> Task {
    Task { job: Job::Sample(Sample { deck: Deck::ACE_TO_TEN, games, seed: 1 }), rules: Rules::default() }
}

/// Answers up to `replies` requests, in the order in which they were sent.
fn work(scheduler: &mut Scheduler, replies: usize) {
    let mut open = VecDeque::new();
    for _ in 0..replies {
        for order in scheduler.orders(Duration::ZERO) {
            match order {
                Order::EndWorkers => open.clear(),
                Order::Send { worker, request } => open.push_back((worker, request)),
            }
        }
        let Some((worker, request)) = open.pop_front() else { return };
        scheduler.accept(worker, request.answer(Kernel::portable()), Duration::ZERO);
    }
}

#[test]
fn a_census_gives_way_to_a_sample_and_loses_nothing() {
    let mut scheduler = Scheduler::new(2);
    scheduler.start(census(3), Duration::ZERO);
    work(&mut scheduler, 3);
    // A second press changes nothing.
    scheduler.start(census(3), Duration::ZERO);
    scheduler.start(sample(200), Duration::ZERO);
    assert_eq!((real(&scheduler).status, real(&scheduler).merged), (Status::Paused, 3));
    work(&mut scheduler, usize::MAX);
    assert_eq!((real(&scheduler).status, real(&scheduler).total.deals()), (Status::Done, 15_625));
    assert_eq!(scheduler.runs.real[JobKind::Sample].as_ref().unwrap().total.deals(), 200);
}

#[test]
fn stopping_a_paused_run_leaves_the_other_running() {
    let mut scheduler = Scheduler::new(1);
    scheduler.start(census(3), Duration::ZERO);
    scheduler.start(sample(200), Duration::ZERO);
    scheduler.stop(JobKind::Census);
    assert_eq!((real(&scheduler).status, scheduler.is_running()), (Status::Stopped, true));
}

#[test]
fn a_stopped_sample_is_the_whole_of_a_smaller_one() {
    let mut scheduler = Scheduler::new(2);
    scheduler.start(sample(40_000), Duration::ZERO);
    work(&mut scheduler, 3);
    scheduler.stop(JobKind::Sample);
    let stopped = scheduler.runs.real[JobKind::Sample].clone().unwrap();
    assert_eq!(stopped.achieved(), sample(300));
    scheduler.start(sample(300), Duration::ZERO);
    work(&mut scheduler, usize::MAX);
    assert_eq!(scheduler.runs.real[JobKind::Sample].as_ref().unwrap().total, stopped.total);
}

#[test]
fn a_sample_too_small_for_a_link_is_no_result() {
    let mut scheduler = Scheduler::new(1);
    scheduler.start(sample(200), Duration::ZERO);
    work(&mut scheduler, 1);
    scheduler.stop(JobKind::Sample);
    let stopped = scheduler.runs.real[JobKind::Sample].as_ref().unwrap();
    assert_eq!((stopped.total.deals(), stopped.has_result(), stopped.achieved()), (50, false, sample(200)));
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
