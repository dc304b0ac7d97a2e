//! The secret number of guess and hotcold.
//!
//! ```
//! use aula_core::{random::Rng, secret::Secret};
//!
//! let secret = Secret::new(1, 1000, Some(178))?;
//! assert_eq!(secret.draw(&mut Rng::new(42)), 178);
//! assert!(Secret::new(1, 1000, Some(2000)).is_err());
//! # Ok::<(), aula_core::secret::SecretError>(())
//! ```

use std::ops::RangeInclusive;

use crate::random::Rng;

/// The range of both classic exercises.
pub const CLASSIC_RANGE: RangeInclusive<i64> = 1..=1000;

/// How a secret number is chosen: its range, which is never empty, and any forced value.
#[derive(Debug, Clone, Copy)]
pub struct Secret {
    min: i64,
    max: i64,
    forced: Option<i64>,
}

/// Where the search for a secret stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// Another guess is due.
    Playing,
    /// The secret was guessed.
    Won,
    /// The attempts ran out.
    Lost,
}

/// Why no secret number can be chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SecretError {
    /// The minimum is above the maximum.
    #[error("the range is empty")]
    EmptyRange,
    /// This forced number is not in the range.
    #[error("{0} is outside the range")]
    Outside(i64),
}

impl Secret {
    /// A secret from `min` to `max`, both included.
    pub fn new(min: i64, max: i64, forced: Option<i64>) -> Result<Secret, SecretError> {
        match forced {
            _ if min > max => Err(SecretError::EmptyRange),
            Some(number) if number < min || number > max => Err(SecretError::Outside(number)),
            _ => Ok(Secret { min, max, forced }),
        }
    }

    /// Chooses the number. A forced one still uses up a draw, so later draws do not shift.
    pub fn draw(&self, rng: &mut Rng) -> i64 {
        let drawn = rng.between(self.min, self.max);
        self.forced.unwrap_or(drawn)
    }

    /// The numbers it may be.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.min..=self.max
    }

    /// How many those are. The widest range holds one more than a `u64` can count.
    pub(crate) fn count(&self) -> u128 {
        u128::from(self.max.abs_diff(self.min)) + 1
    }

    pub(crate) fn unforced(self) -> Secret {
        Secret { forced: None, ..self }
    }
}
