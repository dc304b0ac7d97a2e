//! A base, and its digits.

use std::fmt;

use crate::number;
use crate::text::fold;

/// A base from 2 to 36. It displays as that number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Base(u32);

impl Base {
    /// Base 2.
    pub const BINARY: Base = Base(2);
    /// Base 8.
    pub const OCTAL: Base = Base(8);
    /// Base 10.
    pub const DECIMAL: Base = Base(10);
    /// Base 16.
    pub const HEXADECIMAL: Base = Base(16);

    /// The base that a number from 2 to 36, or a name such as `bin` or `hex`, stands for.
    pub fn named(text: &str) -> Option<Base> {
        match fold(text).as_str() {
            "bin" | "binario" | "binary" => Some(Base::BINARY),
            "oct" | "octal" => Some(Base::OCTAL),
            "dec" | "decimal" => Some(Base::DECIMAL),
            "hex" | "hexadecimal" => Some(Base::HEXADECIMAL),
            other => number::whole(other, 2..=36).ok().map(Base),
        }
    }

    /// The greatest digit of the base.
    pub fn last_digit(self) -> char {
        symbol(self.0 as u64 - 1)
    }

    /// The quotient and the remainder of `number` by the base.
    pub(super) fn divide(self, number: u64) -> (u64, u64) {
        match self {
            // Dividing by a known 2 is a shift, several times as fast as any other division.
            Base::BINARY => (number / 2, number % 2),
            Base(radix) => (number / u64::from(radix), number % u64::from(radix)),
        }
    }

    pub(super) fn has_digit(self, c: char) -> bool {
        c.is_digit(self.0)
    }

    pub(super) fn radix(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The digit for a value below 36.
pub(super) fn symbol(value: u64) -> char {
    char::from(value as u8 + if value < 10 { b'0' } else { b'A' - 10 })
}

/// The value of a digit that has already been checked.
pub(super) fn value_of(digit: char) -> u64 {
    let code = digit as u8;
    u64::from(if code <= b'9' { code - b'0' } else { code.to_ascii_uppercase() - b'A' + 10 })
}
