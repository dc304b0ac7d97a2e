//! The tests of [`is_valid_date`] one at a time, for a desk check or for the reason of a refusal.

use super::calendar::{days_in_month, is_leap_year};
use super::{DateError, Row, Step, is_valid_date};
use crate::steps::Steps;

/// Like [`is_valid_date`], with its steps, and the reason that a date does not exist.
pub fn check_date(day: u32, month: u32, year: u32, rows: &mut Steps<Row>) -> Result<(), DateError> {
    if !rows.is_recording() && is_valid_date(day, month, year) {
        return Ok(());
    }
    test_by_test(day, month, year, rows)
}

#[cold]
fn test_by_test(day: u32, month: u32, year: u32, rows: &mut Steps<Row>) -> Result<(), DateError> {
    rows.record(|| Row::Check([day, month, year]));
    let year_exists = is_valid_date(1, 1, year);
    rows.record(|| Row::YearExists(year_exists));
    if !year_exists {
        return Err(DateError::NoSuchYear);
    }

    let month_exists = is_valid_date(1, month, year);
    rows.record(|| Row::MonthExists(month_exists));
    if !month_exists {
        return Err(DateError::NoSuchMonth);
    }

    if month == 2 {
        let leap = is_leap_year(year);
        let [by_4, by_100, by_400] = [4, 100, 400].map(|divisor| year % divisor == 0);
        rows.record(|| Row::Step(Step::LeapTest { year, by_4, by_100, by_400, leap }));
    }
    let days = days_in_month(month, year);
    rows.record(|| Row::Step(Step::MonthLength { month, days }));

    let day_exists = is_valid_date(day, month, year);
    rows.record(|| Row::DayExists(day_exists));
    if day_exists {
        Ok(())
    } else if day == 29 {
        Err(DateError::NotALeapYear(year))
    } else {
        Err(DateError::NoSuchDay { month, year, days })
    }
}
