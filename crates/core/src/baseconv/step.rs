//! The rows of a desk check.

use std::fmt::Display;

use super::Base;
use super::base::{symbol, value_of};

/// One row of the desk check, by whichever method a class would use.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Row {
    /// A division or a multiplication.
    Step(Step),
    /// A [`Step::Place`], with the power that its place is worth.
    Place {
        /// The base of the number.
        base: Base,
        /// The exponent of that base, which is negative after the mark. A period has none.
        power: Option<i64>,
        /// The rest of the row.
        step: Step,
    },
    /// A digit becomes its group of bits, or the other way round.
    Group {
        /// The base that is left.
        from: Base,
        /// The base that is reached. One of the two is binary.
        to: Base,
        /// The octal or hexadecimal digit.
        digit: char,
        /// Its three or four bits.
        bits: String,
        /// Whether it belongs to the fraction.
        after_mark: bool,
    },
    /// A pattern changes its sign.
    Complement {
        /// The pattern before.
        bits: String,
        /// That, with each bit inverted.
        inverted: String,
        /// That, plus one.
        result: String,
    },
}

/// One step of the methods that serve in any base. Its numbers are decimal text, since they may be of any size;
/// one of more than about 60 digits is cut to `…` and its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// A digit, or a whole period, is multiplied by its place value and added.
    Place {
        /// The digit, or the period in parentheses.
        digit: String,
        /// What it is worth by itself.
        value: String,
        /// What its place is worth.
        place_value: String,
        /// Those two multiplied.
        product: String,
        /// The sum with that product added.
        sum: String,
    },
    /// The whole part is divided by the base, which gives its next digit from the right.
    Division {
        /// What is divided.
        dividend: String,
        /// What it is divided by.
        base: Base,
        /// The next dividend.
        quotient: String,
        /// The value of the digit.
        remainder: u64,
        /// The digit.
        digit: char,
    },
    /// The fraction is multiplied by the base, which gives its next digit from the left.
    Multiplication {
        /// What is multiplied.
        fraction: String,
        /// What it is multiplied by.
        base: Base,
        /// The result, whose whole part is the digit.
        product: String,
        /// The digit.
        digit: char,
        /// The next fraction.
        rest: String,
    },
    /// A negative number becomes its pattern, or the other way round, by adding or taking 2ᴺ.
    Complement {
        /// How many bits N is.
        bits: usize,
        /// The number before.
        before: String,
        /// The power of two, with a sign that tells whether it is added or taken.
        change: String,
        /// The number after.
        after: String,
    },
}

impl Step {
    pub(super) fn place(digit: char, [place_value, product, sum]: [impl Display; 3]) -> Step {
        Step::Place {
            digit: digit.to_ascii_uppercase().to_string(),
            value: value_of(digit).to_string(),
            place_value: place_value.to_string(),
            product: product.to_string(),
            sum: sum.to_string(),
        }
    }

    pub(super) fn division<T: Display>(dividend: T, base: Base, quotient: T, rest: u64) -> Step {
        let (dividend, quotient) = (dividend.to_string(), quotient.to_string());
        Step::Division { dividend, base, quotient, remainder: rest, digit: symbol(rest) }
    }
}
