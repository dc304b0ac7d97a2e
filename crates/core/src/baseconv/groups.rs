//! Between binary, octal and hexadecimal, each digit is a group of bits, and no sum is needed.

use super::base::{symbol, value_of};
use super::{Base, Numeral, Row};
use crate::steps::Steps;

/// Whether this method serves from one base to the other.
pub(super) fn apply(from: Base, to: Base) -> bool {
    [from, to].iter().all(|base| [Base::BINARY, Base::OCTAL, Base::HEXADECIMAL].contains(base))
}

/// Appends a numeral that has no period, with at most so many digits after its mark.
pub(super) fn write(
    numeral: &Numeral,
    to: Base,
    places: usize,
    text: &mut String,
    rows: &mut Steps<Row>,
) {
    let whole = to_bits(&numeral.whole, numeral.base, false, rows);
    let fraction = to_bits(&numeral.fraction, numeral.base, true, rows);
    let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    if numeral.negative && !(whole.is_empty() && fraction.is_empty()) {
        text.push('-');
    }

    // Groups are counted from the mark, and zeros fill the outermost ones.
    let size = group_size(to);
    let zeros = |bits: &str| "0".repeat(bits.len().next_multiple_of(size) - bits.len());
    let whole = if whole.is_empty() { "0" } else { whole };
    text.push_str(&from_bits(&(zeros(whole) + whole), to, false, rows));
    let fraction = from_bits(&[fraction, &zeros(fraction)].concat(), to, true, rows);

    let shown = &fraction[..fraction.len().min(places)];
    if !shown.is_empty() {
        text.push(numeral.mark.symbol());
    }
    text.extend([shown, if shown.len() < fraction.len() { "…" } else { "" }]);
}

fn to_bits(digits: &str, from: Base, after_mark: bool, rows: &mut Steps<Row>) -> String {
    let mut bits = String::new();
    for digit in digits.chars() {
        let start = bits.len();
        bits.extend((0..group_size(from)).rev().map(|place| symbol(value_of(digit) >> place & 1)));
        if from != Base::BINARY {
            let digit = digit.to_ascii_uppercase();
            rows.record(|| Row::Group {
                from,
                to: Base::BINARY,
                digit,
                bits: bits[start..].into(),
                after_mark,
            });
        }
    }
    bits
}

fn from_bits(bits: &str, to: Base, after_mark: bool, rows: &mut Steps<Row>) -> String {
    let mut digits = String::new();
    for start in (0..bits.len()).step_by(group_size(to)) {
        let group = &bits[start..start + group_size(to)];
        let digit = symbol(group.chars().fold(0, |value, bit| 2 * value + value_of(bit)));
        if to != Base::BINARY {
            rows.record(|| Row::Group {
                from: Base::BINARY,
                to,
                digit,
                bits: group.into(),
                after_mark,
            });
        }
        digits.push(digit);
    }
    digits
}

fn group_size(base: Base) -> usize {
    base.radix().ilog2() as usize
}
