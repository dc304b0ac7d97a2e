//! The two classroom methods, for whole numbers that fit in 64 bits.

use super::base::{symbol, value_of};
use super::digits::Digits;
use super::{Base, Step};
use crate::steps::Steps;

/// Appends the digits of `number`. Dividing by the base leaves the last digit as the remainder,
/// and the rest of the number as the quotient.
pub(super) fn divide_repeatedly(
    mut number: u64,
    base: Base,
    text: &mut String,
    steps: &mut Steps<Step>,
) {
    let mut digits = Digits::new();
    loop {
        let (quotient, remainder) = base.divide(number);
        steps.record(move || Step::division(number, base, quotient, remainder));
        digits.put_first(symbol(remainder));
        number = quotient;
        if number == 0 {
            break;
        }
    }
    text.push_str(digits.as_str());
}

/// The value of `digits`. From the right, each place is worth the one before times the base.
pub(super) fn add_place_values(digits: &str, base: Base, steps: &mut Steps<Step>) -> u64 {
    let mut sum = 0;
    let mut place_value = 1;
    for digit in digits.bytes().rev().map(char::from) {
        let product = value_of(digit) * place_value;
        sum += product;
        steps.record(move || Step::place(digit, [place_value, product, sum]));
        place_value *= u64::from(base.radix());
    }
    sum
}
