//! Exact conversion between the bases 2 to 36, at any size, fractions included.
//!
//! ```
//! use aula_core::baseconv::{self, Base, Format};
//! use aula_core::steps::Steps;
//!
//! let (mut digits, mut steps) = (String::new(), Steps::new(false));
//! let number = baseconv::read("6.1", None, &mut steps)?;
//! number.write(Base::BINARY, Format::Places(64), &mut digits, &mut steps)?;
//! assert_eq!(digits, "110.0(0011)");
//! # Ok::<(), baseconv::BaseError>(())
//! ```

mod affix;
mod base;
mod bits;
mod classroom;
mod complement;
mod digits;
mod fraction;
mod groups;
mod large;
mod numeral;
mod refusal;
mod scan;
mod step;

use dashu_int::UBig;

pub use base::Base;
pub use numeral::Numeral;
pub use refusal::{Note, Refusal};
pub use scan::Reader;
pub use step::{Row, Step};

use crate::marks::{Doubt, Mark};
use crate::steps::Steps;
use fraction::Fraction;

/// The digits that a result shows after its mark, unless told otherwise.
pub const USUAL_PLACES: usize = 64;
/// The most digits that a number may have before its mark.
pub const MAX_WHOLE_DIGITS: usize = 4_000_000;
/// The most digits that a number may have after its mark, its period included.
pub const MAX_FRACTION_DIGITS: usize = 10_000;

/// Like [`Reader::read`] for the base `from`, giving the value, or else the nearest [`BaseError`].
pub fn read(text: &str, from: Option<Base>, steps: &mut Steps<Step>) -> Result<Number, BaseError> {
    Ok(Reader { from, ..Reader::default() }.read(text).map_err(Refusal::nearest)?.number(steps))
}

/// An exact number, with the way it was written.
#[derive(Debug, Clone)]
pub struct Number {
    negative: bool,
    whole: UBig,
    // The rare parts are boxed, since a filter moves a number several times a line.
    fraction: Option<Box<Fraction>>,
    base: Base,
    mark: Mark,
    doubt: Option<Box<Doubt>>,
}

impl Number {
    /// Appends the number's digits in the base `to`, in upper case.
    pub fn write(
        &self,
        to: Base,
        format: Format,
        digits: &mut String,
        steps: &mut Steps<Step>,
    ) -> Result<(), BaseError> {
        match format {
            Format::Bits(count) => return bits::write(self, count, to, digits, steps),
            Format::Places(places) => self.write_signed(to, places, digits, steps),
        }
        Ok(())
    }

    /// How a mark that could also have grouped thousands was read, if there was one.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_deref()
    }

    fn write_signed(&self, to: Base, places: usize, digits: &mut String, steps: &mut Steps<Step>) {
        if self.negative {
            digits.push('-');
        }
        self.write_whole(&self.whole, to, digits, steps);
        if let Some(fraction) = &self.fraction {
            fraction.write(to, places, self.mark, digits, steps);
        }
    }

    fn write_whole(&self, whole: &UBig, to: Base, digits: &mut String, steps: &mut Steps<Step>) {
        // The place values have already shown the way to decimal.
        let is_shown = to == Base::DECIMAL && self.base != Base::DECIMAL;
        let steps = if is_shown { &mut Steps::off() } else { steps };
        large::write(whole, to, digits, steps);
    }
}

/// The form of a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// With a sign, and at most so many digits after the mark.
    Places(usize),
    /// As a two's complement pattern of so many bits.
    Bits(usize),
}

/// Why a value has no conversion.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BaseError {
    /// The text is empty, or only a sign or a prefix.
    #[error("no digits")]
    NoDigits,
    /// A character is not a digit of the base.
    #[error("{digit:?} at position {position} is not a digit in base {base}")]
    BadDigit {
        /// The character.
        digit: char,
        /// Its place in the text, counted in characters from 1.
        position: usize,
        /// The base that the text is in.
        base: Base,
    },
    /// The marks or the parentheses are out of place, as in `4.5.6` or `0.(1`.
    #[error("misplaced marks or parentheses")]
    Malformed,
    /// There are more than [`MAX_WHOLE_DIGITS`].
    #[error("too many digits before the mark")]
    WholeTooLong,
    /// There are more than [`MAX_FRACTION_DIGITS`].
    #[error("too many digits after the mark")]
    FractionTooLong,
    /// The number does not fit in so many bits.
    #[error("does not fit in {0} bits")]
    Overflow(usize),
    /// A pattern of bits cannot hold a fraction.
    #[error("a bit pattern has no fraction")]
    FractionInBits,
    /// A number that is not decimal is a pattern already, so it cannot have a minus sign.
    #[error("a bit pattern has no sign")]
    SignedPattern,
}
