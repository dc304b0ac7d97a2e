//! What `hotcold` shares with the `aula` binary: its flags, words, statement and desk check.
//!
//! **This library is internal**, and may change in any release.

#![allow(missing_docs, reason = "a flag's help is its doc, and a wording is its own")]

pub mod flags;
pub mod teach;
pub mod words;

mod statement;

pub use statement::statement;
