//! Why an expression has no value, and where.

use std::ops::Range;

use crate::marks::Mark;

/// A cause, and the place in the expression that it points at.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}, at byte {}", place.start)]
#[non_exhaustive]
pub struct Mistake {
    /// What is wrong.
    pub cause: Cause,
    /// The bytes at fault. The range is empty where something is missing at the end.
    pub place: Range<usize>,
}

/// Why an expression has no value, in more detail than [`CalcError`] has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// That error says it all.
    #[error(transparent)]
    Basic(#[from] CalcError),
    /// As in `[1 + 2)`.
    #[error("{opened} is closed by another kind of bracket")]
    Mismatched {
        /// The bracket that is open.
        opened: char,
    },
    /// The decimal mark was said to be this one, and a number has the other.
    #[error("the decimal mark is {:?}", .0.symbol())]
    WrongMark(Mark),
}

impl Cause {
    /// The error that comes closest.
    pub fn nearest(self) -> CalcError {
        match self {
            Cause::Basic(error) => error,
            Cause::Mismatched { .. } => CalcError::Unopened,
            Cause::WrongMark(_) => CalcError::MixedMarks,
        }
    }
}

impl From<Mistake> for Refusal {
    fn from(Mistake { cause, place }: Mistake) -> Refusal {
        Refusal { cause: cause.nearest(), place }
    }
}

/// A [`Mistake`], with the nearest [`CalcError`] as its cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}, at byte {}", place.start)]
pub struct Refusal {
    /// What is wrong.
    pub cause: CalcError,
    /// The bytes at fault. The range is empty where something is missing at the end.
    pub place: Range<usize>,
}

/// Why an expression has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CalcError {
    /// There is nothing to work out.
    #[error("nothing was typed")]
    Empty,
    /// A word or a symbol is neither a number nor an operator.
    #[error("neither a number nor an operator")]
    Unknown,
    /// As in `4.5.6`.
    #[error("a malformed number")]
    BadNumber,
    /// As in `0x10`, which is not read as 0 times 10.
    #[error("only decimal numbers are read")]
    OtherBase,
    /// As in `1,5 + 2.5`.
    #[error("both a decimal point and a decimal comma")]
    MixedMarks,
    /// As in `80 + 25%`.
    #[error("% means remainder, not percentage")]
    Percentage,
    /// As in `5 100` or `2(3+4)`.
    #[error("an operator is missing")]
    MissingOperator,
    /// As in `1 +` or `* 2`.
    #[error("a number is missing")]
    MissingNumber,
    /// As in `(1 + 2`.
    #[error("a parenthesis is never closed")]
    Unclosed,
    /// As in `1 + 2)`.
    #[error("a parenthesis was never opened")]
    Unopened,
    /// As in `1 = 2`.
    #[error("= may only end the expression")]
    EarlyEquals,
    /// As in `1/0`, `1 mod 0` or `0^-1`.
    #[error("division by zero")]
    DivisionByZero,
    /// As in `2^0.5`, which has no exact value.
    #[error("the exponent must be whole")]
    FractionalExponent,
    /// A whole number passes [`MAX_WHOLE_DIGITS`](super::MAX_WHOLE_DIGITS).
    #[error("a whole number has too many digits")]
    WholeTooLarge,
    /// A numerator or a denominator passes [`MAX_FRACTION_DIGITS`](super::MAX_FRACTION_DIGITS).
    #[error("a fraction has too many digits")]
    FractionTooLarge,
    /// Parentheses, or powers of powers, pass [`MAX_NESTING`](super::MAX_NESTING).
    #[error("nested too deeply")]
    TooDeep,
    /// The operations together would take more than a few seconds.
    #[error("too much work")]
    TooMuchWork,
}

impl CalcError {
    pub(super) fn at(self, place: Range<usize>) -> Mistake {
        Mistake { cause: self.into(), place }
    }
}
