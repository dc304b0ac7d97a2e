//! The value of one typed number, such as `42`, `1.234,50` or `1.5E+3`.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::limits::{self, Work};
use super::value::Value;
use super::{CalcError, MAX_WHOLE_DIGITS, exact};
use crate::marks::{self, Clue, Mark};
use crate::text::split_sign;

/// What the number shows about the decimal mark, or `None` if it is malformed.
pub(super) fn clue(typed: &str) -> Option<Clue> {
    let (digits, exponent) = split_exponent(typed);
    match marks::clue(digits)? {
        // Nobody groups thousands before an exponent.
        Clue::Doubtful(mark) if !exponent.is_empty() => Some(Clue::Certain(mark)),
        clue => Some(clue),
    }
}

pub(super) fn read(typed: &str, mark: Mark, work: &mut Work) -> Result<Value, CalcError> {
    match typed.parse() {
        Ok(small) => Ok(Value::Small(small)),
        Err(_) => read_exact(typed, mark, work).map(Value::from),
    }
}

fn read_exact(typed: &str, mark: Mark, work: &mut Work) -> Result<RBig, CalcError> {
    clue(typed).ok_or(CalcError::BadNumber)?;
    let (number, exponent) = split_exponent(typed);
    let (whole, fraction) = marks::split(number, mark);
    let all_digits = whole + fraction;
    let digits = all_digits.trim_matches('0');
    if digits.is_empty() {
        return Ok(RBig::ZERO);
    }

    // The number is `digits` times ten to the power `shift`.
    let zeros = all_digits.len() - all_digits.trim_end_matches('0').len();
    let shift = read_exponent(exponent) + zeros as i64 - fraction.len() as i64;
    let places = shift.unsigned_abs() as usize;
    if shift >= 0 && digits.len() + places > MAX_WHOLE_DIGITS {
        return Err(CalcError::WholeTooLarge);
    }
    if shift < 0 {
        // In lowest terms the denominator keeps all its twos or all its fives, and the numerator
        // loses less than a digit for each place.
        limits::check_bits(places.max(digits.len().saturating_sub(places)), false)?;
    }

    work.pay_for_power(4 * (digits.len() + places))?;
    let digits: IBig = digits.parse().map_err(|_| CalcError::BadNumber)?;
    let power = UBig::from(10_u8).pow(places);
    if shift >= 0 { Ok(RBig::from(digits * power)) } else { exact::divide(digits, power, work) }
}

fn split_exponent(typed: &str) -> (&str, &str) {
    typed.split_once(['e', 'E']).unwrap_or((typed, ""))
}

/// An exponent too great for an `i32` is far past the limits either way.
fn read_exponent(text: &str) -> i64 {
    let (negative, digits) = split_sign(text);
    let size = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(i32::MAX) };
    i64::from(if negative { -size } else { size })
}
