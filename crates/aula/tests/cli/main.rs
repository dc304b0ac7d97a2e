//! Tests of the built program.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod assignments;
mod blame;
mod check;
#[cfg(target_os = "linux")]
mod containment;
mod corrections;
mod docs;
mod exercise_files;
mod grade;
mod moodle;
mod own_exercises;
mod review;
mod sheets;
mod support;
mod term;
mod verdicts;
