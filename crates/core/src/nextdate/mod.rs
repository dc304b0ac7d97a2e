//! The day after a date, in the Gregorian calendar, for the years 1 to 9999.
//!
//! ```
//! use aula_core::nextdate::{is_valid_date, next_day};
//! use aula_core::steps::Steps;
//!
//! assert!(!is_valid_date(29, 2, 1900));
//!
//! let (mut day, mut month, mut year) = (31, 12, 1999);
//! next_day(&mut day, &mut month, &mut year, &mut Steps::new(false))?;
//! assert_eq!((day, month, year), (1, 1, 2000));
//! # Ok::<(), aula_core::nextdate::DateError>(())
//! ```

mod date;
mod names;
mod read;
mod time;

pub use date::{Date, Order};
pub use names::{MONTHS, Name, WEEKDAYS};
pub use read::read;

use crate::steps::Steps;

/// Changes a date into the next one, in place. On an error, it is left as it was.
pub fn next_day(
    day: &mut u32,
    month: &mut u32,
    year: &mut u32,
    steps: &mut Steps<Step>,
) -> Result<(), DateError> {
    check_date(*day, *month, *year, steps)?;
    if (*day, *month, *year) == (31, 12, 9999) {
        return Err(DateError::ResultOutOfRange);
    }

    *day += 1;
    steps.record(|| Step::Change { change: Change::AddDays(1), date: [*day, *month, *year] });
    if !is_valid_date(*day, *month, *year) {
        *day = 1;
        *month += 1;
        steps.record(|| Step::Change { change: Change::NextMonth, date: [*day, *month, *year] });
        if !is_valid_date(*day, *month, *year) {
            *month = 1;
            *year += 1;
            steps.record(|| Step::Change { change: Change::NextYear, date: [*day, *month, *year] });
        }
    }
    Ok(())
}

/// Whether the calendar has this date.
pub fn is_valid_date(day: u32, month: u32, year: u32) -> bool {
    check_date(day, month, year, &mut Steps::off()).is_ok()
}

fn check_date(day: u32, month: u32, year: u32, steps: &mut Steps<Step>) -> Result<(), DateError> {
    if year == 0 || year > 9999 {
        return Err(DateError::NoSuchYear);
    }
    if month == 0 || month > 12 {
        return Err(DateError::NoSuchMonth);
    }
    let days = days_in_month(month, is_leap_year(year, steps));
    steps.record(|| Step::MonthLength { month, days });
    if day >= 1 && day <= days {
        Ok(())
    } else if day == 29 {
        Err(DateError::NotALeapYear(year))
    } else {
        Err(DateError::NoSuchDay { month, year, days })
    }
}

fn is_leap_year(year: u32, steps: &mut Steps<Step>) -> bool {
    let by_4 = year % 4 == 0;
    let by_100 = year % 100 == 0;
    let by_400 = year % 400 == 0;
    let leap = (by_4 && !by_100) || by_400;
    steps.record(|| Step::LeapTest { year, by_4, by_100, by_400, leap });
    leap
}

fn days_in_month(month: u32, leap: bool) -> u32 {
    const DAYS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    if month == 2 && leap { 29 } else { DAYS[month as usize - 1] }
}

/// One step of the desk check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The year is tested.
    LeapTest {
        /// The year.
        year: u32,
        /// Whether 4 divides it.
        by_4: bool,
        /// Whether 100 divides it.
        by_100: bool,
        /// Whether 400 divides it.
        by_400: bool,
        /// Whether that makes it a leap year.
        leap: bool,
    },
    /// The month is measured.
    MonthLength {
        /// The month, from 1.
        month: u32,
        /// Its days in that year.
        days: u32,
    },
    /// The variables change.
    Change {
        /// How.
        change: Change,
        /// The day, month and year after it, which may not be a valid date yet.
        date: [u32; 3],
    },
}

/// A change to a date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// So many days are added.
    AddDays(i64),
    /// The day ran past the month, and carries into the next.
    NextMonth,
    /// The month ran past the year, and carries into the next.
    NextYear,
}

/// Why there is no date.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    /// There is no text.
    #[error("nothing was typed")]
    Empty,
    /// The text is not a day, a month and a year.
    #[error("not a date")]
    NotADate,
    /// A word stands for the month, and is not the name of one.
    #[error("not the name of a month")]
    UnknownMonth,
    /// The year has one or two digits, so its century is unknown.
    #[error("the year needs four digits")]
    ShortYear,
    /// The text is a date only if the month comes first. This is that date.
    #[error("looks like month/day")]
    MonthFirst(Date),
    /// The text names a weekday, and this date falls on another.
    #[error("the weekday does not match the date")]
    WrongWeekday(Date),
    /// The year is not from 1 to 9999.
    #[error("the year must be from 1 to 9999")]
    NoSuchYear,
    /// The month is not from 1 to 12.
    #[error("the month must be from 1 to 12")]
    NoSuchMonth,
    /// The month has no such day.
    #[error("the day must be from 1 to {days}")]
    NoSuchDay {
        /// The month, from 1.
        month: u32,
        /// The year.
        year: u32,
        /// The days that the month has in that year.
        days: u32,
    },
    /// This year has no 29 February.
    #[error("{0} is not a leap year")]
    NotALeapYear(u32),
    /// The result would fall outside the years 1 to 9999.
    #[error("the result is outside the years 1 to 9999")]
    ResultOutOfRange,
}

#[cfg(test)]
mod tests {
    use chrono::{Datelike, NaiveDate};

    use super::*;

    #[test]
    fn every_next_day_agrees_with_chrono() {
        let (mut day, mut month, mut year) = (1, 1, 1);
        let mut oracle = NaiveDate::from_ymd_opt(1, 1, 1).unwrap();
        while next_day(&mut day, &mut month, &mut year, &mut Steps::off()).is_ok() {
            oracle = oracle.succ_opt().unwrap();
            assert_eq!((day, month, year as i32), (oracle.day(), oracle.month(), oracle.year()));
        }
        assert_eq!((day, month, year), (31, 12, 9999));
    }

    #[test]
    fn validity_agrees_with_chrono() {
        for year in 0..=10_000 {
            for month in 0..=13 {
                for day in [0, 1, 28, 29, 30, 31, 32] {
                    let exists = NaiveDate::from_ymd_opt(year as i32, month, day).is_some();
                    let expected = exists && (1..=9999).contains(&year);
                    assert_eq!(is_valid_date(day, month, year), expected, "{day}/{month}/{year}");
                }
            }
        }
    }

    #[test]
    fn the_desk_check_ends_on_the_result() {
        let (mut day, mut month, mut year) = (1, 1, 1899);
        while year < 1905 {
            let mut steps = Steps::new(true);
            next_day(&mut day, &mut month, &mut year, &mut steps).unwrap();
            let result = [day, month, year];
            assert!(matches!(steps.kept(), [.., Step::Change { date, .. }] if *date == result));
        }
    }
}
