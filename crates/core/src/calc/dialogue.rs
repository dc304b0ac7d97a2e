//! An expression that arrives over several lines, and survives the mistakes in them.

use super::convention::Convention;
use super::parse::Parser;
use super::{Answer, CalcError, Calculator, Order, Refusal, Step, without_equals};
use crate::steps::Steps;

/// Collects lines until one ends in `=`. A mistake drops the rest of its line, and no more.
#[derive(Debug, Clone)]
pub struct Dialogue {
    order: Order,
    typed: String,
    /// How many bytes of `typed` are good.
    kept: usize,
    // The state after those bytes, so that checking a line does not go over the earlier ones.
    convention: Convention,
    parser: Parser,
}

impl Dialogue {
    /// A dialogue in which nothing has been typed.
    pub fn new(order: Order) -> Dialogue {
        let (convention, parser) = (Convention::default(), Parser::new(order));
        Dialogue { order, typed: String::new(), kept: 0, convention, parser }
    }

    /// Adds a line, and gives the answer if it ends in `=`. A refusal points into [`Self::typed`].
    pub fn enter(
        &mut self,
        line: &str,
        steps: &mut Steps<Step>,
    ) -> Result<Option<Answer>, Refusal> {
        self.typed.truncate(self.kept);
        if self.kept > 0 {
            self.typed.push(' ');
        }
        let ending = without_equals(line);
        self.typed.push_str(ending.unwrap_or(line).trim());
        self.keep_up_to(self.typed.len())?;
        if ending.is_none() {
            return Ok(None);
        }

        let value = self.parser.clone().finish(&mut Steps::off())?;
        if steps.is_recording() {
            // Steps cannot be taken back, so they are recorded once the expression is final.
            return Calculator::new(self.order).calculate(&self.typed, steps).map(Some);
        }
        let (mark, doubt) = (self.convention.decimal_mark(), self.convention.doubt(&self.typed));
        Ok(Some(Answer { value, mark, doubt }))
    }

    /// The expression with the last line in it, mistakes included.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The part of the expression that the next line will continue.
    pub fn kept(&self) -> &str {
        &self.typed[..self.kept]
    }

    /// Keeps the new text up to byte `end`, or else up to its first mistake, which is returned.
    fn keep_up_to(&mut self, end: usize) -> Result<(), Refusal> {
        let end = self.typed[..end].trim_end().len();
        if end <= self.kept {
            return Ok(());
        }
        match self.check(end) {
            Ok(state) => {
                (self.convention, self.parser) = state;
                self.kept = end;
                Ok(())
            }
            // Finding out how much of such a line fits would take as long again.
            Err(refusal) if refusal.cause == CalcError::TooMuchWork => Err(refusal),
            Err(refusal) => match self.keep_up_to(refusal.place.start) {
                // Cutting `7%0` leaves `7%`, which nobody typed as a percentage.
                Err(earlier) if earlier.cause != CalcError::Percentage => Err(earlier),
                _ => Err(refusal),
            },
        }
    }

    fn check(&self, end: usize) -> Result<(Convention, Parser), Refusal> {
        let text = &self.typed[..end];
        let (mut convention, mut parser) = (self.convention.clone(), self.parser.clone());
        let mut from = self.kept;
        convention.observe(text, from)?;
        // A new number can change how the earlier ones read, as `2,5` does after `1.500`.
        if convention.decimal_mark() != self.convention.decimal_mark() {
            parser.restart(convention.decimal_mark());
            from = 0;
        }
        parser.feed(text, from, &mut Steps::off())?;
        parser.try_ending()?;
        Ok((convention, parser))
    }
}

#[cfg(test)]
mod tests {
    use super::CalcError::*;
    use super::*;
    use crate::calc::Format;

    /// The causes refused along the way, and the answer at the end.
    fn run(lines: &str) -> (Vec<CalcError>, String) {
        let mut dialogue = Dialogue::new(Order::Usual);
        let (mut causes, mut text) = (Vec::new(), String::new());
        for line in lines.lines() {
            match dialogue.enter(line, &mut Steps::off()) {
                Ok(Some(answer)) => answer.write(Format::Decimal, &mut text),
                Ok(None) => {}
                Err(refusal) => causes.push(refusal.cause),
            }
        }
        (causes, text)
    }

    #[test]
    fn what_came_before_a_mistake_is_kept() {
        for (lines, causes, answer) in [
            ("2\n+ 3\n\n* 4\n=", vec![], "14"),
            ("1.500\n+ 2,5 =", vec![], "1502,5"),
            ("8 /\n0\n2 =", vec![DivisionByZero], "4"),
            ("8 / 0 + 1 =\n2 =", vec![DivisionByZero], "4"),
            ("8 / (3 - 3) hola\n2 =", vec![DivisionByZero], "4"),
            ("8 / (3\n- 3)\n- 1) =", vec![DivisionByZero], "4"),
            ("7 + hola 5\n3 =", vec![Unknown], "10"),
            ("5\n100\n+ 1 =", vec![MissingOperator], "6"),
            ("=\n(1 +\n=\n2 =\n) =", vec![Empty, MissingNumber, Unclosed], "3"),
            ("1,5 + 2.5\n2,5 =", vec![MixedMarks], "4"),
            ("7%0\nmod 4 =", vec![DivisionByZero], "3"),
            ("9^9^9\n2 =", vec![WholeTooLarge], "81"),
        ] {
            assert_eq!(run(lines), (causes, answer.to_string()), "{lines:?}");
        }
    }

    #[test]
    fn a_hundred_thousand_lines_are_ordinary() {
        assert_eq!(run(&"1 + =\n".repeat(100_000)).0, vec![MissingNumber; 100_000]);
        assert_eq!(run(&("1 +\n".repeat(100_000) + "0 =")), (vec![], "100000".to_string()));
    }
}
