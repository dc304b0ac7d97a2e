//! What a course is made of: exercises, assignments, marks and the instructor's corrections.
//!
//! **This crate is internal.** It exists for the `aula` binary, and may change in any release.
//!
//! Every command works on an [`Assignment`]. One exercise by itself is an assignment of one part.

mod assignment;
pub mod corrections;
mod exercise;
pub mod file;
mod marks;
mod statement;
pub mod ten;

pub use assignment::{Assignment, Part};
pub use exercise::{Check, Exercise, Kind, Named, Own};
pub use marks::{MAX_SCALE, Mark, Verdict, read_number, written};
pub use statement::as_typed;
