//! Whether a printed number is the right one, to the digits that it shows.

use super::Runs;
use crate::reading::numbers::{Reading, numbers_apart};
use crate::reading::values::Value;

/// The relative error of C's `float`.
const FLOAT_NOISE: f64 = 1e-6;
/// C++ prints this many digits unless it is told otherwise, wherever the point falls.
const ENOUGH_DIGITS: i32 = 6;

/// The most that a program ever shows of a result. Where it shows less, it has only dropped zeros.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Precision {
    decimals: i32,
    digits: i32,
}

pub(super) struct Comparison<'a> {
    runs: &'a Runs<'a>,
    model: Precision,
    pub(super) is_whole: bool,
}

/// The numbers of a result, as it is stored.
pub(super) fn parse(result: &str) -> Vec<Reading> {
    numbers_apart(result).iter().filter_map(|number| number.readings().first().copied()).collect()
}

/// The digits before the point. Those of 0.05 are -1.
fn whole_digits(value: f64) -> i32 {
    if value == 0.0 { 1 } else { value.abs().log10().floor() as i32 + 1 }
}

impl Precision {
    fn of(readings: impl Iterator<Item = Reading>) -> Precision {
        readings.fold(Precision::default(), |most, Reading { value, decimals }| Precision {
            decimals: most.decimals.max(decimals),
            digits: most.digits.max(whole_digits(value) + decimals),
        })
    }

    pub(super) fn of_values<'a>(values: impl Iterator<Item = &'a Value>) -> Precision {
        Precision::of(values.filter_map(|value| {
            value.readings.iter().min_by_key(|reading| reading.decimals).copied()
        }))
    }

    /// The place of the last digit that the program would have shown of this number.
    fn last_place(self, reading: Reading) -> i32 {
        reading.decimals.max(self.decimals.min(self.digits - whole_digits(reading.value)))
    }
}

impl<'a> Comparison<'a> {
    pub(super) fn new(runs: &'a Runs<'a>) -> Comparison<'a> {
        let all = || runs.expected.iter().flatten().flat_map(|result| parse(result));
        Comparison {
            runs,
            model: Precision::of(all()),
            is_whole: all().all(|reading| reading.value.fract() == 0.0),
        }
    }

    /// Whether a value of a program with this `precision` is the number `expected` in a case.
    pub(super) fn accepts(
        &self,
        value: &Value,
        precision: Precision,
        expected: Reading,
        case: usize,
    ) -> bool {
        value.readings.iter().any(|&shown| {
            (shown.value - expected.value).abs()
                <= self.margin(shown, precision, expected, case) * (1.0 + 1e-9)
        })
    }

    fn margin(&self, shown: Reading, precision: Precision, expected: Reading, case: usize) -> f64 {
        let (unit, size) = (|place: i32| 10_f64.powi(-place), expected.value.abs());
        let allowed = self.runs.tolerance.unwrap_or(0.0) * size;
        if self.is_whole {
            let in_exponent_form = [shown.decimals, expected.decimals]
                .into_iter()
                .filter(|place| *place < 0)
                .map(unit);
            let noise = if shown.decimals > 2 { FLOAT_NOISE } else { 1e-15 };
            return allowed + in_exponent_form.fold(noise * size, f64::max);
        }
        // A difference of two floats has the noise of the larger.
        let largest_input = self.runs.cases[case]
            .numbers()
            .into_iter()
            .fold(0.0, |most, input| input.abs().max(most));
        let noise = FLOAT_NOISE * (size + largest_input / 10.0);
        let place = precision.last_place(shown);
        let shows_enough = place >= self.runs.show.decimals.into()
            || place + whole_digits(shown.value) >= ENOUGH_DIGITS && precision.decimals > 0
            || place < 0;
        // Where the model shows fewer digits, it has rounded or cut off the rest.
        let model_unit = unit(self.model.last_place(expected));
        allowed + noise + model_unit.max(if shows_enough { unit(place) } else { 0.0 })
    }
}
