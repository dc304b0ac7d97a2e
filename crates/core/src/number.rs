//! Whole numbers as people type them: grouped, signed, as money or with a unit.
//!
//! ```
//! use aula_core::number::{self, NumberError};
//!
//! assert_eq!(number::whole("1.000", 1..=5000), Ok(1000));
//! assert_eq!(number::whole("3,5", 1..=5000), Err(NumberError::NotWhole));
//! assert_eq!(number::millilitres("1,5 L", 1..=5000), Ok(1500));
//! ```

use std::ops::RangeInclusive;

use crate::marks::{self, Clue, Mark};
use crate::text::{fold, is_currency, split_sign};

/// Why a text is not the whole number that was wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// There is no text.
    #[error("nothing was typed")]
    Empty,
    /// As in `abc` or `4.5.6`.
    #[error("not a number")]
    NotANumber,
    /// As in `3,5`.
    #[error("not a whole number")]
    NotWhole,
    /// It is a whole number, but less than those allowed.
    #[error("below the range")]
    TooLow,
    /// It is a whole number, but greater than those allowed.
    #[error("above the range")]
    TooHigh,
}

/// Reads a whole number in `range`. `1.000`, `1,000`, `1 000` and `1000,00` are all 1000.
pub fn whole<T>(text: &str, range: RangeInclusive<T>) -> Result<T, NumberError>
where
    T: TryFrom<i128> + PartialOrd,
{
    let number = match text.parse::<i64>() {
        Ok(plain) => i128::from(plain),
        Err(_) if text.is_empty() => return Err(NumberError::Empty),
        // No decimals are expected here, so the mark in `1.500` groups thousands.
        Err(_) => read(text, Mark::other, 0)?,
    };
    within(number, range)
}

/// Reads an amount in `range`: a whole number, with or without a currency sign beside it.
pub fn money(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    match text.split_once(is_currency) {
        None => whole(text, range),
        Some(("", "")) => Err(NumberError::NotANumber),
        Some((amount, "")) => whole(amount.trim_end(), range),
        Some((sign @ ("" | "+" | "-"), rest)) => whole(&[sign, rest.trim_start()].concat(), range),
        Some(_) => Err(NumberError::NotANumber),
    }
}

/// Reads a capacity in `range`, typed as `500`, `500 ml` or `1,5 L`.
pub fn millilitres(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let amount = amount.trim_end();
    if amount.is_empty() && !unit.is_empty() {
        return Err(NumberError::NotANumber);
    }
    match fold(unit).trim_end_matches('.') {
        "" | "ml" | "cc" | "mililitro" | "mililitros" | "millilitre" | "millilitres"
        | "milliliter" | "milliliters" => whole(amount, range),
        // Nobody brews thousands of litres, so the mark in `1.500 L` is decimal.
        "l" | "lt" | "lts" | "litro" | "litros" | "litre" | "litres" | "liter" | "liters" => {
            within(read(amount, |mark| mark, 3)?, range)
        }
        _ => Err(NumberError::NotANumber),
    }
}

/// Reads a number and moves its decimal mark `places` to the right, which must leave it whole.
/// Given a doubtful mark, `decide` tells which mark is the decimal one.
fn read(text: &str, decide: fn(Mark) -> Mark, places: usize) -> Result<i128, NumberError> {
    let (negative, text) = split_sign(text);
    let decimal = match marks::clue(text).ok_or(NumberError::NotANumber)? {
        Clue::Silent => Mark::default(),
        Clue::Certain(mark) => mark,
        Clue::Doubtful(mark) => decide(mark),
    };
    let (whole, fraction) = marks::split(text, decimal);
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > places {
        return Err(NumberError::NotWhole);
    }
    let digits = format!("0{whole}{fraction:0<places$}");
    // Digits too many for an `i128` are outside any range, and so is its greatest value.
    let number = digits.parse().unwrap_or(i128::MAX);
    Ok(if negative { -number } else { number })
}

fn within<T>(number: i128, range: RangeInclusive<T>) -> Result<T, NumberError>
where
    T: TryFrom<i128> + PartialOrd,
{
    match T::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => Err(NumberError::TooLow),
        Err(_) if number < 0 => Err(NumberError::TooLow),
        _ => Err(NumberError::TooHigh),
    }
}

#[cfg(test)]
mod tests {
    use super::NumberError::*;
    use super::*;

    const ANY: RangeInclusive<u64> = 0..=u64::MAX;

    #[test]
    fn every_way_to_write_a_thousand() {
        for text in ["1000", "+1000", "1.000", "1,000", "1 000", "1\u{a0}000", "01000"] {
            assert_eq!(whole(text, ANY), Ok(1000), "{text}");
        }
        for text in ["1000,00", "1000.000", "1.000,00", "1,000.0", "1 000,000"] {
            assert_eq!(whole(text, ANY), Ok(1000), "{text}");
        }
        assert_eq!(whole("−1.000", -1000..=0), Ok(-1000));
    }

    #[test]
    fn refusals_name_their_cause() {
        assert_eq!(whole("", ANY), Err(Empty));
        for text in ["hola", "1 0", "10 00", "4.5.6", "--5", "-", "5.", "1e3", "$5", "5 ml"] {
            assert_eq!(whole(text, ANY), Err(NotANumber), "{text}");
        }
        for text in ["3,5", "0.500", ".5", "1.000,01", "1234.567"] {
            assert_eq!(whole(text, ANY), Err(NotWhole), "{text}");
        }
        for text in ["10", "18446744073709551616", &"9".repeat(100)] {
            assert_eq!(whole(text, 0..=9_u64), Err(TooHigh), "{text}");
            assert_eq!(whole(&format!("-{text}"), -9..=0_i64), Err(TooLow), "{text}");
        }
        assert_eq!(whole("18446744073709551615", ANY), Ok(u64::MAX));
    }

    #[test]
    fn money_takes_one_currency_sign() {
        for text in ["2000", "$2000", "$ 2.000", "2,000.00 $", "+$2000", "2.000 €", "₡2000"] {
            assert_eq!(money(text, ANY), Ok(2000), "{text}");
        }
        for text in ["$", "$$5", "2$000", "$5$"] {
            assert_eq!(money(text, ANY), Err(NotANumber), "{text}");
        }
        assert_eq!(money("-$5", ANY), Err(TooLow));
        assert_eq!(money("$19,99", ANY), Err(NotWhole));
    }

    #[test]
    fn before_litres_a_mark_is_decimal() {
        for text in ["1500", "1.500", "1.500 ml", "1500mL", "1,5 L", "1.500 l", "1.5 Litros"] {
            assert_eq!(millilitres(text, ANY), Ok(1500), "{text}");
        }
        assert_eq!(millilitres("0,0005 L", ANY), Err(NotWhole));
        assert_eq!(millilitres("1,5 ml", ANY), Err(NotWhole));
        assert_eq!(millilitres("2 kg", ANY), Err(NotANumber));
        assert_eq!(millilitres("ml", ANY), Err(NotANumber));
    }
}
