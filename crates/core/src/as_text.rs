//! Exact numbers as text: in full for a result, and short enough for a cell of a desk check.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::marks::Mark;

/// About 60 digits.
const LONGEST_BITS: usize = 200;

/// A whole number, or the end of a long one. Only its last digits are cheap to find.
pub(crate) fn integer(number: &UBig) -> String {
    if number.bit_len() <= LONGEST_BITS {
        number.to_string()
    } else {
        format!("…{:018}", number % 10_u64.pow(18))
    }
}

/// A fraction, as a decimal if that ends soon, and otherwise as `p/q`.
pub(crate) fn fraction(numerator: &UBig, denominator: &UBig, mark: Mark) -> String {
    if denominator.is_one() {
        return integer(numerator);
    }
    if numerator.bit_len().max(denominator.bit_len()) > LONGEST_BITS {
        return format!("{}/{}", integer(numerator), integer(denominator));
    }
    let common = numerator.gcd(denominator);
    let (numerator, denominator) = (numerator / &common, denominator / &common);
    match places_to_end(&denominator) {
        Some(places) if places <= 60 => decimal(&numerator, &denominator, places, mark),
        _ => format!("{numerator}/{denominator}"),
    }
}

/// The decimal places of a fraction in lowest terms. It ends only if its denominator is made of
/// twos and fives, the factors of ten.
pub(crate) fn places_to_end(denominator: &UBig) -> Option<usize> {
    let mut rest = denominator.clone();
    let (twos, fives) = (rest.remove_word(2)?, rest.remove_word(5)?);
    rest.is_one().then_some(twos.max(fives))
}

/// A fraction rounded to so many decimal places, with halves going up.
pub(crate) fn decimal(numerator: &UBig, denominator: &UBig, places: usize, mark: Mark) -> String {
    let scaled = numerator * UBig::from(10_u8).pow(places);
    let mut digits = ((scaled * 2_u8 + denominator) / (denominator * 2_u8)).to_string();
    if places > 0 {
        digits.insert_str(0, &"0".repeat((places + 1).saturating_sub(digits.len())));
        digits.insert(digits.len() - places, mark.symbol());
    }
    digits
}
