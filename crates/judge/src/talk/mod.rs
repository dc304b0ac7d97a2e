//! Talks to a program: from a case to a run, which is clean or not.

pub(crate) mod choice;
pub(crate) mod clean;
pub(crate) mod habits;
pub(crate) mod prompt;
pub(crate) mod run;
pub(crate) mod session;
pub(crate) mod way;
