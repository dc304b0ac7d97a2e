//! Tests of the built program.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod assignments;
mod blame;
mod browser;
mod cases;
mod check;
#[cfg(target_os = "linux")]
mod containment;
mod corrections;
mod docs;
mod exercise_files;
mod grade;
mod gradebook;
mod gradebook_model;
mod handed_in;
mod migration;
mod moodle;
mod own_exercises;
mod review;
mod reviewer;
mod second_run;
mod sheets;
mod support;
mod term;
mod verdicts;
