//! Two's complement: in N bits, a negative number is stored as itself plus 2ᴺ.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::{Base, BaseError, Number, Step, large};
use crate::as_text;
use crate::steps::Steps;

/// Appends the pattern of `number`, or in decimal, the signed value of that pattern.
pub(super) fn write(
    number: &Number,
    bits: usize,
    to: Base,
    text: &mut String,
    steps: &mut Steps<Step>,
) -> Result<(), BaseError> {
    let power = UBig::ONE << bits;
    check(number, bits)?;
    let mut pattern = number.whole.clone();
    if number.negative {
        pattern = &power - pattern;
        steps.record(|| complement(bits, ["-", "+", ""], [&number.whole, &power, &pattern]));
    }

    if to != Base::DECIMAL {
        let start = text.len();
        let width = width(bits, to);
        number.write_whole(&pattern, to, text, steps);
        text.insert_str(start, &"0".repeat(width - (text.len() - start)));
    } else if pattern >= &power >> 1 && !pattern.is_zero() {
        // The highest bit is set, so the number is negative.
        let size = &power - &pattern;
        steps.record(|| complement(bits, ["", "-", "-"], [&pattern, &power, &size]));
        text.push('-');
        large::write(&size, to, text, &mut Steps::off());
    } else {
        number.write_whole(&pattern, to, text, steps);
    }
    Ok(())
}

/// Refuses a number that has no pattern of so many bits.
pub(super) fn check(number: &Number, bits: usize) -> Result<(), BaseError> {
    let size = &number.whole;
    if number.fraction.is_some() {
        Err(BaseError::FractionInBits)
    } else if number.negative && number.base != Base::DECIMAL {
        Err(BaseError::SignedPattern)
    } else if size.bit_len() > bits || number.negative && *size > UBig::ONE << bits >> 1 {
        Err(BaseError::Overflow(bits))
    } else {
        Ok(())
    }
}

/// The digits that the greatest pattern has in a base.
pub(super) fn width(bits: usize, base: Base) -> usize {
    let mut greatest = String::new();
    large::write(&((UBig::ONE << bits) - UBig::ONE), base, &mut greatest, &mut Steps::off());
    greatest.len()
}

fn complement(bits: usize, signs: [&str; 3], sizes: [&UBig; 3]) -> Step {
    let [before, change, after] =
        [0, 1, 2].map(|at| signs[at].to_owned() + &as_text::integer(sizes[at]));
    Step::Complement { bits, before, change, after }
}
