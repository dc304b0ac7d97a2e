//! The digits after the mark, which may repeat for ever.

use dashu_int::UBig;
use dashu_int::ops::{DivRem, Gcd};

use super::base::{symbol, value_of};
use super::{Base, Numeral, Step};
use crate::as_text;
use crate::marks::Mark;
use crate::steps::Steps;

/// A fraction between 0 and 1, in lowest terms.
#[derive(Debug, Clone)]
pub(super) struct Fraction {
    numerator: UBig,
    denominator: UBig,
}

impl Fraction {
    /// Appends the mark and the digits. Multiplying by the base moves the next digit before the
    /// mark. When a fraction comes round again, so do the digits after it: that is the period.
    pub(super) fn write(
        &self,
        base: Base,
        max_places: usize,
        mark: Mark,
        text: &mut String,
        steps: &mut Steps<Step>,
    ) {
        let show = |numerator: &UBig| as_text::fraction(numerator, &self.denominator, mark);
        let lead = self.digits_before_period(base);
        let mut digits = String::new();
        let mut rest = self.numerator.clone();
        let mut period_start = UBig::ZERO;
        while digits.len() < max_places {
            if digits.len() == lead {
                period_start = rest.clone();
            }
            let product = &rest * base.radix();
            let (whole, next) = (&product).div_rem(&self.denominator);
            let digit = symbol(u64::try_from(whole).unwrap_or_default());
            steps.record(|| {
                let [fraction, product, rest] = [&rest, &product, &next].map(show);
                Step::Multiplication { fraction, base, product, digit, rest }
            });
            digits.push(digit);
            rest = next;
            if rest.is_zero() || rest == period_start {
                break;
            }
        }

        if !digits.is_empty() {
            text.push(mark.symbol());
        }
        if rest.is_zero() {
            text.push_str(&digits);
        } else if rest == period_start {
            text.extend([&digits[..lead], "(", &digits[lead..], ")"]);
        } else {
            text.extend([&digits, "…"]);
        }
    }

    /// Each digit cancels factors that the denominator shares with the base. The period starts
    /// once none are left. Knowing that saves remembering every fraction along the way.
    fn digits_before_period(&self, base: Base) -> usize {
        let mut denominator = self.denominator.clone();
        let mut count = 0;
        loop {
            let shared = (&denominator).gcd(UBig::from(base.radix()));
            if shared.is_one() {
                return count;
            }
            denominator /= shared;
            count += 1;
        }
    }

    /// The fraction that was typed, unless it is zero. `0.(9)` is exactly 1, and adds to `whole`.
    pub(super) fn read(typed: &Numeral, whole: &mut UBig, steps: &mut Steps<Step>) -> Option<Self> {
        if typed.fraction.is_empty() && typed.period.is_empty() {
            return None;
        }
        let radix = typed.base.radix();
        let row = |value: &UBig, numerator: &UBig, denominator: &UBig| {
            let sum = &*whole * denominator + numerator;
            [&UBig::ONE, value, &sum].map(|top| as_text::fraction(top, denominator, typed.mark))
        };

        let (mut numerator, mut denominator) = (UBig::ZERO, UBig::ONE);
        for digit in typed.fraction.chars() {
            numerator = numerator * radix + value_of(digit);
            denominator *= radix;
            let value = UBig::from(value_of(digit));
            steps.record(|| Step::place(digit, row(&value, &numerator, &denominator)));
        }
        if let Ok(period) = UBig::from_str_radix(&typed.period, radix) {
            // A period is worth its digits over as many nines: 0.(12) is 12/99.
            let nines = UBig::from(radix).pow(typed.period.len()) - UBig::ONE;
            numerator = numerator * &nines + &period;
            denominator *= nines;
            steps.record(|| {
                let [place_value, product, sum] = row(&period, &numerator, &denominator);
                let digit = format!("({})", typed.period.to_ascii_uppercase());
                Step::Place { digit, value: as_text::integer(&period), place_value, product, sum }
            });
        }

        let (carry, numerator) = numerator.div_rem(&denominator);
        *whole += carry;
        let common = (&numerator).gcd(&denominator);
        let (numerator, denominator) = (numerator / &common, denominator / &common);
        (!numerator.is_zero()).then_some(Fraction { numerator, denominator })
    }
}
