//! Stage 2: decides the order of the operations, by the shunting-yard method.
//!
//! Numbers go straight to the evaluator. An operator waits until it is clear that nothing after it
//! binds tighter. Since tokens are taken one at a time, an expression may arrive over many lines.

use std::ops::Range;

use super::evaluate::Evaluator;
use super::limits::Work;
use super::tokens::{Operator, Token, closing, next_token};
use super::value::Value;
use super::{CalcError, Cause, MAX_NESTING, Mistake, Order, Step, notation};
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
    Open(char),
    Negate,
    Bar,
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
    pub(super) fn restart(&mut self, mark: Mark, work: Work) {
        self.evaluator.restart(mark, work);
        self.waiting.clear();
        (self.expects_number, self.end) = (true, 0);
    }

    /// Takes every token of `text` from byte `from` on.
    pub(super) fn feed(
        &mut self,
        text: &str,
        mut from: usize,
        steps: &mut Steps<Step>,
    ) -> Result<(), Mistake> {
        self.check_last_percent(text, false)?;
        while let Some((token, place)) = next_token(text, from)? {
            from = place.end;
            if self.expects_number {
                self.before_number(token, &text[place.clone()], from).map_err(|e| e.at(place))?;
            } else {
                self.after_number(token, text, place, steps)?;
            }
            self.end = from;
        }
        Ok(())
    }

    /// Does everything that is still waiting, and gives the result.
    pub(super) fn finish(&mut self, text: &str, steps: &mut Steps<Step>) -> Result<Value, Mistake> {
        if self.expects_number {
            self.check_last_percent(text, true)?;
            let cause = if self.end == 0 { CalcError::Empty } else { CalcError::MissingNumber };
            return Err(cause.at(self.end..self.end));
        }
        self.work_off(LOWEST, steps)?;
        match self.waiting.last() {
            Some(&(_, end)) => Err(CalcError::Unclosed.at(end - 1..end)),
            None => Ok(self.evaluator.pop()),
        }
    }

    /// Finds what would go wrong if the innermost open part ended here, as in `8 / 0`. The work
    /// of finding out is charged to `work`.
    pub(super) fn try_ending(&self, work: &mut Work) -> Result<(), Mistake> {
        if self.expects_number {
            return Ok(());
        }
        let mut copy = self.clone();
        copy.evaluator.work = *work;
        let outcome = copy.work_off(LOWEST, &mut Steps::off());
        *work = copy.evaluator.work;
        outcome
    }

    /// A `%` that ended the text so far is judged once more follows, or once nothing will.
    fn check_last_percent(&self, text: &str, is_final: bool) -> Result<(), Mistake> {
        let (taken, after) = text.split_at(self.end);
        match taken.strip_suffix('%') {
            Some(before) if is_final || notation::is_percentage(before, after) => {
                Err(CalcError::Percentage.at(before.len()..self.end))
            }
            _ => Ok(()),
        }
    }

    /// Where a number is due, there may also be a sign or an open parenthesis.
    fn before_number(&mut self, token: Token, typed: &str, end: usize) -> Result<(), CalcError> {
        match token {
            Token::Number => {
                self.evaluator.push(typed)?;
                self.expects_number = false;
            }
            Token::Open(bracket) => self.wait(Waiting::Open(bracket), end)?,
            Token::Operator(Operator::Add) => {}
            Token::Operator(Operator::Subtract) => match self.waiting.last() {
                // Two minus signs cancel, so any number of them takes no room.
                Some((Waiting::Negate, _)) => self.waiting.truncate(self.waiting.len() - 1),
                _ => self.wait(Waiting::Negate, end)?,
            },
            _ => return Err(CalcError::MissingNumber),
        }
        Ok(())
    }

    /// After a number comes an operator or a closing parenthesis.
    fn after_number(
        &mut self,
        token: Token,
        text: &str,
        place: Range<usize>,
        steps: &mut Steps<Step>,
    ) -> Result<(), Mistake> {
        match token {
            Token::Operator(operator) => {
                self.make_way_for(operator, steps)?;
                self.expects_number = true;
                self.wait(Waiting::Operator(operator), place.end).map_err(|cause| cause.at(place))
            }
            Token::Bar => {
                self.expects_number = true;
                self.wait(Waiting::Bar, place.end).map_err(|cause| cause.at(place))
            }
            Token::Superscript => {
                self.make_way_for(Operator::Power, steps)?;
                let exponent = notation::lowered(&text[place.clone()]);
                let raised = self.evaluator.push_signed(&exponent);
                let raised = raised.and_then(|()| self.evaluator.apply(Operator::Power, steps));
                raised.map_err(|cause| cause.at(place))
            }
            Token::Close(bracket) => {
                self.work_off(LOWEST, steps)?;
                match self.waiting.pop() {
                    Some((Waiting::Open(opened), _)) if closing(opened) != bracket => {
                        Err(Mistake { cause: Cause::Mismatched { opened }, place })
                    }
                    Some(_) => Ok(()),
                    None => Err(CalcError::Unopened.at(place)),
                }
            }
            Token::Number | Token::Open(_) => Err(CalcError::MissingOperator.at(place)),
        }
    }

    /// Does the waiting operations that come before this one.
    fn make_way_for(&mut self, operator: Operator, steps: &mut Steps<Step>) -> Result<(), Mistake> {
        // Powers go right to left. Even in a chain, one stays with a fraction's denominator.
        let is_in_denominator = || matches!(self.waiting.last(), Some((Waiting::Bar, _)));
        if operator == Operator::Power && (self.order == Order::Usual || is_in_denominator()) {
            return Ok(());
        }
        self.work_off(self.strength(Waiting::Operator(operator)), steps)
    }

    /// Does the waiting operations that are at least this strong, the latest first.
    fn work_off(&mut self, strength: u8, steps: &mut Steps<Step>) -> Result<(), Mistake> {
        while let Some(&(waiting, end)) = self.waiting.last() {
            if self.strength(waiting) < strength {
                break;
            }
            self.waiting.pop();
            let done = match waiting {
                Waiting::Operator(operator) => self.evaluator.apply(operator, steps),
                Waiting::Bar => self.evaluator.apply(Operator::Divide, steps),
                Waiting::Negate => {
                    self.evaluator.negate(steps);
                    Ok(())
                }
                Waiting::Open(_) => Ok(()),
            };
            // A failure points at the right operand, such as the zero that was divided by.
            done.map_err(|cause| cause.at(end..self.end))?;
        }
        Ok(())
    }

    fn strength(&self, waiting: Waiting) -> u8 {
        match waiting {
            Waiting::Open(_) => 0,
            Waiting::Operator(_) if self.order == Order::Chain => 1,
            Waiting::Operator(Operator::Add | Operator::Subtract) => 1,
            Waiting::Operator(Operator::Multiply | Operator::Divide | Operator::Remainder) => 2,
            Waiting::Negate => 3,
            Waiting::Bar | Waiting::Operator(Operator::Power) => 4,
        }
    }

    fn wait(&mut self, waiting: Waiting, end: usize) -> Result<(), CalcError> {
        // Only brackets and powers can pile up without end.
        let piles_with = |&&(other, _): &&(Waiting, usize)| {
            other == waiting || matches!((other, waiting), (Waiting::Open(_), Waiting::Open(_)))
        };
        let nests = matches!(waiting, Waiting::Open(_) | Waiting::Operator(Operator::Power));
        if nests && self.waiting.iter().filter(piles_with).count() == MAX_NESTING {
            return Err(CalcError::TooDeep);
        }
        self.waiting.push((waiting, end));
        Ok(())
    }
}
