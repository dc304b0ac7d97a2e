//! Whole numbers of any size.
//!
//! Those that fit in 64 bits go to the classroom methods. On larger ones, those methods take a
//! hundred times as long for ten times the digits. So they run only while their steps are being
//! kept, and dashu converts the remaining digits by splitting them in halves.

use std::fmt::Write;

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::base::{symbol, value_of};
use super::{Base, Step, classroom};
use crate::as_text;
use crate::steps::Steps;

/// The value of `digits`, which have already been checked.
pub(super) fn read(mut digits: &str, base: Base, steps: &mut Steps<Step>) -> UBig {
    // Twelve digits fit in any base, which saves working out the power.
    if digits.len() <= 12 || u64::from(base.radix()).checked_pow(digits.len() as u32).is_some() {
        return classroom::add_place_values(digits, base, steps).into();
    }
    let (mut sum, mut place_value) = (UBig::ZERO, UBig::ONE);
    while let (Some(digit), true) = (digits.chars().next_back(), steps.has_room()) {
        let product = &place_value * value_of(digit);
        sum += &product;
        steps.record(|| Step::place(digit, [&place_value, &product, &sum].map(as_text::integer)));
        place_value *= base.radix();
        digits = &digits[..digits.len() - 1];
    }
    steps.leave_out(digits.len());
    sum + place_value * UBig::from_str_radix(digits, base.radix()).unwrap_or_default()
}

/// Appends the digits of `number`.
pub(super) fn write(number: &UBig, base: Base, text: &mut String, steps: &mut Steps<Step>) {
    if let Ok(small) = u64::try_from(number) {
        return classroom::divide_repeatedly(small, base, text, steps);
    }
    let (mut rest, mut last_digits) = (number.clone(), Vec::new());
    while !rest.is_zero() && steps.has_room() {
        let (quotient, remainder) = (&rest).div_rem(u64::from(base.radix()));
        let [dividend, shown] = [&rest, &quotient].map(as_text::integer);
        steps.record(|| Step::division(dividend, base, shown, remainder));
        last_digits.push(symbol(remainder));
        rest = quotient;
    }
    if !rest.is_zero() {
        let start = text.len();
        // Writing to a `String` cannot fail, and `#` asks for upper case.
        write!(text, "{:#}", rest.in_radix(base.radix() as u8)).ok();
        steps.leave_out(text.len() - start);
    }
    text.extend(last_digits.iter().rev());
}
