//! A bar for a long job, on a terminal's stderr.

use std::io::{self, IsTerminal, Write};

use crate::{Console, gauge};

impl Console {
    /// Shows how much of a job is `done`, from 0 to 1.
    pub fn progress(&mut self, label: &str, done: f64) {
        let percent = (100.0 * done) as u128;
        if self.progress.replace(percent) != Some(percent) {
            overwrite(&format!("{label} {} {percent} %", gauge(0..percent, 100)));
        }
    }

    /// Erases the bar, if there is one.
    pub fn end_progress(&mut self) {
        if self.progress.take().is_some() {
            overwrite("");
        }
    }
}

/// The line must not wrap on a terminal of 60 columns, or it could not be written over.
fn overwrite(line: &str) {
    if io::stderr().is_terminal() {
        io::stderr().write_all(format!("\r{line:59}\r").as_bytes()).ok();
    }
}
