//! `decisions.json`, which is replaced whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use aula_console::{decode, pick};
use serde::Deserialize;

use super::{Decision, Ruling};
use crate::failure::Failure;

pub(crate) const NAME: &str = "decisions.json";
const FORMAT: u64 = 1;

#[derive(Deserialize)]
struct Heading {
    format: u64,
}

#[derive(Deserialize)]
struct Contents {
    decisions: Vec<Decision>,
}

/// The decisions in a folder of results, the oldest first.
pub(crate) fn read(folder: &Path) -> Result<Vec<Decision>, Failure> {
    let path = folder.join(NAME);
    match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(Failure::reading(&path, &error)),
        Ok(bytes) => parse(&decode(&bytes)).map_err(|cause| Failure::of_file(&path, cause)),
    }
}

fn parse(text: &str) -> Result<Vec<Decision>, String> {
    let damaged = |cause: String| {
        pick(
            format!(
                "está dañado ({cause}), y no se ha tocado\nCorríjalo, o apártelo para decidir de nuevo"
            ),
            format!(
                "it is damaged ({cause}), and has not been touched\nMend it, or move it away to decide again"
            ),
        )
    };
    let at_line =
        |error: serde_json::Error| damaged(format!("{} {}", pick("línea", "line"), error.line()));
    let Heading { format } = serde_json::from_str(text).map_err(at_line)?;
    if format > FORMAT {
        return Err(pick(
            format!(
                "tiene el formato {format}, y este aula solo lee hasta el {FORMAT}\nHay que actualizar aula"
            ),
            format!(
                "it has format {format}, and this aula only reads up to {FORMAT}\naula must be updated"
            ),
        ));
    }
    let Contents { decisions } = serde_json::from_str(text).map_err(at_line)?;
    match decisions.iter().find(|own| !own.ruling.is_in_range()) {
        Some(own) => Err(damaged(format!(
            "{} {}",
            pick("los puntos del paso", "the points of step"),
            own.step
        ))),
        None => Ok(decisions),
    }
}

impl Ruling {
    pub(crate) fn is_in_range(&self) -> bool {
        match *self {
            Ruling::Points(points, of) => of > 0.0 && (0.0..=of).contains(&points),
            Ruling::Adjustment(points, of) => of > 0.0 && points.abs() <= of,
            _ => true,
        }
    }
}

/// They are on the disk when this returns. Each has a line, so that a person can read the file.
pub(crate) fn write(folder: &Path, decisions: &[Decision]) -> io::Result<()> {
    let lines: Vec<String> =
        decisions.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
    let draft = folder.join(".aula").join(NAME);
    let mut file = fs::File::create(&draft)?;
    file.write_all(
        format!("{{\"format\": {FORMAT}, \"decisions\": [\n{}\n]}}\n", lines.join(",\n"))
            .as_bytes(),
    )?;
    file.sync_all()?;
    fs::rename(draft, folder.join(NAME))?;
    // Windows cannot open a folder, and does not need this.
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
