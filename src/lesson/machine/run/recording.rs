//! What each line on the learner's screen did, so that it can be stepped through both ways.

use std::mem;

use super::{Call, Machine};
use crate::lesson::machine::memory::{Cell, Memory};
use crate::lesson::machine::types::{Named, Type};
use crate::lesson::picture::{Location, Variable};

/// Of one call from outside. A loop that runs away keeps its first lines and its last.
const MOST_SNAPSHOTS: usize = 120;
/// Of one line, and of one local array.
const MOST_VALUES: usize = 6;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Entered(String),
    Ran,
    Tested(bool),
    Jumped,
    Returned(Option<i32>),
    Stopped,
}

/// The machine just after a line.
pub(crate) struct Snapshot {
    pub line: usize,
    pub event: Event,
    /// How many lines before this one are left out.
    pub skipped: usize,
    pub globals: Memory,
    pub locals: Vec<Variable>,
    /// What the line wrote, as in `q1.tail = 4`.
    pub assignments: Vec<String>,
    pub changed: Vec<Location>,
}

#[derive(Default)]
pub(super) struct Recording {
    snapshots: Vec<Snapshot>,
    /// The addresses written since the last snapshot.
    written: Vec<usize>,
    skipped: usize,
}

impl Recording {
    pub fn note_write(&mut self, address: usize) {
        if !self.written.contains(&address) && self.written.len() < MOST_VALUES {
            self.written.push(address);
        }
    }

    /// A frame has gone, and its addresses may be used again.
    pub fn forget_from(&mut self, frame: usize) {
        self.written.retain(|&address| address < frame);
    }
}

impl Machine<'_> {
    pub fn start_recording(&mut self) {
        self.recording = Some(Recording::default());
    }

    pub fn stop_recording(&mut self) -> Vec<Snapshot> {
        self.recording.take().unwrap_or_default().snapshots
    }

    pub(super) fn record(&mut self, event: Event) {
        let Some(recording) = &mut self.recording else { return };
        let Some(call) = self.calls.last().filter(|call| call.function.is_shown) else { return };
        let written = mem::take(&mut recording.written);
        if recording.snapshots.len() >= MOST_SNAPSHOTS && event != Event::Stopped {
            recording.skipped += 1;
            return;
        }
        let skipped = recording.skipped;
        let assignment = |&address: &usize| format!("{} = {}", self.name_of(address), self.shown(address));
        let snapshot = Snapshot {
            line: call.line,
            event,
            skipped,
            globals: self.memory.globals(),
            locals: self.locals(call, &written),
            assignments: written.iter().map(assignment).collect(),
            changed: written.iter().filter_map(|&address| self.memory.location_of(address)).collect(),
        };
        if let Some(recording) = &mut self.recording {
            recording.snapshots.push(snapshot);
        }
    }

    fn locals(&self, call: &Call<'_>, written: &[usize]) -> Vec<Variable> {
        let variable = |Named { name, kind, offset }: &Named| {
            let first = call.frame + offset;
            let cells = first..first + self.program.layout.cells(*kind);
            let value = match kind {
                Type::Struct(_) => return None,
                Type::Array(length) => {
                    let values: Vec<String> = cells.clone().take(MOST_VALUES).map(|cell| self.shown(cell)).collect();
                    format!("{{{}{}}}", values.join(","), if *length > MOST_VALUES { ",…" } else { "" })
                }
                _ => self.shown(first),
            };
            Some(Variable { name: name.clone(), value, is_changed: written.iter().any(|cell| cells.contains(cell)) })
        };
        call.function.variables.iter().filter_map(variable).take(2 * MOST_VALUES).collect()
    }

    /// The value of a cell. That of a pointer is the name of what it points at.
    fn shown(&self, address: usize) -> String {
        let holder = self.calls.iter().rfind(|call| call.frame <= address);
        let is_pointer = holder.is_some_and(|call| {
            let is_it = |variable: &Named| call.frame + variable.offset == address;
            call.function.variables.iter().any(|variable| is_it(variable) && matches!(variable.kind, Type::Pointer(_)))
        });
        match self.memory.cells[address] {
            Cell::Unset | Cell::Blank => "?".into(),
            Cell::Set(0) if is_pointer => "NULL".into(),
            Cell::Set(target) if is_pointer => {
                format!("&{}", self.name_of(target as usize).trim_end_matches(".data[0]"))
            }
            Cell::Set(value) => value.to_string(),
        }
    }
}
