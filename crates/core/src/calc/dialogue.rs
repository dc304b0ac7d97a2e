//! An expression that arrives over several lines, and survives the mistakes in them.

use super::convention::Convention;
use super::limits::Work;
use super::parse::Parser;
use super::{Answer, CalcError, Calculator, Mistake, Order, Refusal, Step, without_equals};
use crate::steps::Steps;

/// Collects lines until one ends in `=`. A mistake drops the rest of its line, and no more.
#[derive(Debug, Clone)]
pub struct Dialogue {
    calculator: Calculator,
    typed: String,
    /// How many bytes of `typed` are good.
    kept: usize,
    // The state after those bytes, so that checking a line does not go over the earlier ones.
    convention: Convention,
    parser: Parser,
    /// What all the lines together may spend on trying how the expression would end.
    trials: Work,
    /// Whether that ran out, so that the kept bytes may hide a mistake.
    is_untried: bool,
}

impl Dialogue {
    /// A dialogue in which nothing has been typed.
    pub fn new(order: Order) -> Dialogue {
        Dialogue::with(Calculator::new(order))
    }

    /// Like [`Self::new`], with this calculator's order and decimal mark.
    pub fn with(calculator: Calculator) -> Dialogue {
        let convention = Convention::new(calculator.mark);
        let mut parser = calculator.parser.clone();
        parser.restart(convention.decimal_mark(), Work::default());
        let (typed, trials) = (String::new(), Work::share(8));
        Dialogue { calculator, typed, kept: 0, convention, parser, trials, is_untried: false }
    }

    /// Like [`Self::add_line`], with the nearest [`CalcError`] for a mistake.
    pub fn enter(
        &mut self,
        line: &str,
        steps: &mut Steps<Step>,
    ) -> Result<Option<Answer>, Refusal> {
        Ok(self.add_line(line, steps)?)
    }

    /// Adds a line, and gives the answer if it ends in `=`. A mistake points into [`Self::typed`].
    pub fn add_line(
        &mut self,
        line: &str,
        steps: &mut Steps<Step>,
    ) -> Result<Option<Answer>, Mistake> {
        self.typed.truncate(self.kept);
        if self.kept > 0 {
            self.typed.push(' ');
        }
        let ending = without_equals(line);
        self.typed.push_str(ending.unwrap_or(line).trim());
        let kept = self.keep_up_to(self.typed.len());
        let outcome = kept.and_then(|()| ending.map(|_| self.answer(steps)).transpose());
        outcome.inspect_err(|mistake| self.go_back_to(mistake))
    }

    fn answer(&mut self, steps: &mut Steps<Step>) -> Result<Answer, Mistake> {
        let value = self.parser.clone().finish(&self.typed, &mut Steps::off())?;
        if steps.is_recording() {
            // Steps cannot be taken back, so they are recorded once the expression is final.
            return self.calculator.work_out(&self.typed, steps);
        }
        let (mark, doubt) = (self.convention.decimal_mark(), self.convention.doubt(&self.typed));
        Ok(Answer { value, mark, doubt })
    }

    /// Drops a mistake that was kept untried, since no later line could get past it.
    fn go_back_to(&mut self, Mistake { cause, place }: &Mistake) {
        let is_syntax = [CalcError::Unclosed, CalcError::Percentage].contains(&cause.nearest());
        if self.is_untried && !is_syntax && place.start < self.kept && place.end <= self.kept {
            let typed = std::mem::take(&mut self.typed);
            *self = Dialogue { typed, ..Dialogue::with(self.calculator.clone()) };
            self.keep_up_to(place.start).ok();
        }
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
    fn keep_up_to(&mut self, end: usize) -> Result<(), Mistake> {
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
            Err(refusal) if refusal.cause == CalcError::TooMuchWork.into() => Err(refusal),
            Err(refusal) => match self.keep_up_to(refusal.place.start) {
                // Cutting `7%0` leaves `7%`, which nobody typed as a percentage.
                Err(earlier) if earlier.cause != CalcError::Percentage.into() => Err(earlier),
                _ => Err(refusal),
            },
        }
    }

    fn check(&mut self, end: usize) -> Result<(Convention, Parser), Mistake> {
        let text = &self.typed[..end];
        let (mut convention, mut parser) = (self.convention.clone(), self.parser.clone());
        let mut from = self.kept;
        convention.observe(text, from)?;
        // A new number can change how the earlier ones read, as `2,5` does after `1.500`.
        if convention.decimal_mark() != self.convention.decimal_mark() {
            parser.restart(convention.decimal_mark(), Work::default());
            from = 0;
        }
        parser.feed(text, from, &mut Steps::off())?;
        match parser.try_ending(&mut self.trials) {
            Err(mistake) if mistake.cause == CalcError::TooMuchWork.into() => {
                self.is_untried = true
            }
            outcome => outcome?,
        }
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
            ("17\n%\n-5\n=", vec![], "2"),
            ("60 + 15 %\n- 4\n=\n4 =", vec![Percentage, Percentage], "63"),
            ("9\n:\n1/3\n=", vec![], "27"),
        ] {
            assert_eq!(run(lines), (causes, answer.to_string()), "{lines:?}");
        }
    }

    #[test]
    fn trying_each_ending_has_a_limit_past_which_a_mistake_is_found_later() {
        let start = format!("9^1040000 mod 7^500000\n{}", "^1\n".repeat(150));
        let mut dialogue = Dialogue::new(Order::Usual);
        start.lines().for_each(|line| assert!(dialogue.enter(line, &mut Steps::off()).is_ok()));
        assert!(dialogue.is_untried);
        let lines = start + "* 0 + 9^99 / 0\n=\n9^98 =";
        assert_eq!(run(&lines), (vec![DivisionByZero], "9".to_string()));
    }

    #[test]
    fn a_hundred_thousand_lines_are_ordinary() {
        assert_eq!(run(&"1 + =\n".repeat(100_000)).0, vec![MissingNumber; 100_000]);
        assert_eq!(run(&("1 +\n".repeat(100_000) + "0 =")), (vec![], "100000".to_string()));
    }
}
