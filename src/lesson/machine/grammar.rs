//! The grammar, for text without comments.
//!
//! No two choices of a rule begin alike, so nothing is parsed twice and the time is linear. Each token takes the space
//! after it, so an error points at the next token.

use std::cell::Cell;
use std::iter::Peekable;

use super::problem::MAX_DEPTH;
use super::syntax::{
    BaseType, Declarator, Expression, Function, Initializer, Kind, Loop, Operator, Prefix, Shape, Span, Statement,
};

pub use c::functions;

const KEYWORDS: [&str; 12] =
    ["int", "void", "Queue", "Stack", "if", "else", "while", "do", "for", "break", "continue", "return"];

/// Bounds the recursion of the parser, and of all that walks its trees.
#[derive(Default)]
pub struct Nesting {
    /// Where the text first went too deep.
    pub exceeded_at: Cell<Option<usize>>,
}

type Parsed = Result<Expression, &'static str>;

enum Suffix {
    Index(Expression),
    Member { is_arrow: bool, member: Span },
    Step(Operator),
}

impl Nesting {
    fn allow(&self, depth: usize, position: usize) -> Result<(), &'static str> {
        if depth > MAX_DEPTH {
            self.exceeded_at.set(self.exceeded_at.get().or(Some(position)));
            return Err("less nesting");
        }
        Ok(())
    }

    fn node(&self, start: usize, end: usize, kind: Kind) -> Parsed {
        let height = kind.operands().iter().map(|operand| operand.height).max().unwrap_or(0) + 1;
        self.allow(height, start)?;
        Ok(Expression { span: Span { start, end }, height, kind: Box::new(kind) })
    }

    /// Joins the operands that follow `left`, for as long as their operators bind at least as tightly as `least`.
    fn join(
        &self,
        mut left: Expression,
        rest: &mut Peekable<impl Iterator<Item = (Operator, Expression)>>,
        least: u8,
    ) -> Parsed {
        while let Some((operator, right)) = rest.next_if(|(operator, _)| operator.precedence() >= least) {
            let right = self.join(right, rest, operator.precedence() + 1)?;
            left = self.node(left.span.start, right.span.end, Kind::Binary(operator, left, right))?;
        }
        Ok(left)
    }

    fn append(&self, of: Expression, suffix: Suffix, end: usize) -> Parsed {
        let start = of.span.start;
        let kind = match suffix {
            Suffix::Index(index) => Kind::Index(of, index),
            Suffix::Member { is_arrow, member } => Kind::Member { of, is_arrow, member },
            Suffix::Step(operator) => Kind::Step { target: of, operator, is_postfix: true },
        };
        self.node(start, end, kind)
    }
}

peg::parser! {
    grammar c(nesting: &Nesting) for str {
        pub rule functions() -> Vec<Function> = _ all:function()* { all }

        rule function() -> Function
            = base:base_type() declarator:declarator() "(" _ parameters:parameters() ")" _
              "{" _ body:item(0)* closing_brace:token(<"}">)
            { Function { base, declarator, parameters, body, closing_brace } }

        rule parameters() -> Vec<(BaseType, Declarator)>
            = keyword("void") &")" { Vec::new() }
            / (base:base_type() declarator:declarator() { (base, declarator) }) ** ("," _)

        rule base_type() -> BaseType
            = keyword("int") { BaseType::Int }
            / keyword("void") { BaseType::Void }
            / keyword("Queue") { BaseType::Queue }
            / keyword("Stack") { BaseType::Stack }

        rule declarator() -> Declarator
            = stars:("*" _ {})* name:name() shape:("[" _ length:expression(0)? "]" _ { Shape::Array { length } })?
            { Declarator { stars: stars.len(), name, shape: shape.unwrap_or(Shape::Single) } }

        rule initializer(depth: usize) -> Initializer
            = "{" _ values:(value:assignment(depth) ("," _ / &"}") { value })* "}" _ { Initializer::List(values) }
            / value:assignment(depth) { Initializer::Value(value) }

        rule declaration(depth: usize) -> Statement
            = base:base_type()
              all:(declarator:declarator() value:("=" _ value:initializer(depth) { value })? { (declarator, value) }) ++ ("," _)
              ";" _
            { Statement::Declare(base, all) }

        rule item(depth: usize) -> Statement = declaration(depth) / statement(depth)

        rule statement(depth: usize) -> Statement = within(depth) one:bare_statement(depth + 1) { one }

        rule bare_statement(depth: usize) -> Statement
            = "{" _ items:item(depth)* "}" _ { Statement::Block(items) }
            / keyword("if") test:condition(depth) then:statement(depth) otherwise:(keyword("else") one:statement(depth) { one })?
              { Statement::If { test, then: then.into(), otherwise: otherwise.map(Box::new) } }
            / one:any_loop(depth) { Statement::Loop(one.into()) }
            / at:keyword("break") ";" _ { Statement::Break(at) }
            / at:keyword("continue") ";" _ { Statement::Continue(at) }
            / at:keyword("return") value:expression(depth)? ";" _ { Statement::Return(at, value) }
            / simple_statement(depth)

        rule simple_statement(depth: usize) -> Statement
            = value:expression(depth)? ";" _ { value.map_or(Statement::Block(Vec::new()), Statement::Evaluate) }

        rule any_loop(depth: usize) -> Loop
            = keyword:keyword("while") test:condition(depth) body:statement(depth)
              { Loop { keyword, start: None, test: Some(test), step: None, body, tests_first: true } }
            / keyword:keyword("do") body:statement(depth) keyword("while") test:condition(depth) ";" _
              { Loop { keyword, start: None, test: Some(test), step: None, body, tests_first: false } }
            / keyword:keyword("for") "(" _ start:(declaration(depth) / simple_statement(depth)) test:expression(depth)? ";" _
              step:expression(depth)? ")" _ body:statement(depth)
              { Loop { keyword, start: Some(start), test, step, body, tests_first: true } }

        rule condition(depth: usize) -> Expression = "(" _ test:expression(depth) ")" _ { test }

        rule expression(depth: usize) -> Expression
            = first:assignment(depth) rest:("," _ next:assignment(depth) { (Operator::Comma, next) })*
            {? nesting.join(first, &mut rest.into_iter().peekable(), 0) }

        rule assignment(depth: usize) -> Expression = within(depth) one:bare_assignment(depth + 1) { one }

        rule bare_assignment(depth: usize) -> Expression
            = left:choice(depth) rest:(operator:arithmetic()? "=" _ right:assignment(depth) { (operator, right) })?
            {? match rest {
                Some((operator, right)) => nesting.node(left.span.start, right.span.end, Kind::Assign(operator, left, right)),
                None => Ok(left),
            } }

        rule choice(depth: usize) -> Expression
            = test:binary(depth) rest:("?" _ then:expression(depth) ":" _ within(depth) otherwise:choice(depth + 1) { (then, otherwise) })?
            {? match rest {
                Some((then, otherwise)) => nesting.node(test.span.start, otherwise.span.end, Kind::Choice(test, then, otherwise)),
                None => Ok(test),
            } }

        rule binary(depth: usize) -> Expression
            = first:unary(depth) rest:(operator:operator() _ next:unary(depth) { (operator, next) })*
            {? nesting.join(first, &mut rest.into_iter().peekable(), 0) }

        rule operator() -> Operator = quiet! {
              "&&" { Operator::And }
            / "||" { Operator::Or }
            / "==" { Operator::Equal }
            / "!=" { Operator::NotEqual }
            / "<=" { Operator::LessOrEqual }
            / ">=" { Operator::GreaterOrEqual }
            / operator:arithmetic() !"=" { operator }
            / "<" !"<" { Operator::Less }
            / ">" !">" { Operator::Greater }
        }

        rule arithmetic() -> Operator = quiet! {
              "*" { Operator::Multiply }
            / "/" { Operator::Divide }
            / "%" { Operator::Remainder }
            / "+" { Operator::Add }
            / "-" { Operator::Subtract }
            / "<<" { Operator::ShiftLeft }
            / ">>" { Operator::ShiftRight }
            / "&" { Operator::BitAnd }
            / "^" { Operator::BitXor }
            / "|" { Operator::BitOr }
        }

        rule unary(depth: usize) -> Expression
            = start:position!() operator:step() within(depth) target:unary(depth + 1)
              {? nesting.node(start, target.span.end, Kind::Step { target, operator, is_postfix: false }) }
            / !step() start:position!() prefix:prefix() _ within(depth) operand:unary(depth + 1)
              {? nesting.node(start, operand.span.end, Kind::Prefix(prefix, operand)) }
            / first:primary(depth) suffixes:(suffix:suffix(depth) end:position!() { (suffix, end) })*
              {? suffixes.into_iter().try_fold(first, |of, (suffix, end)| nesting.append(of, suffix, end)) }

        rule step() -> Operator = "++" _ { Operator::Add } / "--" _ { Operator::Subtract }

        rule prefix() -> Prefix
            = "+" { Prefix::Plus }
            / "-" { Prefix::Minus }
            / "!" { Prefix::Not }
            / "~" { Prefix::Complement }
            / "&" { Prefix::AddressOf }
            / "*" { Prefix::Star }

        rule suffix(depth: usize) -> Suffix
            = "[" _ index:expression(depth) "]" _ { Suffix::Index(index) }
            / is_arrow:("->" { true } / "." { false }) _ member:name() { Suffix::Member { is_arrow, member } }
            / operator:step() { Suffix::Step(operator) }

        rule primary(depth: usize) -> Expression
            = start:position!() "(" _ inner:expression(depth) ")" _ end:position!()
              { Expression { span: Span { start, end }, ..inner } }
            / number:token(<['0'..='9'] (letter() / ".")*>) {? nesting.node(number.start, number.end, Kind::Number) }
            / name:name() arguments:("(" _ all:assignment(depth) ** ("," _) ")" _ { all })? end:position!()
              {? nesting.node(name.start, end, arguments.map_or(Kind::Name, |all| Kind::Call(name, all))) }

        rule name() -> Span = token(<quiet! { word:word() {? if KEYWORDS.contains(&word) { Err("") } else { Ok(()) } } }>)

        rule keyword(wanted: &'static str) -> Span
            = token(<quiet! { word:word() {? if word == wanted { Ok(()) } else { Err("") } } } / expected!(wanted)>)

        rule word() -> &'input str = $(!['0'..='9'] letter()+)

        rule letter() = quiet! { ['a'..='z' | 'A'..='Z' | '0'..='9' | '_'] }

        rule token<T>(text: rule<T>) -> Span = start:position!() text() end:position!() _ { Span { start, end } }

        rule within(depth: usize) = at:position!() {? nesting.allow(depth, at) }

        rule _ = quiet! { [' ' | '\t' | '\n']* }
    }
}
