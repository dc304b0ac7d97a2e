//! What aula found, what the instructor decided, and the marks and questions that follow from both.
//!
//! All here but `file.rs` is pure. `grade` writes the findings, and `review` takes the decisions.

mod book;
mod decision;
pub(crate) mod file;
mod findings;
pub(crate) mod format1;
mod marks;
mod questions;
mod standing;
#[cfg(test)]
mod tests;

pub(crate) use book::{Book, Record};
pub(crate) use decision::{Decision, Decisions, Ruling};
pub(crate) use findings::{Entrant, Findings};
pub(crate) use marks::{Marked, Score};
pub(crate) use questions::{Answer, Kind, Member, Question, lapsed, questions};
pub(crate) use standing::Standing;
