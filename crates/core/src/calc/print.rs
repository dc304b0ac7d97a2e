//! Stage 4: writes a value as text.

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::value::Value;
use crate::as_text;
use crate::marks::{Doubt, Mark};

/// The places given to a decimal that never ends, after any leading zeros.
const PLACES: usize = 20;

/// The exact value of an expression, with the decimal mark that the expression used.
#[derive(Debug, Clone)]
pub struct Answer {
    pub(super) value: Value,
    pub(super) mark: Mark,
    pub(super) doubt: Option<Doubt>,
}

/// The form of a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The whole decimal if it ends, and otherwise 20 places, counted after any leading zeros.
    Decimal,
    /// Exactly so many places, with halves rounded away from zero.
    Places(usize),
    /// A fraction in lowest terms, or a whole number.
    Fraction,
}

impl Answer {
    /// Appends the value.
    pub fn write(&self, format: Format, text: &mut String) {
        match (&self.value, format) {
            (Value::Small(small), Format::Decimal) => {
                // musl's `memcpy`, which `push_str` calls, is slow for a few digits.
                text.extend(itoa::Buffer::new().format(*small).bytes().map(char::from))
            }
            (value, Format::Decimal) => text.push_str(&decimal(&value.exact(), None, self.mark)),
            (value, Format::Places(places)) => {
                text.push_str(&decimal(&value.exact(), Some(places), self.mark))
            }
            (value, Format::Fraction) => text.push_str(&value.exact().to_string()),
        }
    }

    /// How the first number whose mark could be decimal or grouping was read, if there was one.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }
}

fn decimal(value: &RBig, places: Option<usize>, mark: Mark) -> String {
    let (numerator, denominator) = (value.numerator().unsigned_abs(), value.denominator());
    let places = places
        .or_else(|| as_text::places_to_end(denominator))
        .unwrap_or_else(|| leading_zeros(&numerator, denominator) + PLACES);
    signed(value, as_text::decimal(&numerator, denominator, places, mark))
}

/// The zeros right after the mark, in a number below 1 whose decimal never ends.
fn leading_zeros(numerator: &UBig, denominator: &UBig) -> usize {
    (denominator / numerator).to_string().len() - 1
}

/// Puts the value's sign on its digits, unless they have been rounded to zero.
fn signed(value: &RBig, mut digits: String) -> String {
    if *value < RBig::ZERO && digits.contains(|c| !matches!(c, '0' | '.' | ',')) {
        digits.insert(0, '-');
    }
    digits
}
