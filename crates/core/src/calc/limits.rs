//! The limits that make every expression end within seconds, in a result or a refusal.

use std::sync::LazyLock;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::CalcError;
use super::tokens::Operator;

/// The most digits that a whole number may have, at any step.
pub const MAX_WHOLE_DIGITS: usize = 1_000_000;
/// The most digits that a fraction's numerator or denominator may have, at any step.
pub const MAX_FRACTION_DIGITS: usize = 100_000;
/// How deep parentheses may nest, and how many powers may stack up.
pub const MAX_NESTING: usize = 200;

/// In units of about a nanosecond. Work is estimated from sizes rather than timed, so an
/// expression gets the same answer on every machine.
const MAX_WORK: u64 = 4_000_000_000;

// The estimates follow the school methods, in which multiplying or dividing costs the product of
// the two lengths. The figures below adjust that to what dashu's methods take.

/// Past this many words, a longer factor hardly adds to the cost of each word of a product.
const FAST_PRODUCT_WORDS: u64 = 500;
/// The same for a division, which is made of about three products.
const FAST_DIVISION_WORDS: u64 = 3 * FAST_PRODUCT_WORDS;
/// What each kind of operation costs however short its numbers are, as so many more words.
const PRODUCT_OVERHEAD: u64 = 2;
const DIVISION_OVERHEAD: u64 = 4;
const FRACTION_OVERHEAD: u64 = 8;
const COMMON_FACTOR_OVERHEAD: u64 = 50;

/// Refuses a number, in lowest terms, that has too many digits.
pub(super) fn check_size(numerator: &IBig, denominator: &UBig) -> Result<(), CalcError> {
    static TOO_LARGE: [LazyLock<UBig>; 2] = [
        LazyLock::new(|| UBig::from(10_u8).pow(MAX_FRACTION_DIGITS)),
        LazyLock::new(|| UBig::from(10_u8).pow(MAX_WHOLE_DIGITS)),
    ];
    let is_whole = denominator.is_one();
    let (digits, error) = limit(is_whole);
    // A digit takes over three bits, so most numbers pass without that power being worked out.
    if numerator.bit_len().max(denominator.bit_len()) < 3 * digits {
        return Ok(());
    }
    let too_large = &*TOO_LARGE[usize::from(is_whole)];
    let fits = numerator.unsigned_abs() < *too_large && denominator < too_large;
    if fits { Ok(()) } else { Err(error) }
}

/// Refuses, before it is computed, a number that is sure to have at least so many bits.
pub(super) fn check_bits(at_least: usize, is_whole: bool) -> Result<(), CalcError> {
    let (digits, error) = limit(is_whole);
    // A digit takes under 10/3 bits.
    if at_least > digits * 10 / 3 { Err(error) } else { Ok(()) }
}

fn limit(is_whole: bool) -> (usize, CalcError) {
    if is_whole {
        (MAX_WHOLE_DIGITS, CalcError::WholeTooLarge)
    } else {
        (MAX_FRACTION_DIGITS, CalcError::FractionTooLarge)
    }
}

/// The work spent on one expression. Costs are reckoned in 64-bit words.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Work(u64);

impl Work {
    /// For a side job, which may take only one part in so many of the limit.
    pub(super) fn share(parts: u64) -> Work {
        Work(MAX_WORK - MAX_WORK / parts)
    }

    pub(super) fn pay_for(&mut self, a: &RBig, op: Operator, b: &RBig) -> Result<(), CalcError> {
        let bits = |number: &RBig| number.numerator().bit_len() + number.denominator().bit_len();
        let are_whole = a.is_int() && b.is_int();
        let (a, b) = (bits(a), bits(b));
        let of_fractions = (words(a) + FRACTION_OVERHEAD) * (words(b) + FRACTION_OVERHEAD);
        match op {
            // These two pay for the rest as they go.
            Operator::Power => self.pay(words(a + b)),
            Operator::Divide if are_whole => self.pay(words(a + b)),
            Operator::Add | Operator::Subtract if are_whole => self.pay(words(a.max(b))),
            Operator::Multiply if are_whole => self
                .pay(words(a + b) * (words(a.min(b)).min(FAST_PRODUCT_WORDS) + PRODUCT_OVERHEAD)),
            Operator::Remainder if are_whole => self.pay_for_division(a, b),
            // A remainder of fractions takes a division, a truncation, a product and a subtraction.
            Operator::Remainder => self.pay(4 * of_fractions),
            _ => self.pay(of_fractions),
        }
    }

    pub(super) fn pay_for_division(&mut self, top: usize, bottom: usize) -> Result<(), CalcError> {
        let shorter = top.saturating_sub(bottom).min(bottom);
        self.pay(words(top) * (words(shorter).min(FAST_DIVISION_WORDS) + DIVISION_OVERHEAD))
    }

    pub(super) fn pay_for_common_factor(&mut self, a: usize, b: usize) -> Result<(), CalcError> {
        // Each round of Euclid's method rewrites both numbers.
        self.pay(2 * (words(a.max(b)) + COMMON_FACTOR_OVERHEAD) * (words(a.min(b)) + 1))
    }

    pub(super) fn pay_for_power(&mut self, bits: usize) -> Result<(), CalcError> {
        self.pay(words(bits) * words(bits).min(FAST_PRODUCT_WORDS))
    }

    fn pay(&mut self, cost: u64) -> Result<(), CalcError> {
        self.0 += cost;
        if self.0 > MAX_WORK { Err(CalcError::TooMuchWork) } else { Ok(()) }
    }
}

fn words(bits: usize) -> u64 {
    bits as u64 / 64 + 1
}
