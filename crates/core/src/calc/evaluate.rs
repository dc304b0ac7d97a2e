//! Stage 3: does the operations, on a stack of numbers.

use super::limits::Work;
use super::tokens::Operator;
use super::value::Value;
use super::{CalcError, Step, literal};
use crate::marks::Mark;
use crate::steps::Steps;
use crate::text::{is_digits, split_sign};

#[derive(Debug, Clone, Default)]
pub(super) struct Evaluator {
    stack: Vec<Value>,
    mark: Mark,
    pub(super) work: Work,
    top_was_typed: bool,
}

impl Evaluator {
    pub(super) fn restart(&mut self, mark: Mark, work: Work) {
        self.stack.clear();
        (self.mark, self.work) = (mark, work);
    }

    /// Puts a typed number on the stack.
    pub(super) fn push(&mut self, typed: &str) -> Result<(), CalcError> {
        self.stack.push(literal::read(typed, self.mark, &mut self.work)?);
        self.top_was_typed = true;
        Ok(())
    }

    /// Like [`Self::push`], for a number that may have a sign.
    pub(super) fn push_signed(&mut self, typed: &str) -> Result<(), CalcError> {
        let (negative, digits) = split_sign(typed);
        if !is_digits(digits) {
            return Err(CalcError::BadNumber);
        }
        self.push(digits)?;
        if negative {
            self.negate(&mut Steps::off());
        }
        Ok(())
    }

    /// Replaces the top two numbers with the result of an operation.
    pub(super) fn apply(&mut self, op: Operator, steps: &mut Steps<Step>) -> Result<(), CalcError> {
        let right = self.pop();
        let left = self.pop();
        let result = left.apply(op, &right, &mut self.work)?;
        steps.record(|| Step::new(Some(&left), op, &right, &result, self.mark));
        self.stack.push(result);
        self.top_was_typed = false;
        Ok(())
    }

    /// Changes the sign of the top number.
    pub(super) fn negate(&mut self, steps: &mut Steps<Step>) {
        let result = self.pop().negated();
        // To a reader, `-5` is a number rather than an operation.
        if !self.top_was_typed {
            let before = || result.clone().negated();
            steps.record(|| Step::new(None, Operator::Subtract, &before(), &result, self.mark));
        }
        self.stack.push(result);
    }

    pub(super) fn pop(&mut self) -> Value {
        // The parser asks only for numbers that it has pushed.
        self.stack.pop().unwrap_or(Value::Small(0))
    }
}
