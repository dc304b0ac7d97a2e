//! A number as it was written, which is converted by the method that a class would choose.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::fraction::Fraction;
use super::{
    Base, BaseError, Format, Note, Number, Row, Step, classroom, complement, groups, large,
};
use crate::marks::{Doubt, Mark};
use crate::steps::Steps;

/// A number that has been read. Its three runs of digits hold nothing but digits of its base.
#[derive(Debug, Clone)]
pub struct Numeral<'a> {
    pub(super) negative: bool,
    pub(super) base: Base,
    pub(super) whole: Cow<'a, str>,
    pub(super) fraction: String,
    pub(super) period: String,
    pub(super) mark: Mark,
    pub(super) doubt: Option<Box<Doubt>>,
    pub(super) note: Option<Note>,
    /// Worked out when it is first needed, so that several conversions show its steps once.
    value: OnceCell<Number>,
}

impl<'a> Numeral<'a> {
    /// Appends the number's digits in the base `to`, in upper case.
    pub fn convert(
        &self,
        to: Base,
        format: Format,
        digits: &mut String,
        rows: &mut Steps<Row>,
    ) -> Result<(), BaseError> {
        match format {
            Format::Bits(count) => return complement::write(self, count, to, digits, rows),
            Format::Places(places) => self.write(to, places, digits, rows),
        }
        Ok(())
    }

    /// How a mark that could also have grouped thousands was read, if there was one.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_deref()
    }

    /// Anything else that may have been meant otherwise.
    pub fn note(&self) -> Option<Note> {
        self.note
    }

    pub(super) fn whole(digits: &'a str, base: Base) -> Numeral<'a> {
        Numeral {
            negative: false,
            base,
            whole: Cow::Borrowed(digits),
            fraction: String::new(),
            period: String::new(),
            mark: Mark::default(),
            doubt: None,
            note: None,
            value: OnceCell::new(),
        }
    }

    pub(super) fn write(
        &self,
        to: Base,
        places: usize,
        digits: &mut String,
        rows: &mut Steps<Row>,
    ) {
        if let Some(small) = self.as_small().filter(|_| !rows.is_recording()) {
            classroom::divide_repeatedly(small, to, digits, &mut Steps::off());
        } else if to == self.base {
            // There is no method to show.
            self.number(&mut Steps::off()).write_signed(to, places, digits, &mut Steps::off());
        } else if groups::apply(self.base, to) && self.period.is_empty() {
            groups::write(self, to, places, digits, rows);
        } else {
            let number = self.value.get_or_init(|| self.number_by_places(rows));
            let mut steps = Steps::new(rows.is_recording());
            number.write_signed(to, places, digits, &mut steps);
            // The place values have already shown the way to decimal.
            if to != Base::DECIMAL {
                rows.absorb(steps, |step| Some(Row::Step(step)));
            }
        }
    }

    /// Nearly every number in a list is a plain decimal one, which needs no big integer.
    fn as_small(&self) -> Option<u64> {
        let is_plain = self.base == Base::DECIMAL
            && !self.negative
            && self.fraction.is_empty()
            && self.period.is_empty();
        is_plain.then(|| self.whole.parse().ok())?
    }

    /// The exact value, by adding up place values.
    pub(super) fn number(&self, steps: &mut Steps<Step>) -> Number {
        // The place values of a decimal number would show nothing new.
        let steps = if self.base == Base::DECIMAL { &mut Steps::off() } else { steps };
        let mut whole = large::read(&self.whole, self.base, steps);
        let fraction = Fraction::read(self, &mut whole, steps).map(Box::new);
        let negative = self.negative && !(whole.is_zero() && fraction.is_none());
        let (base, mark, doubt) = (self.base, self.mark, self.doubt.clone());
        Number { negative, whole, fraction, base, mark, doubt }
    }

    fn number_by_places(&self, rows: &mut Steps<Row>) -> Number {
        let mut steps = Steps::new(rows.is_recording());
        let number = self.number(&mut steps);
        // The whole digits come from right to left, then those after the mark, then any period.
        let mut powers =
            (0..self.whole.len() as i64).chain((1..=self.fraction.len() as i64).map(|n| -n));
        rows.absorb(steps, |step| Some(Row::Place { base: self.base, power: powers.next(), step }));
        number
    }
}
