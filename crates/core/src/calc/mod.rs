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
mod parse;
mod print;
mod tokens;
mod value;

pub use dialogue::Dialogue;
pub use error::{CalcError, Refusal};
pub use evaluate::Step;
pub use limits::{MAX_FRACTION_DIGITS, MAX_NESTING, MAX_WHOLE_DIGITS};
pub use print::{Answer, Format};

use crate::steps::Steps;
use convention::Convention;
use parse::Parser;

/// Works out expressions. One calculator reuses its memory from each to the next.
#[derive(Debug, Clone)]
pub struct Calculator {
    parser: Parser,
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
        Calculator { parser: Parser::new(order) }
    }

    /// The exact value of an expression, which may end in `=`.
    pub fn calculate(&mut self, text: &str, steps: &mut Steps<Step>) -> Result<Answer, Refusal> {
        let expression = without_equals(text).unwrap_or(text);
        // Whether `1.500` is 1500 depends on the other numbers, so all are looked at first.
        let mut convention = Convention::default();
        convention.observe(expression, 0)?;
        let mark = convention.decimal_mark();

        self.parser.restart(mark);
        self.parser.feed(expression, 0, steps)?;
        let value = self.parser.finish(steps)?;
        Ok(Answer { value, mark, doubt: convention.doubt(expression) })
    }
}

/// The text before a final `=`, if it has one.
fn without_equals(text: &str) -> Option<&str> {
    text.trim_end().strip_suffix('=')
}
