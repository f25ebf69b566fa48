//! Makes calls with each line recorded, and turns the record into frames.

use itertools::Itertools;

use super::calls::{Call, Script};
use super::trial::{Failure, Trial};
use super::{Frame, Step};
use crate::game::{Cursor, Pile, Player};
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, say};
use crate::lesson::machine::{Event, Memory, Program, Snapshot};
use crate::lesson::picture::{Array, Location, Painter, Picture, Queues, Variable};

pub(super) struct Recorded {
    pub snapshots: Vec<Snapshot>,
    pub result: Result<(), Failure>,
}

impl Trial<'_> {
    pub fn record(&mut self, call: &Call) -> Recorded {
        self.machine.start_recording();
        let result = self.make(call);
        Recorded { snapshots: self.machine.stop_recording(), result }
    }
}

impl Call {
    /// As the listing would write it.
    pub fn code(&self) -> String {
        let card = if self.takes_card() { format!(", {}", self.card) } else { String::new() };
        format!("{}(&{}{card})", self.function.key(), Array::from(self.pile).name())
    }
}

/// How the frames of one game are drawn.
pub(super) struct Film<'a> {
    pub script: &'a Script,
    pub arrays: Vec<Array>,
    pub queues: Queues,
    /// What is marked wrong when the call ends or stops.
    pub wrong: Vec<Location>,
    pub lang: Lang,
}

impl Film<'_> {
    /// A frame for each line, and one for the memory at the `end` unless the last line is where it stopped.
    pub fn frames(&self, call: &Call, snapshots: Vec<Snapshot>, end: &Memory) -> Vec<Frame> {
        let has_stopped = snapshots.last().is_some_and(|last| last.event == Event::Stopped);
        let mut cursor = Cursor::after(call.turn.saturating_sub(1));
        let mut frames = Vec::new();
        for snapshot in snapshots {
            let wrong = if snapshot.event == Event::Stopped { &self.wrong[..] } else { &[] };
            cursor = self.cursor_at(&snapshot.globals, cursor);
            frames.push(Frame {
                line: Some(snapshot.line),
                says: self.in_turn(call, comment_on(&snapshot, self.lang)),
                picture: self.picture(&snapshot.globals, snapshot.locals, &snapshot.changed, wrong),
                cursor,
            });
        }
        if !has_stopped {
            let code = call.code();
            frames.push(Frame {
                line: None,
                says: self.in_turn(call, say!(self.lang, "`{code}` 结束了。", "`{code}` has ended.")),
                picture: self.picture(end, Vec::new(), &[], &self.wrong),
                cursor: Cursor::after(call.turn),
            });
        }
        frames
    }

    fn in_turn(&self, call: &Call, comment: String) -> String {
        match call.function {
            Step::Play => say!(self.lang, "*第 {} 手*：{comment}", "*Turn {}*: {comment}", call.turn),
            _ => comment,
        }
    }

    fn picture(&self, memory: &Memory, variables: Vec<Variable>, changed: &[Location], wrong: &[Location]) -> Picture {
        let painter = Painter {
            read: &|location| memory.read(location),
            queue_size: memory.queue_size(),
            queues: self.queues,
            deal: &self.script.deal,
            changed,
            wrong,
        };
        Picture { variables, rows: self.arrays.iter().map(|&array| painter.row(array)).collect() }
    }

    /// The first moment of the turn, from `last` on, at which the piles have the sizes that they have in memory.
    fn cursor_at(&self, memory: &Memory, last: Cursor) -> Cursor {
        let Some(turn) = self.script.history.turn(last.turn + 1) else { return last };
        let before = self.script.history.position(last.turn);
        let value = |location| i64::from(memory.read(location).unwrap_or(0));
        let size = |pile: Pile| match pile.owner() {
            Some(player) => value(Location::Tail(player)) - value(Location::Head(player)),
            None => value(Location::Top) + 1,
        };
        let fits = |&step: &u32| {
            let position = turn.frame(&before, step as usize).position;
            Pile::all().all(|pile| position.cards(pile).len() as i64 == size(pile))
        };
        Cursor { step: (last.step..=turn.steps()).find(fits).unwrap_or(last.step), ..last }
    }
}

/// The arrays that a call is about.
pub(super) fn arrays_of(call: &Call) -> Vec<Array> {
    if call.function == Step::Play { Array::ALL.into() } else { vec![call.pile.into()] }
}

/// How this step's queues lie, judged by where the deal's first card went.
pub(super) fn queues_of(program: &Program, step: Step, script: &Script, is_drawn_round: bool) -> Queues {
    let first_call = Trial::after(program, step, &script.calls[..1]);
    let slot = |index| first_call.machine.memory.read(Location::Slot(Array::Hand(Player::A), index));
    let lag = i32::from(slot(0).is_none() && slot(1).is_some());
    if step == Step::Ring { Queues::Ring { lag, is_drawn_round } } else { Queues::Plain }
}

fn comment_on(snapshot: &Snapshot, lang: Lang) -> String {
    let assignments =
        snapshot.assignments.iter().map(|assignment| format!("`{assignment}`")).join(&say!(lang, "，", ", "));
    let changes = (!assignments.is_empty()).then(|| say!(lang, "现在 {assignments}。", "Now {assignments}."));
    let skipped = Grouped(snapshot.skipped);
    let event = match &snapshot.event {
        Event::Entered(name) => Some(say!(lang, "进入 `{name}`。", "`{name}` begins.")),
        Event::Ran if changes.is_some() => None,
        Event::Ran => Some(say!(lang, "这一行没有改变内存。", "This line changes no memory.")),
        Event::Tested(true) => Some(say!(lang, "条件成立。", "The condition holds.")),
        Event::Tested(false) => Some(say!(lang, "条件不成立。", "The condition does not hold.")),
        Event::Jumped => Some(say!(lang, "跳过这一圈剩下的语句。", "The rest of this round is skipped.")),
        Event::Returned(Some(value)) => Some(say!(lang, "返回 {value}。", "It returns {value}.")),
        Event::Returned(None) => Some(say!(lang, "返回。", "It returns.")),
        Event::Stopped if snapshot.skipped > 0 => {
            Some(say!(lang, "又运行了 {skipped} 行，停在这里。", "{skipped} lines later, it stopped here."))
        }
        Event::Stopped => Some(say!(lang, "停在这一行。", "It stopped on this line.")),
    };
    lang.sentences(changes.into_iter().chain(event))
}
