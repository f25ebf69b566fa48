//! A checked program. Names have become addresses, and every value is an `i32`: a pointer is the address of a cell.

use super::remark::Remark;
use super::syntax::Operator;
use super::types::{Layout, Named, Type};

/// Its functions can be added a text at a time.
pub(crate) struct Program {
    pub(super) layout: Layout,
    pub(super) functions: Vec<Function>,
    /// The first, about the text on the screen.
    pub remark: Option<Remark>,
}

pub struct Function {
    pub name: String,
    pub returns: Type,
    /// Each has a place of its own in the frame. The parameters come first.
    pub variables: Vec<Named>,
    pub parameter_count: usize,
    pub frame_size: usize,
    pub body: Vec<Statement>,
    pub first_line: usize,
    pub last_line: usize,
    /// Whether its text is the one on the learner's screen.
    pub is_shown: bool,
    /// By the text that is being checked.
    pub can_be_called: bool,
}

pub enum Statement {
    /// Makes the cells of variables unset, and then gives some a value.
    Declare {
        line: usize,
        cells: std::ops::Range<usize>,
        values: Vec<(usize, Value)>,
    },
    Evaluate(Clause),
    Block(Vec<Statement>),
    If {
        test: Clause,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop {
        test: Clause,
        step: Option<Clause>,
        body: Box<Statement>,
        tests_first: bool,
    },
    Break {
        line: usize,
    },
    Continue {
        line: usize,
    },
    Return {
        line: usize,
        value: Option<Value>,
    },
}

/// A whole expression, which is one step for the learner.
pub struct Clause {
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    Number(i32),
    Load(Box<Place>),
    Address(Box<Place>),
    Binary(Operator, Box<Value>, Box<Value>),
    Choice {
        test: Box<Value>,
        then: Box<Value>,
        otherwise: Box<Value>,
    },
    Assign {
        place: Box<Place>,
        operator: Option<Operator>,
        value: Box<Value>,
        gives_old_value: bool,
    },
    /// `function` is an index into the program's. An `int` function may end without `return` if nothing uses its value.
    Call {
        function: usize,
        arguments: Vec<Value>,
        is_used: bool,
    },
}

pub enum Place {
    Global(usize),
    Local(usize),
    PointedAt(Value),
    Member(Box<Place>, usize),
    Element { array: Box<Place>, length: usize, index: Value, index_code: String },
}
