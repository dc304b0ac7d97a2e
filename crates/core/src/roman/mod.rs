//! Roman numerals from 1 to 4999, both ways.
//!
//! ```
//! use aula_core::roman::{self, RomanError, Rule, Value};
//! use aula_core::steps::Steps;
//!
//! let mut steps = Steps::new(false);
//! assert_eq!(roman::read("xiv", roman::MAX, &mut steps), Ok(Value::Numeral(14)));
//!
//! let refusal = RomanError::Misspelled { rule: Rule::AtMostThree('I'), meant: Some(4) };
//! assert_eq!(roman::read("IIII", roman::MAX, &mut steps), Err(refusal));
//! ```

mod spelling;

pub use spelling::Rule;

use crate::number::{self, NumberError};
use crate::steps::Steps;

/// The greatest number that has a numeral here: `MMMMCMXCIX`.
pub const MAX: u32 = 4999;

/// Appends the numeral for `number`, which runs from 1 to [`MAX`].
///
/// The exercise allows loops and conditionals only, so there is no table of symbols.
pub fn to_roman(
    number: u32,
    numeral: &mut String,
    steps: &mut Steps<Step>,
) -> Result<(), RomanError> {
    if number == 0 || number > MAX {
        return Err(RomanError::OutOfRange);
    }
    let mut remaining = number;
    take(1000, "M", &mut remaining, numeral, steps);
    take(900, "CM", &mut remaining, numeral, steps);
    take(500, "D", &mut remaining, numeral, steps);
    take(400, "CD", &mut remaining, numeral, steps);
    take(100, "C", &mut remaining, numeral, steps);
    take(90, "XC", &mut remaining, numeral, steps);
    take(50, "L", &mut remaining, numeral, steps);
    take(40, "XL", &mut remaining, numeral, steps);
    take(10, "X", &mut remaining, numeral, steps);
    take(9, "IX", &mut remaining, numeral, steps);
    take(5, "V", &mut remaining, numeral, steps);
    take(4, "IV", &mut remaining, numeral, steps);
    take(1, "I", &mut remaining, numeral, steps);
    Ok(())
}

/// Writes a symbol as many times as its value fits in what remains.
#[inline(always)] // Without this, a long list takes half as long again.
fn take(
    value: u32,
    symbol: &'static str,
    remaining: &mut u32,
    numeral: &mut String,
    steps: &mut Steps<Step>,
) {
    while *remaining >= value {
        let before = *remaining;
        *remaining -= value;
        numeral.push_str(symbol);
        let so_far = &*numeral;
        steps.record(move || Step::Take {
            remaining: before,
            symbol,
            value,
            so_far: so_far.clone(),
        });
    }
}

/// Reads a number or a numeral, whose value must be from 1 to `max`.
pub fn read(text: &str, max: u32, steps: &mut Steps<Step>) -> Result<Value, RomanError> {
    let max = max.min(MAX);
    if text.starts_with(|c: char| c.is_alphabetic()) {
        return from_roman(text, max, steps).map(Value::Numeral);
    }
    number::whole(text, 1..=max).map(Value::Number).map_err(|error| match error {
        NumberError::Empty => RomanError::Empty,
        NumberError::NotANumber => RomanError::NotANumber,
        NumberError::NotWhole => RomanError::NotWhole,
        NumberError::TooLow | NumberError::TooHigh => RomanError::OutOfRange,
    })
}

fn from_roman(text: &str, max: u32, steps: &mut Steps<Step>) -> Result<u32, RomanError> {
    let letters = spelling::plain_letters(text)?;
    let mut symbols = letters.chars().peekable();
    let mut total = 0;
    while let Some(symbol) = symbols.next() {
        // A symbol before a greater one is subtracted, as the I in IV.
        let next = symbols.peek().map_or(0, |&next| value_of(next));
        let value = if value_of(symbol) < next { -value_of(symbol) } else { value_of(symbol) };
        total += value;
        steps.record(|| Step::Add { symbol, value, total });
    }
    spelling::check(&letters, total, max)
}

fn value_of(symbol: char) -> i64 {
    match symbol {
        'I' => 1,
        'V' => 5,
        'X' => 10,
        'L' => 50,
        'C' => 100,
        'D' => 500,
        'M' => 1000,
        _ => 0,
    }
}

/// A value, and the way it was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// In digits, as `14`.
    Number(u32),
    /// As a numeral, as `XIV`.
    Numeral(u32),
}

/// One row of the desk check.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// A symbol is written.
    Take {
        /// What was still to be written.
        remaining: u32,
        /// The greatest symbol, or subtracting pair, that fits in it.
        symbol: &'static str,
        /// What that symbol is worth.
        value: u32,
        /// The text being written, with that symbol added.
        so_far: String,
    },
    /// A symbol is read.
    Add {
        /// The symbol, in upper case.
        symbol: char,
        /// What it is worth here, which is negative before a greater one.
        value: i64,
        /// The sum with that value added.
        total: i64,
    },
}

/// Why a value has no conversion.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RomanError {
    /// There is no text.
    #[error("nothing was typed")]
    Empty,
    /// As in `12a`.
    #[error("neither a number nor a numeral")]
    NotANumber,
    /// As in `3,5`.
    #[error("not a whole number")]
    NotWhole,
    /// The value is below 1 or above the limit.
    #[error("outside the range")]
    OutOfRange,
    /// This character is not one of the seven symbols.
    #[error("{0:?} is not a Roman symbol")]
    NotASymbol(char),
    /// The symbols are not in the standard spelling.
    #[error("not a standard numeral")]
    Misspelled {
        /// The rule that they break.
        rule: Rule,
        /// The number that was meant, where that is plain.
        meant: Option<u32>,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Spells each decimal digit by itself, which is not how `to_roman` works.
    fn by_digits(number: u32) -> String {
        let digit = |digit: u32, symbols: &str| -> String {
            let shapes = ["", "0", "00", "000", "01", "1", "10", "100", "1000", "02"];
            let symbol = |place: u8| char::from(symbols.as_bytes()[usize::from(place - b'0')]);
            shapes[digit as usize % 10].bytes().map(symbol).collect()
        };
        let rest = [digit(number / 100, "CDM"), digit(number / 10, "XLC"), digit(number, "IVX")];
        "M".repeat(number as usize / 1000) + &rest.concat()
    }

    #[test]
    fn all_4999_numerals_both_ways_and_in_their_desk_checks() {
        for number in 1..=MAX {
            let (mut numeral, mut steps) = (String::new(), Steps::new(true));
            to_roman(number, &mut numeral, &mut steps).unwrap();
            assert_eq!(numeral, by_digits(number));
            assert!(matches!(steps.kept(), [.., Step::Take { so_far, .. }] if *so_far == numeral));

            assert_eq!(read(&numeral.to_lowercase(), MAX, &mut steps), Ok(Value::Numeral(number)));
            assert!(
                matches!(steps.kept(), [.., Step::Add { total, .. }] if *total == number.into())
            );
        }
    }

    #[test]
    fn nothing_but_the_standard_spellings_is_read() {
        let standard: std::collections::HashSet<String> = (1..=MAX).map(by_digits).collect();
        let mut texts = vec![String::new()];
        for _ in 0..6 {
            let longer = |text: &String| "IVXLCDM".chars().map(|c| format!("{text}{c}")).collect();
            texts = texts.iter().flat_map::<Vec<String>, _>(longer).collect();
            for text in &texts {
                let is_read = read(text, MAX, &mut Steps::off()).is_ok();
                assert_eq!(is_read, standard.contains(text), "{text}");
            }
        }
    }

    #[test]
    fn the_limit_holds_both_ways() {
        for text in ["0", "-1", "4000", "MMMM", "MMMMM"] {
            assert_eq!(read(text, 3999, &mut Steps::off()), Err(RomanError::OutOfRange), "{text}");
        }
        let too_high = to_roman(5000, &mut String::new(), &mut Steps::off());
        assert_eq!(too_high, Err(RomanError::OutOfRange));
    }
}
