//! The six operations on exact fractions. Each pays for its work before doing it.

use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::CalcError;
use super::limits::{self, Work};
use super::tokens::Operator;

pub(super) fn apply(
    left: &RBig,
    operator: Operator,
    right: &RBig,
    work: &mut Work,
) -> Result<RBig, CalcError> {
    let are_whole = left.is_int() && right.is_int();
    let (a, b) = (left.numerator(), right.numerator());
    work.pay_for(left, operator, right)?;
    let result = match operator {
        Operator::Divide | Operator::Remainder if right.is_zero() => {
            return Err(CalcError::DivisionByZero);
        }
        Operator::Add if are_whole => RBig::from(a + b),
        Operator::Subtract if are_whole => RBig::from(a - b),
        Operator::Multiply if are_whole => RBig::from(a * b),
        Operator::Remainder if are_whole => RBig::from(a % b),
        Operator::Divide if are_whole => divide(a * b.signum(), b.unsigned_abs(), work)?,
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        // dashu's own `%` on fractions takes the nearest multiple, not the one towards zero.
        Operator::Remainder => left - right * (left / right).trunc(),
        Operator::Power => power(left, right, work)?,
    };
    limits::check_size(result.numerator(), result.denominator())?;
    Ok(result)
}

/// A quotient of whole numbers, in lowest terms.
///
/// Finding the common factor of two huge numbers is slow in general. But when the quotient is
/// simple, as in `10^999999 / 10^999998`, a few rounds of Euclid's method are enough.
pub(super) fn divide(top: IBig, bottom: UBig, work: &mut Work) -> Result<RBig, CalcError> {
    let (mut a, mut b) = ((&top).unsigned_abs(), bottom.clone());
    for _ in 0..32 {
        if b.bit_len() <= 128 {
            break;
        }
        work.pay_for_division(a.bit_len(), b.bit_len())?;
        (a, b) = (b.clone(), a % b);
    }
    work.pay_for_common_factor(a.bit_len(), b.bit_len())?;
    let common = a.gcd(b);

    work.pay_for_division(top.bit_len() + bottom.bit_len(), common.bit_len())?;
    let (top, bottom) = (top / &common, bottom / &common);
    limits::check_size(&top, &bottom)?;
    work.pay_for_common_factor(top.bit_len(), bottom.bit_len())?;
    Ok(RBig::from_parts(top, bottom))
}

fn power(base: &RBig, exponent: &RBig, work: &mut Work) -> Result<RBig, CalcError> {
    if !exponent.is_int() {
        return Err(CalcError::FractionalExponent);
    }
    let is_inverse = *exponent < RBig::ZERO;
    let times = exponent.numerator().unsigned_abs();
    if times.is_zero() {
        return Ok(RBig::ONE);
    }
    if base.is_zero() {
        return if is_inverse { Err(CalcError::DivisionByZero) } else { Ok(RBig::ZERO) };
    }
    let bits = base.numerator().unsigned_abs().bit_len().max(base.denominator().bit_len());
    // 1 and -1 stay small under any exponent.
    if bits == 1 {
        return Ok(if times.bit(0) { base.clone() } else { RBig::ONE });
    }

    // The size is judged before the power is taken, since `9^9^9` would fill the memory.
    let times = usize::try_from(times).unwrap_or(usize::MAX);
    let base = if is_inverse { RBig::ONE / base } else { base.clone() };
    limits::check_bits((bits - 1).saturating_mul(times), base.is_int())?;
    work.pay_for_power(bits * times)?;
    Ok(base.pow(times as isize))
}
