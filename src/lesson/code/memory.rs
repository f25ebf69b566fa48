//! The listings' variables after each line of a turn, under the classic rules.

use super::Line;
use crate::game::{Book, Both, History, Operation, Player, Rank};

/// How many played cards are remembered behind `head`.
const DEAD_KEPT: u32 = 24;

/// A hand's array as the plain listing has it, where `head` and `tail` only grow.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Queue {
    pub head: usize,
    pub tail: usize,
    /// The index of the first of `cells`.
    first: usize,
    cells: Vec<Rank>,
}

impl Queue {
    /// None if the cell is unwritten, or so far behind `head` as to be forgotten.
    pub fn get(&self, index: usize) -> Option<Rank> {
        self.cells.get(index.checked_sub(self.first)?).copied()
    }

    /// The index last written to a slot, if the array were a ring of `slots`.
    pub fn index_in_ring(&self, slot: usize, slots: usize) -> usize {
        slot + (self.first + self.cells.len()).saturating_sub(slot + 1) / slots * slots
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Memory {
    pub queues: Both<Queue>,
    pub stack: Vec<Rank>,
    pub top: i32,
    pub book: Book,
    pub mover: Player,
    pub card: Option<Rank>,
    pub taken: Option<Rank>,
}

/// What a line changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Nothing,
    Queue(Player, usize),
    Head(Player),
    Tail(Player),
    Stack(usize),
    Top,
    Book(Rank),
    Card,
    Taken,
    Mover,
}

pub(crate) struct CodeStep {
    pub line: Line,
    pub changed: Cell,
    /// How many of the turn's operations the board should show.
    pub operations: u32,
    pub memory: Memory,
}

impl Memory {
    pub fn after(history: &History, turns: u32) -> Self {
        let position = history.position(turns);
        let remembered = turns.min(2 * DEAD_KEPT);
        let recent = history.turns_after(turns - remembered, remembered);
        let queues = Both::from_fn(|player| {
            // A plays the odd turns and B the even ones.
            let head = (turns as usize + 1 - player as usize) / 2;
            let mut cells: Vec<Rank> =
                recent.iter().filter(|turn| turn.player == player).map(|turn| turn.card.rank()).collect();
            let first = head - cells.len();
            cells.extend(position.hands[player].iter().map(|card| card.rank()));
            Queue { head, tail: first + cells.len(), first, cells }
        });
        let stack: Vec<Rank> = position.table.iter().map(|card| card.rank()).collect();
        let top = stack.len() as i32 - 1;
        Self { queues, stack, top, book: position.book(), mover: position.mover, card: None, taken: None }
    }

    fn run(&mut self, line: Line, rank: Rank) -> Cell {
        let player = self.mover;
        let queue = &mut self.queues[player];
        match line {
            Line::Read => self.card = Some(rank),
            Line::Advance => queue.head += 1,
            Line::Raise => self.top += 1,
            Line::Push => self.stack.push(rank),
            Line::Flag => self.book.set(rank, true),
            Line::Unflag => self.book.set(rank, false),
            Line::Keep | Line::Store => queue.cells.push(rank),
            Line::GrowKept | Line::GrowStored => queue.tail += 1,
            Line::Pop => self.taken = Some(rank),
            Line::Lower => self.top -= 1,
            Line::Pass => self.mover = player.other(),
            Line::Test | Line::Until | Line::Empty => {}
        }
        match line {
            Line::Read => Cell::Card,
            Line::Advance => Cell::Head(player),
            Line::Raise | Line::Lower => Cell::Top,
            Line::Push => Cell::Stack(self.stack.len() - 1),
            Line::Flag | Line::Unflag => Cell::Book(rank),
            Line::Keep | Line::Store => Cell::Queue(player, queue.tail),
            Line::GrowKept | Line::GrowStored => Cell::Tail(player),
            Line::Pop => Cell::Taken,
            Line::Pass => Cell::Mover,
            Line::Test | Line::Until | Line::Empty => Cell::Nothing,
        }
    }
}

/// The lines that turn `number` runs; none if there is no such turn.
pub(crate) fn walk(history: &History, number: u32) -> Vec<CodeStep> {
    let Some(turn) = number.checked_sub(1).and_then(|before| history.turns_after(before, 1).pop()) else {
        return Vec::new();
    };
    let mut memory = Memory::after(history, number - 1);
    let mut steps = Vec::new();
    let mut done = 0;
    let mut run = |lines: &[Line], rank: Rank, operations: u32| {
        for &line in lines {
            let changed = memory.run(line, rank);
            // The board follows an operation once its pointer has moved or its card has landed.
            if matches!(line, Line::Advance | Line::Push | Line::GrowKept | Line::Lower | Line::GrowStored) {
                done = operations;
            }
            steps.push(CodeStep { line, changed, operations: done, memory: memory.clone() });
        }
    };
    for (operations, operation) in (1..).zip(turn.operations()) {
        match operation {
            Operation::Dequeue(card) => run(&[Line::Read, Line::Advance, Line::Test], card.rank(), operations),
            Operation::Push(card) if !turn.captures() => {
                run(&[Line::Raise, Line::Push, Line::Flag], card.rank(), operations)
            }
            // Like the textbook's program, the listings send a capturing card straight to the tail.
            Operation::Enqueue(card) if card == turn.card => {
                run(&[Line::Keep, Line::GrowKept], card.rank(), operations)
            }
            Operation::Pop(card) if card != turn.card => {
                run(&[Line::Pop, Line::Lower, Line::Unflag], card.rank(), operations)
            }
            Operation::Enqueue(card) => run(&[Line::Store, Line::GrowStored, Line::Until], card.rank(), operations),
            Operation::Push(_) | Operation::Match | Operation::Pop(_) => {}
        }
    }
    let ends = number == history.turns() && history.ending.outcome.is_over();
    run(if ends { &[Line::Empty] } else { &[Line::Empty, Line::Pass] }, turn.card.rank(), 0);
    steps
}
