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

mod calendar;
mod check;
mod date;
mod error;
mod fields;
mod names;
mod read;
mod step;
mod time;

pub use calendar::{advance, is_valid_date};
pub use check::check_date;
pub use date::{Date, Layout, Order};
pub use error::{DateError, Refusal};
pub use names::{MONTHS, Name, WEEKDAYS, month_named};
pub use read::{Written, read, read_written};
pub use step::{Change, Row, Step};

use crate::steps::Steps;

/// Like [`advance`], with only the rows that a [`Step`] can hold.
pub fn next_day(
    day: &mut u32,
    month: &mut u32,
    year: &mut u32,
    steps: &mut Steps<Step>,
) -> Result<(), DateError> {
    step::only_steps(steps, |rows| advance(day, month, year, rows))
}
