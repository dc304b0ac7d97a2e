//! The two classroom methods, for whole numbers that fit in 64 bits.

use super::base::{symbol, value_of};
use super::{Base, Step};
use crate::steps::Steps;

/// Appends the digits of `number`. Dividing by the base leaves the last digit as the remainder,
/// and the rest of the number as the quotient.
#[inline(always)] // So that it can be compiled for one base.
pub(super) fn divide_repeatedly(
    mut number: u64,
    base: Base,
    text: &mut String,
    steps: &mut Steps<Step>,
) {
    let radix = u64::from(base.radix());
    // The digits come out last first, so they fill this row from the right.
    let mut digits = [0; 64];
    let mut first = digits.len();
    loop {
        let (quotient, remainder) = (number / radix, number % radix);
        steps.record(|| Step::division(number, base, quotient, remainder));
        first -= 1;
        digits[first] = symbol(remainder) as u8;
        number = quotient;
        if number == 0 {
            break;
        }
    }
    text.push_str(std::str::from_utf8(&digits[first..]).unwrap_or_default());
}

/// The value of `digits`. From the right, each place is worth the one before times the base.
pub(super) fn add_place_values(digits: &str, base: Base, steps: &mut Steps<Step>) -> u64 {
    let mut sum = 0;
    let mut place_value = 1;
    for digit in digits.chars().rev() {
        let product = value_of(digit) * place_value;
        sum += product;
        steps.record(|| Step::place(digit, [place_value, product, sum]));
        place_value *= u64::from(base.radix());
    }
    sum
}
