//! Stage 3: does the operations, on a stack of numbers.

use super::limits::Work;
use super::tokens::Operator;
use super::value::Value;
use super::{CalcError, literal, print};
use crate::marks::Mark;
use crate::steps::Steps;

#[derive(Debug, Clone, Default)]
pub(super) struct Evaluator {
    stack: Vec<Value>,
    mark: Mark,
    work: Work,
    top_was_typed: bool,
}

impl Evaluator {
    pub(super) fn restart(&mut self, mark: Mark) {
        self.stack.clear();
        (self.mark, self.work) = (mark, Work::default());
    }

    /// Puts a typed number on the stack.
    pub(super) fn push(&mut self, typed: &str) -> Result<(), CalcError> {
        self.stack.push(literal::read(typed, self.mark, &mut self.work)?);
        self.top_was_typed = true;
        Ok(())
    }

    /// Replaces the top two numbers with the result of an operation.
    pub(super) fn apply(&mut self, op: Operator, steps: &mut Steps<Step>) -> Result<(), CalcError> {
        let right = self.pop();
        let left = self.pop();
        let result = left.apply(op, &right, &mut self.work)?;
        steps.record(|| print::step(Some(&left), op, &right, &result, self.mark));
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
            steps.record(|| print::step(None, Operator::Subtract, &before(), &result, self.mark));
        }
        self.stack.push(result);
    }

    pub(super) fn pop(&mut self) -> Value {
        // The parser asks only for numbers that it has pushed.
        self.stack.pop().unwrap_or(Value::Small(0))
    }
}

/// One operation: a row of the desk check. A number of more than about 60 digits is cut to `…`
/// and its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The operation with its operands worked out, such as `2 + 12`.
    pub operation: String,
    /// Its exact result: a decimal if that ends, and otherwise a fraction.
    pub result: String,
    /// The rounded decimal, where the result is a short fraction.
    pub rounded: Option<String>,
}
