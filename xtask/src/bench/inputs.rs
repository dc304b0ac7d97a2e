//! The benchmark's inputs, the same on every run.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use aula_core::nextdate::is_valid_date;
use aula_core::random::Rng;

use crate::Result;

/// A kind of input, and how many lines or digits it has.
#[derive(Debug, Clone, Copy)]
pub(super) enum Input {
    Nothing,
    Dates(u32),
    Words(u32),
    Sums(u32),
    Years(u32),
    Digits(u32),
}

impl Input {
    pub(super) fn write(self, path: &Path) -> Result {
        let mut file = BufWriter::new(File::create(path)?);
        let mut rng = Rng::new(1);
        let mut draw = |min: u32, max: u32| rng.between(min.into(), max.into()) as u32;
        let count = match self {
            Input::Nothing => 0,
            Input::Dates(n)
            | Input::Words(n)
            | Input::Sums(n)
            | Input::Years(n)
            | Input::Digits(n) => n,
        };
        for _ in 0..count {
            match self {
                Input::Nothing => {}
                Input::Dates(_) => {
                    let (day, month, year) = (draw(1, 31), draw(1, 12), draw(1900, 2100));
                    let day = if is_valid_date(day, month, year) { day } else { 28 };
                    writeln!(file, "{year}-{month:02}-{day:02}")?;
                }
                Input::Words(_) => writeln!(file, "{}", draw(1, u32::MAX))?,
                // Results stay below 2³¹, past which mawk prints them rounded.
                Input::Sums(_) => {
                    writeln!(file, "{}*{}+{}", draw(1, 9999), draw(1, 9999), draw(1, 9999))?
                }
                Input::Years(_) => writeln!(file, "{}", draw(1, 4999))?,
                Input::Digits(_) => write!(file, "{}", draw(1, 9))?,
            }
        }
        Ok(file.flush()?)
    }
}
