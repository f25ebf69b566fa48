//! Connects Explore's scheduler to real workers and a real clock.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::pool::{Message, Pool, Script};
use crate::explore::{JobKind, Runs, Scheduler, Task, WorkerCommand};
use crate::ui::browser;
use crate::wire::{self, Failure};

/// Between redraws while results stream in.
const REDRAW: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq)]
pub struct Workers {
    pub runs: Runs,
    pub start: Callback<Task>,
    pub stop: Callback<JobKind>,
}

struct Driver {
    scheduler: Scheduler,
    pool: Option<Pool>,
    onmessage: Callback<Message>,
    redraw: UseForceUpdateHandle,
    drawn_at: Duration,
}

/// `offered` is the tasks that the fields on screen describe, while Explore is open.
#[hook]
pub fn use_workers(offered: Option<Vec<Task>>) -> Workers {
    let redraw = use_force_update();
    let driver = Rc::clone(&*use_memo((), |()| Driver::new(redraw)));
    let runs = driver.borrow().scheduler.runs.clone();
    // An offer that had to wait for a long run is made again when that ends.
    let running = driver.borrow().scheduler.busy();
    use_effect_with((offered, running), {
        let driver = Rc::clone(&driver);
        move |(offered, _)| driver.borrow_mut().offer(offered.as_deref())
    });
    let start = use_callback((), {
        let driver = Rc::clone(&driver);
        move |task, ()| driver.borrow_mut().act(|scheduler| scheduler.start(task, browser::now()))
    });
    let stop = use_callback((), move |kind, ()| driver.borrow_mut().act(|scheduler| scheduler.stop(kind)));
    Workers { runs, start, stop }
}

impl Driver {
    fn new(redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|weak: &std::rc::Weak<RefCell<Self>>| {
            let weak = weak.clone();
            let onmessage = Callback::from(move |message| {
                if let Some(driver) = weak.upgrade() {
                    driver.borrow_mut().on_reply(message);
                }
            });
            let scheduler = Scheduler::new(Pool::cores());
            RefCell::new(Self { scheduler, pool: None, onmessage, redraw, drawn_at: Duration::ZERO })
        })
    }

    fn pool(&mut self) -> Option<&Pool> {
        if self.pool.is_none() {
            self.pool = Pool::start(Script::Explore, Pool::cores(), &self.onmessage);
        }
        self.pool.as_ref()
    }

    fn offer(&mut self, tasks: Option<&[Task]>) {
        match tasks {
            Some(tasks) => self.act(|scheduler| tasks.iter().for_each(|&task| scheduler.offer(task, browser::now()))),
            // Idle workers hold memory, so they end when Explore is left.
            None if self.scheduler.busy() == 0 => self.pool = None,
            None => {}
        }
    }

    fn act(&mut self, change: impl FnOnce(&mut Scheduler)) {
        change(&mut self.scheduler);
        self.carry_out_orders();
        self.drawn_at = browser::now();
        self.redraw.force_update();
    }

    fn on_reply(&mut self, (worker, bytes): Message) {
        let before = self.scheduler.busy();
        match bytes.and_then(|bytes| wire::reply(&bytes).ok_or(Failure::Crash)) {
            Ok(reply) => self.scheduler.accept(worker, reply, browser::now()),
            Err(failure) => self.scheduler.fail(failure),
        }
        if self.scheduler.busy() == before && browser::now() < self.drawn_at + REDRAW {
            self.carry_out_orders();
        } else {
            self.act(|_| {});
        }
    }

    fn carry_out_orders(&mut self) {
        for order in self.scheduler.orders() {
            match order {
                WorkerCommand::EndWorkers => self.pool = None,
                WorkerCommand::Send { worker, request } => match self.pool() {
                    Some(pool) => pool.send(worker, &wire::request(&request)),
                    None => self.scheduler.fail(Failure::Start),
                },
            }
        }
    }
}
