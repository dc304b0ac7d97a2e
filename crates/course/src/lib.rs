//! What a course is made of: exercises with their checks.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.

mod exercise;
pub mod ten;

pub use exercise::{Check, Exercise, Kind};
