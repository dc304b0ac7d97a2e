//! A date that is known to exist. This is the only file in core that uses chrono.

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::calendar::changed;
use super::step::only_steps;
use super::{Change, DateError, Row, Step, check_date};
use crate::steps::Steps;

/// A valid date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    day: u32,
    month: u32,
    year: u32,
}

/// The order of a date's three numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// As in `28/02/2024`.
    DayFirst,
    /// As in `2024-02-28`.
    YearFirst,
}

/// The way that a date is written in digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// As in `28/02/2024`.
    DayFirst,
    /// As in `2024-02-28`.
    YearFirst,
    /// As in `20240228`.
    Compact,
}

impl Layout {
    /// Appends a day, a month and a year, even if they are no date, like `32/12/1999`.
    pub fn write(self, [day, month, year]: [u32; 3], text: &mut String) {
        if day > 99 || month > 99 || year > 9999 {
            return text.push_str(&format!("{day:02}/{month:02}/{year:04}"));
        }
        let (century, year) = (two_digits(year / 100), two_digits(year % 100));
        let (day, month) = (two_digits(day), two_digits(month));
        match self {
            Layout::DayFirst => append(text, [day, "/", month, "/", century, year]),
            Layout::YearFirst => append(text, [century, year, "-", month, "-", day]),
            Layout::Compact => append(text, [century, year, month, day, "", ""]),
        }
    }
}

impl Date {
    /// The date, or the reason that the calendar does not have it.
    pub fn new(day: u32, month: u32, year: u32) -> Result<Date, DateError> {
        check_date(day, month, year, &mut Steps::off())?;
        Ok(Date { day, month, year })
    }

    /// The day, the month and the year.
    pub fn parts(self) -> (u32, u32, u32) {
        (self.day, self.month, self.year)
    }

    /// Like [`Date::jump`], with only the rows that a [`Step`] can hold.
    pub fn add_days(self, days: i64, steps: &mut Steps<Step>) -> Result<Date, DateError> {
        only_steps(steps, |rows| {
            check_date(self.day, self.month, self.year, rows)?;
            self.jump(days, rows)
        })
    }

    /// The date so many days later, or earlier if they are negative, reached in one jump.
    pub fn jump(self, days: i64, rows: &mut Steps<Row>) -> Result<Date, DateError> {
        let sum = TimeDelta::try_days(days)
            .and_then(|days| self.to_chrono().checked_add_signed(days))
            .filter(|sum| (1..=9999).contains(&sum.year()))
            .ok_or(DateError::ResultOutOfRange)?;
        let (day, month, year) = (sum.day(), sum.month(), sum.year().unsigned_abs());
        rows.record(|| changed(Change::AddDays(days), [day, month, year]));
        Ok(Date { day, month, year })
    }

    /// The day of the week, as an index into [`WEEKDAYS`](super::WEEKDAYS). Monday is 0.
    pub fn weekday(self) -> usize {
        self.to_chrono().weekday().num_days_from_monday() as usize
    }

    /// Appends the date in digits, as `01/03/0987` or `0987-03-01`.
    pub fn write(self, order: Order, text: &mut String) {
        let layout = if order == Order::DayFirst { Layout::DayFirst } else { Layout::YearFirst };
        layout.write([self.day, self.month, self.year], text);
    }

    fn to_chrono(self) -> NaiveDate {
        // chrono has every valid date, as the tests show, so the default is never taken.
        NaiveDate::from_ymd_opt(self.year as i32, self.month, self.day).unwrap_or_default()
    }
}

/// A number below 100. Padding it with `write!` would take as long as the rest of a conversion.
#[inline(always)]
fn two_digits(number: u32) -> &'static str {
    const ALL: &str = "\
        00010203040506070809101112131415161718192021222324252627282930313233343536373839\
        40414243444546474849505152535455565758596061626364656667686970717273747576777879\
        8081828384858687888990919293949596979899";
    &ALL[2 * number as usize..][..2]
}

/// Inlined, each part has a known length, and copying it needs no call.
#[inline(always)]
fn append(text: &mut String, [a, b, c, d, e, f]: [&str; 6]) {
    text.push_str(a);
    text.push_str(b);
    text.push_str(c);
    text.push_str(d);
    text.push_str(e);
    text.push_str(f);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nextdate::{next_day, read};
    use crate::random::Rng;

    #[test]
    fn a_jump_equals_that_many_next_days_and_reads_back() {
        let mut rng = Rng::new(1);
        let first = Date::new(1, 1, 1).unwrap();
        for _ in 0..300 {
            let start = first.add_days(rng.between(0, 3_650_000), &mut Steps::off()).unwrap();
            let days = rng.between(0, 800);
            let (mut day, mut month, mut year) = start.parts();
            for _ in 0..days {
                next_day(&mut day, &mut month, &mut year, &mut Steps::off()).unwrap();
            }
            let end = Date::new(day, month, year).unwrap();
            assert_eq!(start.add_days(days, &mut Steps::off()), Ok(end));
            assert_eq!(end.add_days(-days, &mut Steps::off()), Ok(start));
            assert_eq!(end.weekday(), (start.weekday() + days as usize) % 7);

            for order in [Order::DayFirst, Order::YearFirst] {
                let mut text = String::new();
                end.write(order, &mut text);
                assert_eq!(read(&text, || Ok(first)), Ok((end, order)));
            }
        }
    }

    #[test]
    fn no_jump_leaves_the_calendar() {
        let first = Date::new(1, 1, 1).unwrap();
        assert_eq!(first.add_days(3_652_058, &mut Steps::off()), Date::new(31, 12, 9999));
        for days in [-1, 3_652_059, 1 << 32, i64::MIN, i64::MAX] {
            assert_eq!(first.add_days(days, &mut Steps::off()), Err(DateError::ResultOutOfRange));
        }
    }
}
