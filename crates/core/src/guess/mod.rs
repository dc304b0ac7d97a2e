//! Guess a secret number, with a hint of "too high" or "too low" after each miss.
//!
//! ```
//! use aula_core::guess::{Game, Hint, Settings};
//! use aula_core::random::Rng;
//! use aula_core::secret::{Secret, State};
//!
//! let settings = Settings::new(Secret::new(1, 1000, Some(178))?, 5, 20)?;
//! let mut game = Game::new(settings, &mut Rng::new(42));
//! assert_eq!(game.guess(500).hint, Hint::TooHigh);
//! assert_eq!(game.guess(178).hint, Hint::Right);
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod simulate;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub use simulate::{Report, simulate};

use crate::random::Rng;
use crate::secret::{Secret, State};

/// The attempts that the classic exercise draws from.
pub const CLASSIC_ATTEMPTS: RangeInclusive<u32> = 5..=20;

/// One game, from the draw to the last attempt.
#[derive(Debug, Clone)]
pub struct Game {
    secret: i64,
    range: RangeInclusive<i64>,
    // The hints so far leave the secret between these two.
    low: i64,
    high: i64,
    attempts: u32,
    attempts_made: u32,
    state: State,
}

impl Game {
    /// Draws the secret, and then the number of attempts.
    pub fn new(settings: Settings, rng: &mut Rng) -> Game {
        let secret = settings.secret.draw(rng);
        let attempts = rng.between(settings.min_attempts.into(), settings.max_attempts.into());
        let range = settings.secret.range();
        Game {
            secret,
            low: *range.start(),
            high: *range.end(),
            range,
            attempts: attempts as u32,
            attempts_made: 0,
            state: State::Playing,
        }
    }

    /// Plays a guess. One outside the range, or after the end, changes nothing.
    pub fn guess(&mut self, guess: i64) -> Turn {
        let hint = match guess.cmp(&self.secret) {
            Ordering::Greater => Hint::TooHigh,
            Ordering::Less => Hint::TooLow,
            Ordering::Equal => Hint::Right,
        };
        if self.state == State::Playing && self.range.contains(&guess) {
            self.attempts_made += 1;
            match hint {
                Hint::TooHigh => self.high = self.high.min(guess - 1),
                Hint::TooLow => self.low = self.low.max(guess + 1),
                Hint::Right => (self.low, self.high) = (guess, guess),
            }
            // The hit is tested first, because a hit on the last attempt wins.
            if hint == Hint::Right {
                self.state = State::Won;
            } else if self.attempts_left() == 0 {
                self.state = State::Lost;
            }
        }
        Turn { guess, hint, attempts_left: self.attempts_left(), possible: self.possible() }
    }

    /// The guess of binary search: the middle of what is still possible, rounded down.
    pub fn midpoint(&self) -> i64 {
        // `(low + high) / 2` could overflow, and would round negative numbers up.
        self.low + (self.high.abs_diff(self.low) / 2) as i64
    }

    /// The numbers that the hints have not ruled out.
    pub fn possible(&self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    /// The numbers that may be guessed.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.range.clone()
    }

    /// The number to guess.
    pub fn secret(&self) -> i64 {
        self.secret
    }

    /// The attempts spent so far.
    pub fn attempts_made(&self) -> u32 {
        self.attempts_made
    }

    /// The attempts that remain.
    pub fn attempts_left(&self) -> u32 {
        self.attempts - self.attempts_made
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn state(&self) -> State {
        self.state
    }
}

/// A guess and what came of it: one row of the desk check.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    /// The number that was tried.
    pub guess: i64,
    /// How it compares with the secret.
    pub hint: Hint,
    /// The attempts that remain after it.
    pub attempts_left: u32,
    /// The numbers that the secret may still be.
    pub possible: RangeInclusive<i64>,
}

/// How a guess compares with the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The secret is lower.
    TooHigh,
    /// The secret is higher.
    TooLow,
    /// The guess is the secret.
    Right,
}

/// What a game is drawn from.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    secret: Secret,
    min_attempts: u32,
    max_attempts: u32,
}

impl Settings {
    /// Games that allow from `min_attempts` to `max_attempts`, both included.
    pub fn new(secret: Secret, min_attempts: u32, max_attempts: u32) -> Result<Self, GuessError> {
        if min_attempts == 0 || min_attempts > max_attempts {
            return Err(GuessError::BadAttempts);
        }
        Ok(Settings { secret, min_attempts, max_attempts })
    }
}

/// Why settings give no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    /// The fewest attempts are zero, or more than the most.
    #[error("the fewest attempts must be at least 1, and no more than the most")]
    BadAttempts,
}

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn game(min: i64, max: i64, secret: i64, attempts: u32) -> Game {
        let secret = Secret::new(min, max, Some(secret)).unwrap();
        Game::new(Settings::new(secret, attempts, attempts).unwrap(), &mut Rng::new(0))
    }

    fn classic(forced: Option<i64>, seed: u64) -> (i64, u32) {
        let settings = Settings::new(Secret::new(1, 1000, forced).unwrap(), 5, 20).unwrap();
        let game = Game::new(settings, &mut Rng::new(seed));
        (game.secret(), game.attempts_left())
    }

    #[test]
    fn forcing_the_secret_keeps_the_attempts_of_the_seed() {
        for seed in 0..100 {
            assert_eq!(classic(Some(7), seed), (7, classic(None, seed).1));
        }
    }

    #[test]
    fn a_hit_on_the_last_attempt_wins_and_a_later_one_does_not() {
        for (attempts, state) in [(2, State::Won), (1, State::Lost)] {
            let mut game = game(1, 10, 4, attempts);
            game.guess(9);
            game.guess(4);
            assert_eq!(game.state(), state);
        }
    }

    #[test]
    fn a_guess_outside_the_range_costs_nothing() {
        assert_eq!(game(1, 10, 4, 3).guess(11).attempts_left, 3);
    }

    #[test]
    fn a_wasted_guess_does_not_widen_what_is_possible() {
        let mut game = game(1, 1000, 178, 5);
        game.guess(200);
        assert_eq!(game.guess(900).possible, 1..=199);
    }

    #[test]
    fn halving_rounds_down_and_covers_the_widest_range() {
        assert_eq!(game(-4, -1, -1, 1).midpoint(), -3);
        for secret in [i64::MIN, -1, 0, i64::MAX] {
            let mut game = game(i64::MIN, i64::MAX, secret, 65);
            while game.state() == State::Playing {
                assert!(game.guess(game.midpoint()).possible.contains(&secret));
            }
            assert_eq!(game.state(), State::Won);
        }
    }
}
