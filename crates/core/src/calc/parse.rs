//! Stage 2: decides the order of the operations, by the shunting-yard method.
//!
//! Numbers go straight to the evaluator. An operator waits until it is clear that nothing after it
//! binds tighter. Since tokens are taken one at a time, an expression may arrive over many lines.

use std::ops::Range;

use super::evaluate::{Evaluator, Step};
use super::tokens::{Operator, Token, next_token};
use super::value::Value;
use super::{CalcError, MAX_NESTING, Order, Refusal};
use crate::marks::Mark;
use crate::steps::Steps;

#[derive(Debug, Clone)]
pub(super) struct Parser {
    order: Order,
    evaluator: Evaluator,
    /// What has been read but not yet done, each with the byte at which its token ends.
    waiting: Vec<(Waiting, usize)>,
    expects_number: bool,
    /// The byte at which the last token ended.
    end: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Waiting {
    Open,
    Negate,
    Operator(Operator),
}

/// Lower than any operator, and higher than an open parenthesis.
const LOWEST: u8 = 1;

impl Parser {
    pub(super) fn new(order: Order) -> Parser {
        let evaluator = Evaluator::default();
        Parser { order, evaluator, waiting: Vec::new(), expects_number: true, end: 0 }
    }

    /// Gets ready for an expression that has this decimal mark.
    pub(super) fn restart(&mut self, mark: Mark) {
        self.evaluator.restart(mark);
        self.waiting.clear();
        (self.expects_number, self.end) = (true, 0);
    }

    /// Takes every token of `text` from byte `from` on.
    pub(super) fn feed(
        &mut self,
        text: &str,
        mut from: usize,
        steps: &mut Steps<Step>,
    ) -> Result<(), Refusal> {
        while let Some((token, place)) = next_token(text, from)? {
            from = place.end;
            if self.expects_number {
                self.before_number(token, &text[place.clone()], from).map_err(|e| e.at(place))?;
            } else {
                self.after_number(token, place, steps)?;
            }
            self.end = from;
        }
        Ok(())
    }

    /// Does everything that is still waiting, and gives the result.
    pub(super) fn finish(&mut self, steps: &mut Steps<Step>) -> Result<Value, Refusal> {
        if self.expects_number {
            let cause = if self.end == 0 { CalcError::Empty } else { CalcError::MissingNumber };
            return Err(cause.at(self.end..self.end));
        }
        self.work_off(LOWEST, steps)?;
        match self.waiting.last() {
            Some(&(_, end)) => Err(CalcError::Unclosed.at(end - 1..end)),
            None => Ok(self.evaluator.pop()),
        }
    }

    /// Finds what would go wrong if the innermost open part ended here, as in `8 / 0`.
    pub(super) fn try_ending(&self) -> Result<(), Refusal> {
        if self.expects_number { Ok(()) } else { self.clone().work_off(LOWEST, &mut Steps::off()) }
    }

    /// Where a number is due, there may also be a sign or an open parenthesis.
    fn before_number(&mut self, token: Token, typed: &str, end: usize) -> Result<(), CalcError> {
        match token {
            Token::Number => {
                self.evaluator.push(typed)?;
                self.expects_number = false;
            }
            Token::Open => self.wait(Waiting::Open, end)?,
            Token::Operator(Operator::Add) => {}
            Token::Operator(Operator::Subtract) => match self.waiting.last() {
                // Two minus signs cancel, so any number of them takes no room.
                Some((Waiting::Negate, _)) => self.waiting.truncate(self.waiting.len() - 1),
                _ => self.wait(Waiting::Negate, end)?,
            },
            Token::Operator(_) | Token::Close => return Err(CalcError::MissingNumber),
        }
        Ok(())
    }

    /// After a number comes an operator or a closing parenthesis.
    fn after_number(
        &mut self,
        token: Token,
        place: Range<usize>,
        steps: &mut Steps<Step>,
    ) -> Result<(), Refusal> {
        match token {
            Token::Operator(operator) => {
                // Nothing binds tighter than a power, and powers go right to left.
                if operator != Operator::Power || self.order == Order::Chain {
                    self.work_off(self.strength(Waiting::Operator(operator)), steps)?;
                }
                self.expects_number = true;
                self.wait(Waiting::Operator(operator), place.end).map_err(|cause| cause.at(place))
            }
            Token::Close => {
                self.work_off(LOWEST, steps)?;
                self.waiting.pop().ok_or(CalcError::Unopened.at(place))?;
                Ok(())
            }
            Token::Number | Token::Open => Err(CalcError::MissingOperator.at(place)),
        }
    }

    /// Does the waiting operations that are at least this strong, the latest first.
    fn work_off(&mut self, strength: u8, steps: &mut Steps<Step>) -> Result<(), Refusal> {
        while let Some(&(waiting, end)) = self.waiting.last() {
            if self.strength(waiting) < strength {
                break;
            }
            self.waiting.pop();
            match waiting {
                // A failure points at the right operand, such as the zero that was divided by.
                Waiting::Operator(operator) => {
                    self.evaluator
                        .apply(operator, steps)
                        .map_err(|cause| cause.at(end..self.end))?;
                }
                Waiting::Negate => self.evaluator.negate(steps),
                Waiting::Open => {}
            }
        }
        Ok(())
    }

    fn strength(&self, waiting: Waiting) -> u8 {
        match waiting {
            Waiting::Open => 0,
            Waiting::Operator(_) if self.order == Order::Chain => 1,
            Waiting::Operator(Operator::Add | Operator::Subtract) => 1,
            Waiting::Operator(Operator::Multiply | Operator::Divide | Operator::Remainder) => 2,
            Waiting::Negate => 3,
            Waiting::Operator(Operator::Power) => 4,
        }
    }

    fn wait(&mut self, waiting: Waiting, end: usize) -> Result<(), CalcError> {
        // Only parentheses and powers can pile up without end.
        let nests = matches!(waiting, Waiting::Open | Waiting::Operator(Operator::Power));
        if nests
            && self.waiting.iter().filter(|(other, _)| *other == waiting).count() == MAX_NESTING
        {
            return Err(CalcError::TooDeep);
        }
        self.waiting.push((waiting, end));
        Ok(())
    }
}
