use super::{Checked, Checker};
use crate::lesson::machine::memory::GLOBALS_START;
use crate::lesson::machine::problem::Problem;
use crate::lesson::machine::syntax::{Expression, Kind, Operator, Prefix, Span};
use crate::lesson::machine::tree::{Place, Value};
use crate::lesson::machine::types::{Named, Type};

/// What an expression stands for.
enum Operand {
    Place(Place),
    Value(Value),
}

impl Operand {
    fn into_value(self) -> Value {
        match self {
            Self::Place(place) => Value::Load(place.into()),
            Self::Value(value) => value,
        }
    }
}

fn binary(operator: Operator, left: Value, right: Value) -> Value {
    Value::Binary(operator, left.into(), right.into())
}

impl Checker<'_> {
    pub(super) fn value_of(&self, expression: &Expression, wanted: Type) -> Checked<Value> {
        let (operand, found) = self.operand(expression)?;
        self.convert(expression, operand, found, wanted)
    }

    /// A number or a pointer, as a condition.
    pub(super) fn truth(&self, expression: &Expression) -> Checked<Value> {
        let (operand, found) = self.operand(expression)?;
        let wanted = if matches!(found, Type::Pointer(_)) { found } else { Type::Int };
        self.convert(expression, operand, found, wanted)
    }

    /// An expression that is there only for what it does.
    pub(super) fn discarded(&self, expression: &Expression) -> Checked<Value> {
        match &*expression.kind {
            Kind::Call(name, arguments) => Ok(self.call(*name, arguments, false)?.0),
            Kind::Binary(Operator::Comma, left, right) => {
                Ok(binary(Operator::Comma, self.discarded(left)?, self.discarded(right)?))
            }
            Kind::Choice(test, then, otherwise) => self.choice(test, self.discarded(then)?, self.discarded(otherwise)?),
            _ => self.truth(expression),
        }
    }

    /// A length that is known before the program runs.
    pub(super) fn constant(&self, expression: &Expression) -> Option<usize> {
        match self.value_of(expression, Type::Int) {
            Ok(Value::Number(number)) => number.try_into().ok(),
            _ => None,
        }
    }

    fn convert(&self, expression: &Expression, operand: Operand, found: Type, wanted: Type) -> Checked<Value> {
        let code = self.text(expression.span);
        let problem = match (found, wanted) {
            (Type::Void, _) => Problem::NoValue(code),
            (Type::Array(_), _) => Problem::WholeArray(code),
            (Type::Null, Type::Pointer(_)) => return Ok(operand.into_value()),
            _ if found == wanted => return Ok(operand.into_value()),
            (Type::Struct(record), Type::Pointer(other)) if record == other && !code.starts_with('*') => {
                Problem::NeedsAddress(code)
            }
            _ => Problem::Mismatch { code, found: found.to_string(), wanted: wanted.to_string() },
        };
        self.refuse(expression.span, problem)
    }

    fn operand(&self, expression: &Expression) -> Checked<(Operand, Type)> {
        let span = expression.span;
        let (value, kind) = match &*expression.kind {
            Kind::Name => return self.name(span),
            Kind::Index(array, index) => return self.element(array, index),
            Kind::Member { of, is_arrow, member } => return self.member(of, *is_arrow, *member),
            Kind::Prefix(prefix, operand) => return self.prefixed(*prefix, operand, span),
            Kind::Number => (Value::Number(self.number(span)?), Type::Int),
            Kind::Call(name, arguments) => self.call(*name, arguments, true)?,
            Kind::Binary(operator, left, right) => (self.binary(*operator, left, right)?, Type::Int),
            &Kind::Step { ref target, operator, is_postfix } => {
                let place = self.target(target, true)?.0.into();
                let value = Value::Number(1).into();
                (Value::Assign { place, operator: Some(operator), value, gives_old_value: is_postfix }, Type::Int)
            }
            &Kind::Assign(operator, ref target, ref value) => {
                let (place, kind) = self.target(target, operator.is_some())?;
                let value = self.value_of(value, kind)?.into();
                (Value::Assign { place: place.into(), operator, value, gives_old_value: false }, kind)
            }
            Kind::Choice(test, then, otherwise) => {
                let (operand, found) = self.operand(then)?;
                let kind = if matches!(found, Type::Pointer(_)) { found } else { Type::Int };
                (self.choice(test, self.convert(then, operand, found, kind)?, self.value_of(otherwise, kind)?)?, kind)
            }
        };
        Ok((Operand::Value(value), kind))
    }

    fn choice(&self, test: &Expression, then: Value, otherwise: Value) -> Checked<Value> {
        Ok(Value::Choice { test: self.truth(test)?.into(), then: then.into(), otherwise: otherwise.into() })
    }

    /// Without the brackets that may stand round a name or a number.
    fn bare_text(&self, span: Span) -> String {
        self.text(span).trim_matches(['(', ')', ' ']).into()
    }

    fn number(&self, span: Span) -> Checked<i32> {
        let text = self.bare_text(span);
        let (digits, radix) = match text.strip_prefix("0x") {
            Some(digits) => (digits, 16),
            None => (text.as_str(), if text.starts_with('0') { 8 } else { 10 }),
        };
        i32::from_str_radix(digits, radix).or_else(|_| self.refuse(span, Problem::Unexpected(text.clone())))
    }

    /// The variables in reach, the nearest first, each with the place that it names.
    fn variables(&self) -> Vec<(Named, Place)> {
        let locals = self.scopes.iter().rev().flatten().map(|local| (local.clone(), Place::Local(local.offset)));
        let globals = self.program.layout.globals().into_iter().map(|global| {
            let place = Place::Global(GLOBALS_START + global.offset);
            (global, place)
        });
        locals.chain(globals).collect()
    }

    fn name(&self, span: Span) -> Checked<(Operand, Type)> {
        let name = self.bare_text(span);
        if let Some((variable, place)) = self.variables().into_iter().find(|(variable, _)| variable.name == name) {
            return Ok((Operand::Place(place), variable.kind));
        }
        match name.as_str() {
            "SIZE" => Ok((Operand::Value(Value::Number(self.program.layout.queue_size as i32)), Type::Int)),
            "NULL" => Ok((Operand::Value(Value::Number(0)), Type::Null)),
            "TURNS" | "EOF" => self.refuse(span, Problem::OtherC(name)),
            _ => self.refuse(span, self.unknown(name)),
        }
    }

    fn unknown(&self, name: String) -> Problem {
        if self.program.functions.iter().any(|function| function.name == name) {
            return Problem::UncalledFunction(name);
        }
        if self.program.functions.last().is_some_and(|own| own.variables.iter().any(|variable| variable.name == name)) {
            return Problem::OutOfScope(name);
        }
        let variables = self.variables();
        let owner =
            variables.iter().find(|(variable, _)| self.members(variable.kind).iter().any(|member| member.name == name));
        match owner {
            Some((owner, _)) => {
                let operator = if matches!(owner.kind, Type::Pointer(_)) { "->" } else { "." };
                Problem::BareMember { meant: format!("{}{operator}{name}", owner.name), name }
            }
            None => {
                let known = variables.into_iter().map(|(variable, _)| variable.name).chain(["SIZE".into()]);
                Problem::UnknownName { name, known: known.collect() }
            }
        }
    }

    fn members(&self, kind: Type) -> Vec<Named> {
        match kind {
            Type::Struct(record) | Type::Pointer(record) => self.program.layout.members(record),
            _ => Vec::new(),
        }
    }

    fn member(&self, owner: &Expression, is_arrow: bool, span: Span) -> Checked<(Operand, Type)> {
        let (operand, kind) = self.operand(owner)?;
        let of = self.text(owner.span);
        let member = self.text(span);
        let members = self.members(kind);
        let Some(found) = members.iter().find(|other| other.name == member) else {
            let known = members.iter().map(|other| other.name.clone()).collect();
            return self.refuse(span, Problem::NoSuchMember { of, member, known });
        };
        let record = match (operand, kind, is_arrow) {
            (Operand::Place(place), Type::Struct(_), false) => place,
            (operand, Type::Pointer(_), true) => Place::PointedAt(operand.into_value()),
            (_, _, true) => return self.refuse(span, Problem::NeedsDot { of, member }),
            (_, _, false) => return self.refuse(span, Problem::NeedsArrow { of, member }),
        };
        Ok((Operand::Place(Place::Member(record.into(), found.offset)), found.kind))
    }

    fn element(&self, array: &Expression, index: &Expression) -> Checked<(Operand, Type)> {
        let (Operand::Place(place), Type::Array(length)) = self.operand(array)? else {
            return self.refuse(array.span, Problem::NotAnArray(self.text(array.span)));
        };
        let index_code = self.text(index.span);
        let index = self.value_of(index, Type::Int)?;
        Ok((Operand::Place(Place::Element { array: place.into(), length, index, index_code }), Type::Int))
    }

    fn prefixed(&self, prefix: Prefix, operand: &Expression, span: Span) -> Checked<(Operand, Type)> {
        let number = || self.value_of(operand, Type::Int);
        let value = match prefix {
            Prefix::Plus => number()?,
            Prefix::Minus => binary(Operator::Subtract, Value::Number(0), number()?),
            Prefix::Complement => binary(Operator::BitXor, Value::Number(-1), number()?),
            Prefix::Not => binary(Operator::Equal, Value::Number(0), self.truth(operand)?),
            Prefix::Star | Prefix::AddressOf => {
                return match (prefix, self.operand(operand)?) {
                    (Prefix::Star, (pointer, Type::Pointer(record))) => {
                        Ok((Operand::Place(Place::PointedAt(pointer.into_value())), Type::Struct(record)))
                    }
                    (Prefix::AddressOf, (Operand::Place(place), Type::Struct(record))) => {
                        Ok((Operand::Value(Value::Address(place.into())), Type::Pointer(record)))
                    }
                    (Prefix::AddressOf, (_, Type::Pointer(_))) => {
                        self.refuse(span, Problem::NeedlessAddress(self.text(operand.span)))
                    }
                    _ => self.refuse(span, Problem::Unexpected(self.text(span))),
                };
            }
        };
        Ok((Operand::Value(value), Type::Int))
    }

    fn binary(&self, operator: Operator, left: &Expression, right: &Expression) -> Checked<Value> {
        Ok(match operator {
            Operator::Comma => binary(operator, self.discarded(left)?, self.value_of(right, Type::Int)?),
            Operator::And | Operator::Or => binary(operator, self.truth(left)?, self.truth(right)?),
            _ => {
                let (operand, found) = self.operand(left)?;
                let compares = matches!(operator, Operator::Equal | Operator::NotEqual);
                let kind = if compares && matches!(found, Type::Pointer(_)) { found } else { Type::Int };
                binary(operator, self.convert(left, operand, found, kind)?, self.value_of(right, kind)?)
            }
        })
    }

    /// What is assigned to. Only a plain `=` may change a pointer.
    fn target(&self, target: &Expression, is_arithmetic: bool) -> Checked<(Place, Type)> {
        let code = self.text(target.span);
        match self.operand(target)? {
            (Operand::Place(place), Type::Int) => Ok((place, Type::Int)),
            (Operand::Place(place), kind @ Type::Pointer(_)) if !is_arithmetic => Ok((place, kind)),
            (Operand::Place(_), Type::Array(_)) => self.refuse(target.span, Problem::WholeArray(code)),
            (Operand::Place(_), found) => self.refuse(
                target.span,
                Problem::Mismatch { code, found: found.to_string(), wanted: Type::Int.to_string() },
            ),
            (Operand::Value(_), _) => self.refuse(target.span, Problem::NotAVariable(code)),
        }
    }

    fn call(&self, span: Span, arguments: &[Expression], is_used: bool) -> Checked<(Value, Type)> {
        let name = self.text(span);
        if let Some((variable, _)) = self.variables().iter().find(|(variable, _)| variable.name == name) {
            let found = variable.kind.to_string();
            return self.refuse(span, Problem::Mismatch { wanted: format!("{name}(…)"), code: name, found });
        }
        let functions = &self.program.functions;
        let Some(function) = functions.iter().position(|function| function.name == name && function.can_be_called)
        else {
            let earlier = functions[..functions.len() - 1].iter().filter(|function| function.can_be_called);
            let known = earlier.map(|function| function.name.clone()).collect();
            return self.refuse(span, Problem::UnknownFunction { name, known });
        };
        let parameters = functions[function].parameter_types();
        if parameters.len() != arguments.len() {
            return self
                .refuse(span, Problem::ArgumentCount { name, wanted: parameters.len(), found: arguments.len() });
        }
        let arguments = arguments.iter().zip(parameters).map(|(argument, kind)| self.value_of(argument, kind));
        Ok((
            Value::Call { function, arguments: arguments.collect::<Checked<_>>()?, is_used },
            functions[function].returns,
        ))
    }
}
