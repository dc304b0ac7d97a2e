//! The rows of a desk check.

use crate::steps::Steps;

/// One row of the desk check. A date is a day, a month and a year, which may not exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Row {
    /// [`advance`](super::advance) is called.
    Advance([u32; 3]),
    /// [`check_date`](super::check_date) is called. Its tests follow, up to one that fails.
    Check([u32; 3]),
    /// The year is from 1 to 9999, or it is not.
    YearExists(bool),
    /// The month is from 1 to 12, or it is not.
    MonthExists(bool),
    /// The month has the day, or it does not.
    DayExists(bool),
    /// A date is checked again after a change, with this outcome.
    IsValid([u32; 3], bool),
    /// Any other step.
    Step(Step),
}

/// Runs `work`, and keeps those of its rows that are steps.
pub(super) fn only_steps<T>(steps: &mut Steps<Step>, work: impl FnOnce(&mut Steps<Row>) -> T) -> T {
    let mut rows = Steps::new(steps.is_recording());
    let result = work(&mut rows);
    steps.absorb(rows, |row| if let Row::Step(step) = row { Some(step) } else { None });
    result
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
