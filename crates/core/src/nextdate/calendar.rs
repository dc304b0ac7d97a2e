//! The two functions that the exercise demands, and their helpers.

use super::{Change, DateError, Row, Step};
use crate::steps::Steps;

/// Changes a date into the next one, in place. On an error, it is left as it was.
pub fn advance(
    day: &mut u32,
    month: &mut u32,
    year: &mut u32,
    rows: &mut Steps<Row>,
) -> Result<(), DateError> {
    rows.record(|| Row::Advance([*day, *month, *year]));
    check_date(*day, *month, *year, rows)?;
    if (*day, *month, *year) == (31, 12, 9999) {
        return Err(DateError::ResultOutOfRange);
    }

    *day += 1;
    if !is_valid_after(Change::AddDays(1), [*day, *month, *year], rows) {
        *day = 1;
        *month += 1;
        if !is_valid_after(Change::NextMonth, [*day, *month, *year], rows) {
            *month = 1;
            *year += 1;
            rows.record(|| changed(Change::NextYear, [*day, *month, *year]));
        }
    }
    Ok(())
}

/// Whether the calendar has this date.
pub fn is_valid_date(day: u32, month: u32, year: u32) -> bool {
    check_date(day, month, year, &mut Steps::off()).is_ok()
}

/// Like [`is_valid_date`], with the reason that a date does not exist.
pub fn check_date(day: u32, month: u32, year: u32, rows: &mut Steps<Row>) -> Result<(), DateError> {
    rows.record(move || Row::Check([day, month, year]));
    let year_exists = (1..=9999).contains(&year);
    rows.record(move || Row::YearExists(year_exists));
    if !year_exists {
        return Err(DateError::NoSuchYear);
    }

    let month_exists = (1..=12).contains(&month);
    rows.record(move || Row::MonthExists(month_exists));
    if !month_exists {
        return Err(DateError::NoSuchMonth);
    }

    let days = days_in_month(month, year, rows);
    let day_exists = (1..=days).contains(&day);
    rows.record(move || Row::DayExists(day_exists));
    if day_exists {
        Ok(())
    } else if day == 29 {
        Err(DateError::NotALeapYear(year))
    } else {
        Err(DateError::NoSuchDay { month, year, days })
    }
}

fn days_in_month(month: u32, year: u32, rows: &mut Steps<Row>) -> u32 {
    const DAYS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let days = if month == 2 && is_leap_year(year, rows) { 29 } else { DAYS[month as usize - 1] };
    rows.record(move || Row::Step(Step::MonthLength { month, days }));
    days
}

fn is_leap_year(year: u32, rows: &mut Steps<Row>) -> bool {
    let by_4 = year % 4 == 0;
    let by_100 = year % 100 == 0;
    let by_400 = year % 400 == 0;
    let leap = (by_4 && !by_100) || by_400;
    rows.record(move || Row::Step(Step::LeapTest { year, by_4, by_100, by_400, leap }));
    leap
}

fn is_valid_after(change: Change, date: [u32; 3], rows: &mut Steps<Row>) -> bool {
    let is_valid = is_valid_date(date[0], date[1], date[2]);
    rows.record(move || changed(change, date));
    rows.record(move || Row::IsValid(date, is_valid));
    is_valid
}

pub(super) fn changed(change: Change, date: [u32; 3]) -> Row {
    Row::Step(Step::Change { change, date })
}

#[cfg(test)]
mod tests {
    use chrono::{Datelike, NaiveDate};

    use super::*;
    use crate::nextdate::next_day;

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
