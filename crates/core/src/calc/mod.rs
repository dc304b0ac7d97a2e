//! An exact calculator, in four stages: tokens, parse, evaluate, print.
//!
//! ```
//! use aula_core::calc::{Calculator, Format, Order};
//! use aula_core::steps::Steps;
//!
//! let answer = Calculator::new(Order::Usual).calculate("0,1 + 2/5", &mut Steps::new(false))?;
//! let mut text = String::new();
//! answer.write(Format::Decimal, &mut text);
//! assert_eq!(text, "0,5");
//! # Ok::<(), aula_core::calc::Refusal>(())
//! ```

mod convention;
mod dialogue;
mod error;
mod evaluate;
mod exact;
mod limits;
mod literal;
mod mend;
mod notation;
mod notes;
mod parse;
mod print;
mod step;
mod tokens;
mod value;

pub use dialogue::Dialogue;
pub use error::{CalcError, Cause, Mistake, Refusal};
pub use limits::{MAX_FRACTION_DIGITS, MAX_NESTING, MAX_WHOLE_DIGITS};
pub use notes::{Note, notes};
pub use print::{Answer, Format};
pub use step::Step;

use crate::marks::Mark;
use crate::steps::Steps;
use convention::Convention;
use limits::Work;
use parse::Parser;

/// Works out expressions. One calculator reuses its memory from each to the next.
#[derive(Debug, Clone)]
pub struct Calculator {
    parser: Parser,
    mark: Option<Mark>,
}

/// The order in which operations are done. Parentheses come first in both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Powers, then signs, then products, then sums: `2+3*4` is 14.
    Usual,
    /// Strictly left to right, as on a pocket calculator: `2+3*4` is 20.
    Chain,
}

impl Calculator {
    /// A calculator that follows this order.
    pub fn new(order: Order) -> Calculator {
        Calculator { parser: Parser::new(order), mark: None }
    }

    /// The same calculator, told which mark is the decimal one. Without one, it finds out.
    pub fn with_mark(self, mark: Option<Mark>) -> Calculator {
        Calculator { mark, ..self }
    }

    /// The exact value of an expression, which may end in `=`.
    pub fn work_out(&mut self, text: &str, steps: &mut Steps<Step>) -> Result<Answer, Mistake> {
        self.work_out_within(Work::default(), text, steps)
    }

    /// Like [`Self::work_out`], with the nearest [`CalcError`] for a mistake.
    pub fn calculate(&mut self, text: &str, steps: &mut Steps<Step>) -> Result<Answer, Refusal> {
        Ok(self.work_out(text, steps)?)
    }

    /// A refused expression as it was meant, if that is plain and it is short enough to show.
    pub fn mended(&mut self, text: &str) -> Option<String> {
        const LONGEST: usize = 200;
        let mut mended = Some(text).filter(|text| text.len() <= LONGEST)?.to_string();
        // Swapping two marks could go on for ever.
        for _ in 0..10 {
            match self.work_out_within(Work::share(1000), &mended, &mut Steps::off()) {
                Err(mistake) if mistake.cause != CalcError::TooMuchWork.into() => {
                    mended = mend::mend(&mended, &mistake)?;
                }
                _ => return (mended != text).then_some(mended),
            }
        }
        None
    }

    fn work_out_within(
        &mut self,
        work: Work,
        text: &str,
        steps: &mut Steps<Step>,
    ) -> Result<Answer, Mistake> {
        let expression = without_equals(text).unwrap_or(text);
        // Whether `1.500` is 1500 depends on the other numbers, so all are looked at first.
        let mut convention = Convention::new(self.mark);
        convention.observe(expression, 0)?;
        let mark = convention.decimal_mark();

        self.parser.restart(mark, work);
        self.parser.feed(expression, 0, steps)?;
        let value = self.parser.finish(expression, steps)?;
        Ok(Answer { value, mark, doubt: convention.doubt(expression) })
    }
}

/// The text before a final `=`, if it has one.
fn without_equals(text: &str) -> Option<&str> {
    text.trim_end().strip_suffix('=')
}
