//! The two functions that the exercise demands, and their helpers.

use super::{Change, DateError, Row, Step, check_date};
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
    (1..=9999).contains(&year)
        && (1..=12).contains(&month)
        && (1..=days_in_month(month, year)).contains(&day)
}

pub(super) fn days_in_month(month: u32, year: u32) -> u32 {
    const DAYS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    if month == 2 && is_leap_year(year) { 29 } else { DAYS[month as usize - 1] }
}

pub(super) fn is_leap_year(year: u32) -> bool {
    (year % 4 == 0 && year % 100 != 0) || year % 400 == 0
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
