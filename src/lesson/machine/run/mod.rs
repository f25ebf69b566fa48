//! Runs a checked program, a call at a time.

mod evaluate;
mod fault;
mod recording;

use fault::OpenLoop;
pub(crate) use fault::{Cause, Fault};
use recording::Recording;
pub(crate) use recording::{Event, Snapshot};

use super::memory::{Cell, GLOBALS_START, Memory};
use super::order::{Access, AccessKind, AccessLog};
use super::tree::{Clause, Function, Program, Statement};
use crate::lesson::picture::Location;

/// The operations that one call from outside may take. A plain `play` takes a few hundred.
const FUEL: usize = 200_000;
/// Enough for a `play` that takes a full table by recursion.
const MAX_CALLS: usize = 24;

type Ran<T> = Result<T, Box<Cause>>;

pub(crate) struct Machine<'a> {
    program: &'a Program,
    pub memory: Memory,
    /// The outermost first. A fault leaves them as they were.
    calls: Vec<Call<'a>>,
    log: AccessLog,
    fuel: usize,
    /// Set while each line is to be recorded.
    recording: Option<Recording>,
}

struct Call<'a> {
    pub function: &'a Function,
    /// The address of its first variable.
    pub frame: usize,
    pub line: usize,
}

/// How a statement ended.
enum Flow {
    Next,
    Break,
    Continue,
    Return(Option<i32>),
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program) -> Self {
        let memory = Memory::new(program.layout);
        Self { program, memory, calls: Vec::new(), log: AccessLog::default(), fuel: 0, recording: None }
    }

    /// Calls a function whose signature was given to [`Program::add`]. Returns 0 for one whose value is not used.
    pub fn call(&mut self, name: &str, arguments: &[i32], is_used: bool) -> Result<i32, Fault> {
        let function = self.program.functions.iter().find(|function| function.name == name);
        self.fuel = FUEL;
        self.log.0.clear();
        self.enter(function.expect("its signature was checked"), arguments, is_used).map_err(|cause| self.fault(*cause))
    }

    /// The globals that the last call read.
    pub fn locations_read(&self) -> impl Iterator<Item = Location> {
        let reads = self.log.0.iter().filter(|access| !access.is_write());
        reads.filter_map(|access| self.memory.location_of(access.address))
    }

    fn enter(&mut self, function: &'a Function, arguments: &[i32], is_used: bool) -> Ran<i32> {
        if self.calls.len() == MAX_CALLS {
            return Err(Cause::TooManyCalls(MAX_CALLS).into());
        }
        self.burn(function.frame_size)?;
        let frame = self.memory.cells.len();
        let start = self.log.mark();
        self.memory.cells.extend(arguments.iter().map(|&argument| Cell::Set(argument)));
        self.memory.cells.resize(frame + function.frame_size, Cell::Unset);
        self.calls.push(Call { function, frame, line: function.first_line });
        self.record(Event::Entered(function.name.clone()));

        let returned = if let Flow::Return(value) = self.block(&function.body)? { value } else { None };
        if returned.is_none() && is_used {
            self.go_to(function.last_line);
            return Err(Cause::NoReturn(function.name.clone()).into());
        }
        self.calls.pop();
        self.memory.cells.truncate(frame);
        self.log.close_call(start, frame);
        if let Some(recording) = &mut self.recording {
            recording.forget_from(frame);
        }
        Ok(returned.unwrap_or(0))
    }

    fn block(&mut self, statements: &'a [Statement]) -> Ran<Flow> {
        for statement in statements {
            match self.statement(statement)? {
                Flow::Next => {}
                flow => return Ok(flow),
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, statement: &'a Statement) -> Ran<Flow> {
        self.burn(1)?;
        match statement {
            Statement::Declare { line, cells, values } => {
                self.go_to(*line);
                self.burn(cells.len())?;
                let frame = self.frame();
                self.memory.cells[frame + cells.start..frame + cells.end].fill(Cell::Unset);
                for (offset, value) in values {
                    let value = self.value(value)?;
                    self.store(frame + offset, value);
                }
                if !values.is_empty() {
                    self.record(Event::Ran);
                }
            }
            Statement::Evaluate(clause) => self.act(clause)?,
            Statement::Block(statements) => return self.block(statements),
            Statement::If { test, then, otherwise } => {
                let branch = if self.test(test)? { Some(then) } else { otherwise.as_ref() };
                return branch.map_or(Ok(Flow::Next), |branch| self.statement(branch));
            }
            Statement::Loop { test, step, body, tests_first } => {
                let mut open = OpenLoop { line: test.line, rounds: 0, depth: self.calls.len() };
                let flow = self.repeat(test, step.as_ref(), body, *tests_first, &mut open.rounds);
                return flow.map_err(|cause| open.blame_for(cause));
            }
            Statement::Break { line } => return Ok(self.jump(*line, Flow::Break)),
            Statement::Continue { line } => return Ok(self.jump(*line, Flow::Continue)),
            Statement::Return { line, value } => {
                self.go_to(*line);
                let value = value.as_ref().map(|value| self.value(value)).transpose()?;
                self.record(Event::Returned(value));
                return Ok(Flow::Return(value));
            }
        }
        Ok(Flow::Next)
    }

    fn repeat(
        &mut self,
        test: &'a Clause,
        step: Option<&'a Clause>,
        body: &'a Statement,
        tests_first: bool,
        rounds: &mut usize,
    ) -> Ran<Flow> {
        while (*rounds == 0 && !tests_first) || self.test(test)? {
            *rounds += 1;
            match self.statement(body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                flow @ Flow::Return(_) => return Ok(flow),
            }
            if let Some(step) = step {
                self.act(step)?;
            }
        }
        Ok(Flow::Next)
    }

    fn jump(&mut self, line: usize, flow: Flow) -> Flow {
        self.go_to(line);
        self.record(Event::Jumped);
        flow
    }

    fn act(&mut self, clause: &'a Clause) -> Ran<()> {
        self.go_to(clause.line);
        self.value(&clause.value)?;
        self.record(Event::Ran);
        Ok(())
    }

    fn test(&mut self, clause: &'a Clause) -> Ran<bool> {
        self.go_to(clause.line);
        let holds = self.value(&clause.value)? != 0;
        self.record(Event::Tested(holds));
        Ok(holds)
    }

    fn go_to(&mut self, line: usize) {
        self.calls.last_mut().expect("a function is running").line = line;
    }

    fn frame(&self) -> usize {
        self.calls.last().expect("a function is running").frame
    }

    fn burn(&mut self, fuel: usize) -> Ran<()> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or(Cause::TooManySteps(None))?;
        Ok(())
    }

    fn load(&mut self, address: usize) -> Ran<i32> {
        self.log.0.push(Access { address, kind: AccessKind::Read });
        match self.memory.cells[address] {
            Cell::Set(value) => Ok(value),
            Cell::Blank => Ok(0),
            Cell::Unset => Err(Cause::Unset(self.name_of(address)).into()),
        }
    }

    fn store(&mut self, address: usize, value: i32) {
        self.log.0.push(Access { address, kind: AccessKind::PendingWrite });
        self.memory.cells[address] = Cell::Set(value);
        if let Some(recording) = &mut self.recording {
            recording.note_write(address);
        }
    }

    /// What C calls a cell, such as `q1.tail` or `taken`.
    fn name_of(&self, address: usize) -> String {
        let layout = self.program.layout;
        match self.calls.iter().rfind(|call| call.frame <= address) {
            Some(call) => layout.name_of(&call.function.variables, address - call.frame),
            None => layout.name_of(&layout.globals(), address - GLOBALS_START),
        }
    }
}
