//! C as it was written, before any name is looked up.

/// A piece of the source.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseType {
    Int,
    Void,
    Queue,
    Stack,
}

pub struct Function {
    pub base: BaseType,
    pub declarator: Declarator,
    pub parameters: Vec<(BaseType, Declarator)>,
    pub body: Vec<Statement>,
    pub closing_brace: Span,
}

pub struct Declarator {
    pub stars: usize,
    pub name: Span,
    pub shape: Shape,
}

pub enum Shape {
    Single,
    Array { length: Option<Expression> },
}

pub enum Initializer {
    Value(Expression),
    List(Vec<Expression>),
}

pub enum Statement {
    Declare(BaseType, Vec<(Declarator, Option<Initializer>)>),
    Evaluate(Expression),
    Block(Vec<Statement>),
    If { test: Expression, then: Box<Statement>, otherwise: Option<Box<Statement>> },
    Loop(Box<Loop>),
    Break(Span),
    Continue(Span),
    Return(Span, Option<Expression>),
}

/// Any of the three loops.
pub struct Loop {
    pub keyword: Span,
    pub start: Option<Statement>,
    pub test: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Statement,
    pub tests_first: bool,
}

pub struct Expression {
    pub span: Span,
    /// The depth of its tree.
    pub height: usize,
    pub kind: Box<Kind>,
}

pub enum Kind {
    Number,
    Name,
    Call(Span, Vec<Expression>),
    Index(Expression, Expression),
    Member {
        of: Expression,
        is_arrow: bool,
        member: Span,
    },
    Prefix(Prefix, Expression),
    /// `++` is an addition of 1, and `--` a subtraction.
    Step {
        target: Expression,
        operator: Operator,
        is_postfix: bool,
    },
    Binary(Operator, Expression, Expression),
    Assign(Option<Operator>, Expression, Expression),
    Choice(Expression, Expression, Expression),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prefix {
    Plus,
    Minus,
    Not,
    Complement,
    AddressOf,
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Or,
    Comma,
}

impl Operator {
    /// The higher binds more tightly.
    pub fn precedence(self) -> u8 {
        match self {
            Self::Multiply | Self::Divide | Self::Remainder => 10,
            Self::Add | Self::Subtract => 9,
            Self::ShiftLeft | Self::ShiftRight => 8,
            Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual => 7,
            Self::Equal | Self::NotEqual => 6,
            Self::BitAnd => 5,
            Self::BitXor => 4,
            Self::BitOr => 3,
            Self::And => 2,
            Self::Or => 1,
            Self::Comma => 0,
        }
    }
}

impl Kind {
    pub fn operands(&self) -> Vec<&Expression> {
        match self {
            Self::Number | Self::Name => Vec::new(),
            Self::Call(_, arguments) => arguments.iter().collect(),
            Self::Member { of: one, .. } | Self::Prefix(_, one) | Self::Step { target: one, .. } => vec![one],
            Self::Index(left, right) | Self::Binary(_, left, right) | Self::Assign(_, left, right) => vec![left, right],
            Self::Choice(test, then, otherwise) => vec![test, then, otherwise],
        }
    }
}

/// The number of the line that holds this byte. The first is 1.
pub fn line_at(source: &str, position: usize) -> usize {
    source[..position].matches('\n').count() + 1
}
