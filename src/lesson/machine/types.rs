//! The types, and how many cells of memory each takes.

use std::fmt;

use crate::lesson::picture::STACK_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Queue,
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    Int,
    /// Of this many `int`s.
    Array(usize),
    Struct(Record),
    Pointer(Record),
    /// Of `NULL`, which goes with any pointer.
    Null,
}

/// A variable, or a member of a struct.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub kind: Type,
    /// From the start of the globals, of its function's frame, or of its struct.
    pub offset: usize,
}

/// What depends on `SIZE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub queue_size: usize,
}

impl Layout {
    pub fn cells(self, kind: Type) -> usize {
        match kind {
            Type::Array(length) => length,
            Type::Struct(record) => self.members(record).iter().map(|member| self.cells(member.kind)).sum(),
            _ => 1,
        }
    }

    pub fn members(self, record: Record) -> Vec<Named> {
        match record {
            Record::Queue => {
                self.in_a_row(&[("data", Type::Array(self.queue_size)), ("head", Type::Int), ("tail", Type::Int)])
            }
            Record::Stack => self.in_a_row(&[("data", Type::Array(STACK_SIZE)), ("top", Type::Int)]),
        }
    }

    pub fn in_a_row(self, parts: &[(&str, Type)]) -> Vec<Named> {
        let mut next = 0;
        let place = |&(name, kind): &(&str, Type)| {
            let offset = next;
            next += self.cells(kind);
            Named { name: name.into(), kind, offset }
        };
        parts.iter().map(place).collect()
    }

    /// What C calls the cell at this offset among these variables, such as `q1.data[3]`.
    pub fn name_of(self, variables: &[Named], offset: usize) -> String {
        let Some(variable) = variables.iter().rfind(|variable| variable.offset <= offset) else { return String::new() };
        let within = offset - variable.offset;
        match variable.kind {
            Type::Array(_) => format!("{}[{within}]", variable.name),
            Type::Struct(record) => format!("{}.{}", variable.name, self.name_of(&self.members(record), within)),
            _ => variable.name.clone(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => write!(f, "void"),
            Self::Int => write!(f, "int"),
            Self::Array(length) => write!(f, "int[{length}]"),
            Self::Struct(record) => write!(f, "{record:?}"),
            Self::Pointer(record) => write!(f, "{record:?} *"),
            Self::Null => write!(f, "void *"),
        }
    }
}
