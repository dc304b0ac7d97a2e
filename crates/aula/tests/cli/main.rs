//! Tests of the built program.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod check;
#[cfg(target_os = "linux")]
mod containment;
mod docs;
mod grade;
mod sheets;
mod support;
mod verdicts;
