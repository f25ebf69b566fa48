//! The cells that a program runs on: the globals, and then a frame for each call.

use super::types::{Layout, Named, Record, Type};
use crate::game::{Player, Rank};
use crate::lesson::picture::{Array, Location, STACK_SIZE};

/// Address 0 is `NULL`, so the globals start after it.
pub(super) const GLOBALS_START: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    /// A local variable that has no value yet. Reading it stops the program.
    Unset,
    /// A global that was never written. It reads as 0, and is drawn empty.
    Blank,
    Set(i32),
}

#[derive(Clone)]
pub(crate) struct Memory {
    layout: Layout,
    pub(super) cells: Vec<Cell>,
}

impl Layout {
    /// Their offsets count from [`GLOBALS_START`].
    pub(super) fn globals(self) -> Vec<Named> {
        let queue = Type::Struct(Record::Queue);
        let book = Type::Array(Rank::COUNT.into());
        self.in_a_row(&[("q1", queue), ("q2", queue), ("s", Type::Struct(Record::Stack)), ("book", book)])
    }

    fn start_of(self, array: Array) -> usize {
        let queue = self.queue_size + 2;
        GLOBALS_START
            + match array {
                Array::Hand(Player::A) => 0,
                Array::Hand(Player::B) => queue,
                Array::Stack => 2 * queue,
                Array::Book => 2 * queue + STACK_SIZE + 1,
            }
    }

    pub(super) fn globals_end(self) -> usize {
        self.start_of(Array::Book) + usize::from(Rank::COUNT)
    }
}

impl Memory {
    /// As `main` has it before the deal.
    pub(super) fn new(layout: Layout) -> Self {
        let mut memory = Self { layout, cells: vec![Cell::Blank; layout.globals_end()] };
        memory.write(Location::Top, -1);
        memory
    }

    pub(super) fn globals(&self) -> Self {
        Self { layout: self.layout, cells: self.cells[..self.layout.globals_end()].to_vec() }
    }

    pub fn queue_size(&self) -> usize {
        self.layout.queue_size
    }

    /// The pointer to the struct that holds this array, as a function takes it.
    pub fn pointer_to(&self, array: Array) -> i32 {
        self.layout.start_of(array) as i32
    }

    /// None if nothing was ever written there, or if the array has no such cell.
    pub fn read(&self, location: Location) -> Option<i32> {
        match self.cells[self.address_of(location)?] {
            Cell::Set(value) => Some(value),
            Cell::Unset | Cell::Blank => None,
        }
    }

    pub fn write(&mut self, location: Location, value: i32) {
        if let Some(address) = self.address_of(location) {
            self.cells[address] = Cell::Set(value);
        }
    }

    fn address_of(&self, location: Location) -> Option<usize> {
        let array = location.array();
        let length = array.length(self.layout.queue_size);
        let offset = match location {
            Location::Slot(_, index) => usize::try_from(index).ok().filter(|&index| index < length)?,
            Location::Head(_) | Location::Top => length,
            Location::Tail(_) => length + 1,
        };
        Some(self.layout.start_of(array) + offset)
    }

    /// None for the address of a local variable.
    pub(super) fn location_of(&self, address: usize) -> Option<Location> {
        let array = Array::ALL.into_iter().rfind(|&array| self.layout.start_of(array) <= address)?;
        let offset = address - self.layout.start_of(array);
        match (array, offset.checked_sub(array.length(self.layout.queue_size))) {
            (_, None) => Some(Location::Slot(array, offset as i32)),
            (Array::Hand(player), Some(0)) => Some(Location::Head(player)),
            (Array::Hand(player), Some(_)) => Some(Location::Tail(player)),
            (Array::Stack, Some(_)) => Some(Location::Top),
            (Array::Book, Some(_)) => None,
        }
    }
}
