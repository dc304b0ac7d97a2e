//! The judge against programs that live in memory.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod converters;
mod fake;
mod folders;
mod games;
mod own;
mod properties;
mod ten;
