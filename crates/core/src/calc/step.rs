//! The rows of the desk check, with numbers short enough to read on a projector.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;

use super::tokens::Operator;
use super::value::Value;
use crate::as_text;
use crate::marks::Mark;

const LONGEST_DECIMAL: usize = 20;
const LONGEST_FRACTION: usize = 15;
const LEADING_DIGITS: usize = 12;

/// One operation: a row of the desk check. A long value is shown by `≈` and its leading digits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The operation with its operands worked out, such as `2 + 12`.
    pub operation: String,
    /// Its result: a decimal if that ends soon, or else a short fraction, or else leading digits.
    pub result: String,
    /// The rounded decimal, where the result is a short fraction.
    pub rounded: Option<String>,
}

impl Step {
    /// A change of sign has no left operand.
    pub(super) fn new(
        left: Option<&Value>,
        operator: Operator,
        right: &Value,
        result: &Value,
        mark: Mark,
    ) -> Step {
        let operand = |value: &Value| match show(&value.exact(), mark) {
            shown if shown.contains(['-', '/', '≈']) => format!("({shown})"),
            shown => shown,
        };
        let symbol = match operator {
            Operator::Add => "+",
            Operator::Subtract => "-",
            Operator::Multiply => "*",
            Operator::Divide => "/",
            Operator::Remainder => "mod",
            Operator::Power => "^",
        };
        let operation = match left {
            Some(left) => format!("{} {symbol} {}", operand(left), operand(right)),
            None => format!("{symbol}({})", show(&right.exact(), mark)),
        };
        let shown = show(&result.exact(), mark);
        let rounded = shown.contains('/').then(|| leading_digits(&result.exact(), mark));
        Step { operation, result: shown, rounded }
    }
}

fn show(value: &RBig, mark: Mark) -> String {
    let (numerator, denominator) = (value.numerator().unsigned_abs(), value.denominator());
    if numerator.bit_len().max(denominator.bit_len()) < 4 * LONGEST_DECIMAL {
        let decimal = as_text::places_to_end(denominator)
            .map(|places| as_text::decimal(&numerator, denominator, places, mark))
            .filter(|decimal| decimal.len() <= LONGEST_DECIMAL);
        if let Some(decimal) = decimal {
            return format!("{}{decimal}", sign(value));
        }
        if value.to_string().len() <= LONGEST_FRACTION {
            return value.to_string();
        }
    }
    format!("≈ {}", leading_digits(value, mark))
}

fn sign(value: &RBig) -> &'static str {
    if *value < RBig::ZERO { "-" } else { "" }
}

/// A value other than zero, rounded to its first digits, as `1283.35867850` or `1.26765060023E+30`.
fn leading_digits(value: &RBig, mark: Mark) -> String {
    let (top, bottom) = (value.numerator().unsigned_abs(), value.denominator());
    // Moving the mark this far leaves about twenty digits before it. A bit is 0.30103 digits.
    let shift = (top.bit_len() as i64 - bottom.bit_len() as i64) * 30_103 / 100_000 - 20;
    let [top, bottom] = [(&top, -shift), (bottom, shift)]
        .map(|(number, tens)| Rough::new(number, 0).times(&Rough::power_of_ten(tens.max(0))));
    let common = top.twos.min(bottom.twos);
    let scaled = (top.bits << (top.twos - common)) / (bottom.bits << (bottom.twos - common));

    let dropped = scaled.to_string().len() - LEADING_DIGITS;
    let digits = as_text::decimal(&scaled, &UBig::from(10_u8).pow(dropped), 0, mark);
    let exponent = shift + (dropped + digits.len()) as i64 - 1;
    let (digits, sign, mark) = (&digits[..LEADING_DIGITS], sign(value), mark.symbol());
    match exponent {
        -5..=-1 => format!("{sign}0{mark}{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..=10 => {
            let (before, after) = digits.split_at(exponent as usize + 1);
            format!("{sign}{before}{mark}{after}")
        }
        _ => format!("{sign}{}{mark}{}E{exponent:+}", &digits[..1], &digits[1..]),
    }
}

/// A number's first 256 bits, times a power of two. Exact division of million-digit numbers, for
/// each of a thousand rows, would take minutes.
struct Rough {
    bits: UBig,
    twos: usize,
}

impl Rough {
    fn new(number: &UBig, twos: usize) -> Rough {
        let dropped = number.bit_len().saturating_sub(256);
        Rough { bits: number >> dropped, twos: twos + dropped }
    }

    fn times(&self, other: &Rough) -> Rough {
        Rough::new(&(&self.bits * &other.bits), self.twos + other.twos)
    }

    fn power_of_ten(exponent: i64) -> Rough {
        if exponent == 0 {
            return Rough::new(&UBig::ONE, 0);
        }
        let root = Rough::power_of_ten(exponent / 2);
        let odd_one = UBig::from(if exponent % 2 == 1 { 10_u8 } else { 1 });
        root.times(&root).times(&Rough::new(&odd_one, 0))
    }
}
