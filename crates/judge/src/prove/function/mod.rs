//! Judges the functions that a statement demands.
//!
//! `plan` lists the ways to call each of the student's functions. The runner builds one program
//! that makes any of those calls, and `verdict` questions it.

pub(crate) mod call;
mod calls;
pub(crate) mod plan;
pub(crate) mod reply;
mod value;
pub(crate) mod verdict;
