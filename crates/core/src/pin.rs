//! A five-digit PIN behind a few attempts. It is an exercise, and guards nothing.
//!
//! ```
//! use aula_core::pin::{Lock, Pin, State};
//!
//! let mut lock = Lock::new(Pin::new("00731")?, 3);
//! assert_eq!(lock.enter("731").attempts_left, 2);
//! assert_eq!(lock.enter("00731").state, State::Open);
//! # Ok::<(), aula_core::pin::PinError>(())
//! ```

use std::fmt;

use crate::text::is_digits;

/// The PIN of the classic exercise.
pub const CLASSIC_PIN: &str = "12345";
/// The attempts of the classic exercise.
pub const CLASSIC_ATTEMPTS: u32 = 3;

/// A lock that opens to its PIN, and blocks when the attempts run out.
#[derive(Debug, Clone)]
pub struct Lock {
    pin: Pin,
    attempts: u32,
    attempts_made: u32,
    opened: bool,
}

impl Lock {
    /// A lock that allows so many attempts.
    pub fn new(pin: Pin, attempts: u32) -> Lock {
        Lock { pin, attempts, attempts_made: 0, opened: false }
    }

    /// Tries an entry, which costs an attempt whatever it holds. After the end it changes nothing.
    pub fn enter(&mut self, entry: &str) -> Attempt {
        if self.state() == State::Waiting {
            self.attempts_made += 1;
            self.opened = entry == self.pin.0;
        }
        let attempts_left = self.attempts - self.attempts_made;
        Attempt { number: self.attempts_made, state: self.state(), attempts_left }
    }

    /// Whether the lock still waits for its PIN, and if not, how it ended.
    pub fn state(&self) -> State {
        if self.opened {
            State::Open
        } else if self.attempts_made == self.attempts {
            State::Blocked
        } else {
            State::Waiting
        }
    }
}

/// What came of an entry: one row of the desk check. It never holds the entry itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    /// Which attempt it was, from 1.
    pub number: u32,
    /// Where it left the lock.
    pub state: State,
    /// The attempts that remain after it.
    pub attempts_left: u32,
}

/// Where a lock stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// Another entry is due.
    Waiting,
    /// The PIN was entered.
    Open,
    /// The attempts ran out.
    Blocked,
}

/// Exactly five digits. They are kept as text, because `00731` is not `731`.
#[derive(Clone)]
pub struct Pin(String);

impl Pin {
    /// The PIN that `text` spells.
    pub fn new(text: &str) -> Result<Pin, PinError> {
        if text.len() == 5 && is_digits(text) {
            Ok(Pin(text.to_string()))
        } else {
            Err(PinError::NotFiveDigits)
        }
    }

    /// The PIN itself, for a statement that has to tell it.
    pub fn digits(&self) -> &str {
        &self.0
    }
}

// Written out so that not even a debugging line shows the PIN.
impl fmt::Debug for Pin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Pin(*****)")
    }
}

/// Why a text cannot be a PIN.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PinError {
    /// It has another length, or something other than digits.
    #[error("a PIN is exactly five digits")]
    NotFiveDigits,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lock() -> Lock {
        Lock::new(Pin::new("00731").unwrap(), 3)
    }

    #[test]
    fn the_last_attempt_opens_and_a_later_one_does_not() {
        for (misses, state) in [(2, State::Open), (3, State::Blocked)] {
            let mut lock = lock();
            for entry in ["731", "000731", "abc"].iter().take(misses) {
                lock.enter(entry);
            }
            assert_eq!(lock.enter("00731"), Attempt { number: 3, state, attempts_left: 0 });
        }
    }

    #[test]
    fn a_pin_is_five_digits_and_stays_hidden() {
        for text in ["", "1234", "123456", "+1234", "12 45", "123é"] {
            assert!(Pin::new(text).is_err(), "{text}");
        }
        assert!(!format!("{:?}", lock()).contains("731"));
    }
}
