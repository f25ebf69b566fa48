use super::{Checked, Checker};
use crate::lesson::machine::problem::Problem;
use crate::lesson::machine::remark::RemarkKind;
use crate::lesson::machine::syntax::{self, BaseType, Declarator, Expression, Initializer, Kind, Loop, Operator, Span};
use crate::lesson::machine::tree::{Clause, Statement, Value};
use crate::lesson::machine::types::Type;

impl Checker<'_> {
    pub(super) fn statements(&mut self, statements: &[syntax::Statement]) -> Checked<Vec<Statement>> {
        if let Some([syntax::Statement::Return(span, _), _]) =
            statements.windows(2).find(|pair| matches!(pair[0], syntax::Statement::Return(..)))
        {
            self.remark(*span, RemarkKind::AfterReturn);
        }
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    fn statement(&mut self, statement: &syntax::Statement) -> Checked<Statement> {
        if let Some((span, kind)) = oddity(statement) {
            self.remark(span, kind);
        }
        Ok(match statement {
            syntax::Statement::Declare(base, variables) => self.declaration(*base, variables)?,
            syntax::Statement::Evaluate(expression) => Statement::Evaluate(self.action(expression)?),
            syntax::Statement::Block(statements) => {
                Statement::Block(self.in_scope(|inner| inner.statements(statements))?)
            }
            syntax::Statement::If { test, then, otherwise } => Statement::If {
                test: self.test(test)?,
                then: self.statement(then)?.into(),
                otherwise: otherwise.as_ref().map(|otherwise| self.statement(otherwise)).transpose()?.map(Box::new),
            },
            syntax::Statement::Loop(one) => self.in_scope(|inner| inner.any_loop(one))?,
            syntax::Statement::Break(span) | syntax::Statement::Continue(span) if self.open_loops == 0 => {
                return self.refuse(*span, Problem::OutsideLoop(self.text(*span)));
            }
            syntax::Statement::Break(span) => Statement::Break { line: self.line(*span) },
            syntax::Statement::Continue(span) => Statement::Continue { line: self.line(*span) },
            syntax::Statement::Return(span, value) => self.any_return(*span, value.as_ref())?,
        })
    }

    fn in_scope<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.scopes.push(Vec::new());
        let checked = check(self);
        self.scopes.pop();
        checked
    }

    fn test(&self, test: &Expression) -> Checked<Clause> {
        Ok(Clause { line: self.line(test.span), value: self.truth(test)? })
    }

    fn action(&self, expression: &Expression) -> Checked<Clause> {
        Ok(Clause { line: self.line(expression.span), value: self.discarded(expression)? })
    }

    fn any_loop(&mut self, one: &Loop) -> Checked<Statement> {
        let start = one.start.as_ref().map(|start| self.statement(start)).transpose()?;
        // In the order of the text, so that the first fault in it is the one that is told.
        let early_body = (!one.tests_first).then(|| self.loop_body(one)).transpose()?;
        let test = match &one.test {
            Some(test) => self.test(test)?,
            None => Clause { line: self.line(one.keyword), value: Value::Number(1) },
        };
        let step = one.step.as_ref().map(|step| self.action(step)).transpose()?;
        let body = early_body.map_or_else(|| self.loop_body(one), Ok)?.into();
        let repetition = Statement::Loop { test, step, body, tests_first: one.tests_first };
        Ok(Statement::Block(start.into_iter().chain([repetition]).collect()))
    }

    fn loop_body(&mut self, one: &Loop) -> Checked<Statement> {
        self.open_loops += 1;
        let body = self.statement(&one.body);
        self.open_loops -= 1;
        body
    }

    fn any_return(&mut self, span: Span, value: Option<&Expression>) -> Checked<Statement> {
        let line = self.line(span);
        let name = self.current().name.clone();
        match (self.current().returns, value) {
            (Type::Void, None) => Ok(Statement::Return { line, value: None }),
            (Type::Void, Some(_)) => self.refuse(span, Problem::ReturnsValue(name)),
            (_, None) => self.refuse(span, Problem::ReturnsNothing(name)),
            (kind, Some(value)) => Ok(Statement::Return { line, value: Some(self.value_of(value, kind)?) }),
        }
    }

    fn declaration(&mut self, base: BaseType, variables: &[(Declarator, Option<Initializer>)]) -> Checked<Statement> {
        let first_cell = self.current().frame_size;
        let mut values = Vec::new();
        for (declarator, initializer) in variables {
            let span = declarator.name;
            let listed = if let Some(Initializer::List(list)) = initializer { list.len() } else { 0 };
            let kind = self.type_of(base, declarator, listed)?;
            let offset = self.declare(span, kind)?;
            if self.is_global(&self.text(span)) {
                self.remark(span, RemarkKind::HidesGlobal);
            }
            match (kind, initializer) {
                (Type::Void, _) => return self.refuse(span, Problem::OtherC(format!("void {}", self.text(span)))),
                (_, None) => {}
                (Type::Int | Type::Pointer(_), Some(Initializer::Value(value))) => {
                    values.push((offset, self.value_of(value, kind)?));
                }
                (Type::Array(length), Some(Initializer::List(list))) if list.len() <= length => {
                    for index in 0..length {
                        let value =
                            list.get(index).map_or(Ok(Value::Number(0)), |value| self.value_of(value, Type::Int));
                        values.push((offset + index, value?));
                    }
                }
                (Type::Array(_), Some(Initializer::List(_))) => return self.refuse(span, Problem::ArrayLength),
                (_, Some(_)) => return self.refuse(span, Problem::OtherC(format!("{kind} {} = …", self.text(span)))),
            }
        }
        let line = self.line(variables[0].0.name);
        Ok(Statement::Declare { line, cells: first_cell..self.current().frame_size, values })
    }
}

fn oddity(statement: &syntax::Statement) -> Option<(Span, RemarkKind)> {
    // With no `else` and no step, a condition controls its body alone.
    let (test, only_body) = match statement {
        syntax::Statement::Evaluate(value) if adds_remainder_of_number(value) => {
            return Some((value.span, RemarkKind::SumWithoutBrackets));
        }
        syntax::Statement::Evaluate(value) => {
            return (!has_effect(value)).then_some((value.span, RemarkKind::NoEffect));
        }
        syntax::Statement::If { test, then, otherwise } => (test, otherwise.is_none().then_some(&**then)),
        syntax::Statement::Loop(one) => {
            (one.test.as_ref()?, (one.step.is_none() && one.tests_first).then_some(&one.body))
        }
        _ => return None,
    };
    match (&*test.kind, only_body) {
        (Kind::Assign(None, ..), _) => Some((test.span, RemarkKind::AssignmentAsTest)),
        (_, Some(syntax::Statement::Block(items))) if items.is_empty() && !has_effect(test) => {
            Some((test.span, RemarkKind::EmptyBody))
        }
        _ => None,
    }
}

/// `tail + 1 % SIZE`.
fn adds_remainder_of_number(expression: &Expression) -> bool {
    if let Kind::Binary(Operator::Add, _, right) = &*expression.kind
        && let Kind::Binary(Operator::Remainder, left, _) = &*right.kind
    {
        return matches!(*left.kind, Kind::Number);
    }
    expression.kind.operands().into_iter().any(adds_remainder_of_number)
}

fn has_effect(expression: &Expression) -> bool {
    matches!(*expression.kind, Kind::Call(..) | Kind::Step { .. } | Kind::Assign(..))
        || expression.kind.operands().into_iter().any(has_effect)
}
