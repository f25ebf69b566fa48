//! The values of expressions.

use super::{Cause, Machine, Ran};
use crate::lesson::machine::syntax::Operator;
use crate::lesson::machine::tree::{Place, Value};

impl<'a> Machine<'a> {
    pub(super) fn value(&mut self, value: &'a Value) -> Ran<i32> {
        self.burn(1)?;
        match value {
            Value::Number(number) => Ok(*number),
            Value::Load(place) => {
                let address = self.address(place)?;
                self.load(address)
            }
            Value::Address(place) => Ok(self.address(place)? as i32),
            Value::Binary(operator, left, right) => self.binary(*operator, left, right),
            Value::Choice { test, then, otherwise } => {
                let branch = if self.settled(test)? != 0 { then } else { otherwise };
                self.value(branch)
            }
            Value::Assign { place, operator, value, gives_old_value } => {
                self.assign(place, *operator, value, *gives_old_value)
            }
            Value::Call { function, arguments, is_used } => {
                let start = self.log.mark();
                let values: Ran<Vec<i32>> = arguments.iter().map(|argument| self.beside(start, argument)).collect();
                self.log.settle(start);
                self.enter(&self.program.functions[*function], &values?, *is_used)
            }
        }
    }

    /// An operand that C finishes before it goes on.
    fn settled(&mut self, value: &'a Value) -> Ran<i32> {
        let start = self.log.mark();
        let value = self.value(value)?;
        self.log.settle(start);
        Ok(value)
    }

    /// An operand that C may work out before or after those that began at `start`.
    fn beside(&mut self, start: usize, value: &'a Value) -> Ran<i32> {
        let middle = self.log.mark();
        let value = self.value(value)?;
        self.burn(self.log.mark() - start)?;
        match self.log.clash(start..middle) {
            Some(address) => Err(Cause::UnknownOrder(self.name_of(address)).into()),
            None => Ok(value),
        }
    }

    fn binary(&mut self, operator: Operator, left: &'a Value, right: &'a Value) -> Ran<i32> {
        Ok(match operator {
            Operator::And => i32::from(self.settled(left)? != 0 && self.value(right)? != 0),
            Operator::Or => i32::from(self.settled(left)? != 0 || self.value(right)? != 0),
            Operator::Comma => {
                self.settled(left)?;
                self.value(right)?
            }
            _ => {
                let start = self.log.mark();
                let left = self.value(left)?;
                calculate(operator, left, self.beside(start, right)?)?
            }
        })
    }

    fn assign(&mut self, place: &'a Place, operator: Option<Operator>, value: &'a Value, gives_old: bool) -> Ran<i32> {
        let start = self.log.mark();
        let address = self.address(place)?;
        let old = operator.map(|_| self.load(address)).transpose()?;
        let value = self.beside(start, value)?;
        if self.log.has_pending_write(start, address) {
            return Err(Cause::UnknownOrder(self.name_of(address)).into());
        }
        let new = operator.zip(old).map_or(Ok(value), |(operator, old)| calculate(operator, old, value))?;
        self.store(address, new);
        Ok(old.filter(|_| gives_old).unwrap_or(new))
    }

    fn address(&mut self, place: &'a Place) -> Ran<usize> {
        match place {
            Place::Global(address) => Ok(*address),
            Place::Local(offset) => Ok(self.frame() + offset),
            Place::Member(record, offset) => Ok(self.address(record)? + offset),
            Place::PointedAt(pointer) => match self.value(pointer)? {
                0 => Err(Cause::NullPointer.into()),
                address => Ok(address as usize),
            },
            Place::Element { array, length, index, index_code } => {
                let start = self.log.mark();
                let first = self.address(array)?;
                let index = self.beside(start, index)?;
                match usize::try_from(index) {
                    Ok(index) if index < *length => Ok(first + index),
                    _ => Err(self.out_of_bounds(first, *length, index, index_code).into()),
                }
            }
        }
    }
}

fn calculate(operator: Operator, left: i32, right: i32) -> Ran<i32> {
    let places = u32::try_from(right).ok().filter(|&places| places < i32::BITS);
    let result = match operator {
        Operator::Divide | Operator::Remainder if right == 0 => return Err(Cause::DivisionByZero.into()),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => left.checked_rem(right),
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::ShiftLeft => {
            places.filter(|_| left >= 0).and_then(|places| (i64::from(left) << places).try_into().ok())
        }
        Operator::ShiftRight => places.map(|places| left >> places),
        Operator::Less => Some((left < right).into()),
        Operator::LessOrEqual => Some((left <= right).into()),
        Operator::Greater => Some((left > right).into()),
        Operator::GreaterOrEqual => Some((left >= right).into()),
        Operator::Equal => Some((left == right).into()),
        Operator::NotEqual => Some((left != right).into()),
        Operator::BitAnd => Some(left & right),
        Operator::BitXor => Some(left ^ right),
        Operator::BitOr => Some(left | right),
        Operator::And | Operator::Or | Operator::Comma => unreachable!("they choose what is worked out"),
    };
    result.ok_or(Cause::Overflow.into())
}
