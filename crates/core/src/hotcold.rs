//! Find a secret number from hints that tell distance, never direction.
//!
//! ```
//! use aula_core::hotcold::{Game, Hint, Level, Rules, Trend};
//! use aula_core::{random::Rng, secret::Secret};
//!
//! let secret = Secret::new(1, 1000, Some(500))?;
//! let mut game = Game::new(secret, Rules::of(Level::Basic, secret), &mut Rng::new(42));
//! assert_eq!(game.guess(399).hint, Hint::Far);
//! assert_eq!(game.guess(590).trend, Some(Trend::Closer));
//! # Ok::<(), aula_core::secret::SecretError>(())
//! ```

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::random::Rng;
use crate::secret::{Secret, State};

/// One game, from the draw to the last attempt.
#[derive(Debug, Clone)]
pub struct Game {
    secret: i64,
    range: RangeInclusive<i64>,
    rules: Rules,
    attempts_made: u64,
    last_distance: Option<u64>,
}

impl Game {
    /// Draws the secret.
    pub fn new(secret: Secret, rules: Rules, rng: &mut Rng) -> Game {
        let range = secret.range();
        Game { secret: secret.draw(rng), range, rules, attempts_made: 0, last_distance: None }
    }

    /// Plays a guess. One outside the range, or after the end, changes nothing.
    pub fn guess(&mut self, guess: i64) -> Turn {
        let distance = guess.abs_diff(self.secret);
        let hint = if distance == 0 {
            Hint::Right
        } else if distance <= self.rules.near {
            Hint::Near
        } else {
            Hint::Far
        };
        let trend = self.last_distance.map(|last| match distance.cmp(&last) {
            Ordering::Less => Trend::Closer,
            Ordering::Greater => Trend::Farther,
            Ordering::Equal => Trend::AsFar,
        });
        if self.state() == State::Playing && self.range.contains(&guess) {
            self.attempts_made += 1;
            self.last_distance = Some(distance);
        }
        Turn { guess, distance, hint, trend, attempts_left: self.attempts_left() }
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn state(&self) -> State {
        if self.last_distance == Some(0) {
            State::Won
        } else if self.attempts_left() == Some(0) {
            State::Lost
        } else {
            State::Playing
        }
    }

    /// The number to find.
    pub fn secret(&self) -> i64 {
        self.secret
    }

    /// The attempts spent so far, a winning one included.
    pub fn attempts_made(&self) -> u64 {
        self.attempts_made
    }

    fn attempts_left(&self) -> Option<u64> {
        self.rules.attempts.map(|attempts| attempts - self.attempts_made)
    }
}

/// The two classic levels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// Unlimited attempts; near is a tenth of the range.
    Basic,
    /// Five attempts; near is a twentieth of the range.
    Expert,
}

/// How hard a game is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// The attempts allowed, if there is a limit.
    pub attempts: Option<u64>,
    /// The greatest distance that counts as near.
    pub near: u64,
}

impl Rules {
    /// The rules of a level, for the range of this secret.
    pub fn of(level: Level, secret: Secret) -> Rules {
        let (attempts, parts) = match level {
            Level::Basic => (None, 10),
            Level::Expert => (Some(5), 20),
        };
        Rules { attempts, near: (secret.count() / parts).max(1) as u64 }
    }
}

/// A guess and what came of it: one row of the desk check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// The number that was tried.
    pub guess: i64,
    /// How far it is from the secret.
    pub distance: u64,
    /// What the player is told about that distance.
    pub hint: Hint,
    /// How it compares with the guess before, if there was one.
    pub trend: Option<Trend>,
    /// The attempts that remain, if there is a limit.
    pub attempts_left: Option<u64>,
}

/// How far a guess is from the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The guess is the secret.
    Right,
    /// It is within [`Rules::near`].
    Near,
    /// It is beyond that.
    Far,
}

/// How a guess compares with the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    /// The distance shrank.
    Closer,
    /// The distance grew.
    Farther,
    /// The distance is the same.
    AsFar,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(level: Level) -> Game {
        let secret = Secret::new(1, 1000, Some(500)).unwrap();
        Game::new(secret, Rules::of(level, secret), &mut Rng::new(0))
    }

    #[test]
    fn near_includes_its_limit_on_both_sides() {
        for (level, near) in [(Level::Basic, 100), (Level::Expert, 50)] {
            for side in [-1, 1] {
                assert_eq!(game(level).guess(500 + side * near).hint, Hint::Near);
                assert_eq!(game(level).guess(500 + side * (near + 1)).hint, Hint::Far);
            }
        }
    }

    #[test]
    fn near_follows_the_range_and_is_at_least_one() {
        let near = |min, max| Rules::of(Level::Basic, Secret::new(min, max, None).unwrap()).near;
        assert_eq!([near(1, 5), near(1, 100), near(-50, 149)], [1, 10, 20]);
        assert_eq!(near(i64::MIN, i64::MAX), u64::MAX / 10);
    }

    #[test]
    fn the_trend_compares_with_the_guess_before() {
        let mut game = game(Level::Basic);
        let trends = [400, 600, 100, 450].map(|guess| game.guess(guess).trend);
        assert_eq!(trends, [None, Some(Trend::AsFar), Some(Trend::Farther), Some(Trend::Closer)]);
    }

    #[test]
    fn an_expert_has_five_attempts_and_none_goes_outside_the_range() {
        for (misses, state) in [(4, State::Won), (5, State::Lost)] {
            let mut game = game(Level::Expert);
            game.guess(1001);
            for miss in 1..=misses {
                game.guess(miss);
            }
            game.guess(500);
            assert_eq!((game.state(), game.attempts_made()), (state, 5));
        }
    }
}
