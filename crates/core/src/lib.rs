//! The rules of aula's ten exercises, a module for each, and the few things they share.
//!
//! Nothing here reads, prints, or looks at the clock. Functions take values and return values,
//! and each program puts those into words.
//!
//! ```
//! use aula_core::{roman, steps::Steps};
//!
//! let mut numeral = String::new();
//! roman::to_roman(1994, &mut numeral, &mut Steps::new(false))?;
//! assert_eq!(numeral, "MCMXCIV");
//! # Ok::<(), roman::RomanError>(())
//! ```

pub mod baseconv;
pub mod cafetera;
pub mod calc;
pub mod dice;
pub mod guess;
pub mod hotcold;
pub mod nextdate;
pub mod pin;
pub mod roman;
pub mod rpsls;

pub mod marks;
pub mod number;
pub mod random;
pub mod secret;
pub mod simulation;
pub mod steps;
pub mod text;

mod as_text;
