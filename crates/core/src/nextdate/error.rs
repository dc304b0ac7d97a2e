//! Why a text or three numbers give no date.

use super::Date;

/// Why a text is not a date, in more detail than [`DateError`] has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// That error says it all.
    #[error(transparent)]
    Basic(#[from] DateError),
    /// As in `nueve de julio`.
    #[error("a number is written in words")]
    NumberInWords,
    /// As in `28022024`, which would be this date if its parts were separated.
    #[error("day, month and year are run together")]
    RunTogether(Date),
}

impl Refusal {
    /// The error that comes closest.
    pub fn nearest(self) -> DateError {
        match self {
            Refusal::Basic(error) => error,
            Refusal::NumberInWords | Refusal::RunTogether(_) => DateError::NotADate,
        }
    }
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
