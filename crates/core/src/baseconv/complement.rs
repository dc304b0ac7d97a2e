//! Two's complement as a class does it: to change a pattern's sign, invert its bits and add one.

use dashu_int::ops::BitTest;

use super::{Base, BaseError, Numeral, Row, bits};
use crate::steps::Steps;

/// Appends the pattern of so many bits, or in decimal, the signed value of that pattern.
pub(super) fn write(
    numeral: &Numeral,
    count: usize,
    to: Base,
    text: &mut String,
    rows: &mut Steps<Row>,
) -> Result<(), BaseError> {
    let number = numeral.number(&mut Steps::off());
    bits::check(&number, count)?;
    let changes_sign = match to {
        Base::DECIMAL => !number.negative && count > 0 && number.whole.bit(count - 1),
        _ => number.negative,
    };

    let mut digits = String::new();
    if changes_sign {
        numeral.write(Base::BINARY, 0, &mut digits, rows);
        let opposite = negate(padded(digits.trim_start_matches('-'), count), rows);
        digits = String::from(if to == Base::DECIMAL { "-" } else { "" });
        let significant = &opposite[opposite.find('1').unwrap_or(0)..];
        Numeral::whole(significant, Base::BINARY).write(to, 0, &mut digits, rows);
    } else {
        numeral.write(to, 0, &mut digits, rows);
    }
    let width = if to == Base::DECIMAL { 0 } else { bits::width(count, to) };
    text.push_str(&padded(&digits, width));
    Ok(())
}

fn negate(bits: String, rows: &mut Steps<Row>) -> String {
    let inverted: String = bits.chars().map(|bit| if bit == '0' { '1' } else { '0' }).collect();
    // Adding one turns the last zero into a one, and the ones after it into zeros.
    let result = match inverted.rsplit_once('0') {
        Some((start, ones)) => format!("{start}1{}", "0".repeat(ones.len())),
        None => "0".repeat(inverted.len()),
    };
    rows.record(|| Row::Complement { bits, inverted, result: result.clone() });
    result
}

fn padded(digits: &str, width: usize) -> String {
    "0".repeat(width.saturating_sub(digits.len())) + digits
}
