//! `decisions.json`, which is replaced whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use aula_console::{decode, pick};
use serde::Deserialize;

use super::decision::{Decision, Decisions};
use super::format1;
use crate::failure::Failure;

pub(crate) const NAME: &str = "decisions.json";
const FORMAT: u64 = 2;

/// What the file holds.
#[derive(Debug, PartialEq)]
pub(crate) enum Stored {
    Current(Decisions),
    /// `grade` migrates these, since that takes the students' files.
    Format1(Vec<format1::Old>),
}

#[derive(Deserialize)]
struct Heading {
    format: u64,
    #[serde(default)]
    last: u32,
}

#[derive(Deserialize)]
struct Contents<T> {
    decisions: Vec<T>,
}

/// The file's text. A folder that has none has no decisions.
pub(crate) fn text(folder: &Path) -> Result<Option<String>, Failure> {
    let path = folder.join(NAME);
    match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Failure::reading(&path, &error)),
        Ok(bytes) => Ok(Some(decode(&bytes))),
    }
}

pub(crate) fn read(folder: &Path) -> Result<Stored, Failure> {
    let stored =
        text(folder)?.map_or(Ok(Stored::Current(Decisions::default())), |text| parse(&text));
    stored.map_err(|cause| Failure::of_file(&folder.join(NAME), cause))
}

pub(super) fn parse(text: &str) -> Result<Stored, String> {
    let at_line =
        |error: serde_json::Error| damaged(format!("{} {}", pick("línea", "line"), error.line()));
    let Heading { format, last } = serde_json::from_str(text).map_err(at_line)?;
    let (stored, out_of_range) = match format {
        ..FORMAT => {
            let Contents::<format1::Old> { decisions } =
                serde_json::from_str(text).map_err(at_line)?;
            let bad = decisions.iter().find_map(format1::Old::step_if_out_of_range);
            (Stored::Format1(decisions), bad)
        }
        FORMAT => {
            let Contents::<Decision> { decisions } = serde_json::from_str(text).map_err(at_line)?;
            let bad = decisions
                .iter()
                .find(|decision| !decision.ruling.is_in_range())
                .map(|decision| decision.number);
            let last = decisions.iter().map(|decision| decision.number).fold(last, u32::max);
            (Stored::Current(Decisions { last, all: decisions }), bad)
        }
        _ => {
            return Err(pick(
                format!(
                    "tiene el formato {format}, y este aula solo lee hasta el {FORMAT}\nHay que actualizar aula"
                ),
                format!(
                    "it has format {format}, and this aula only reads up to {FORMAT}\naula must be updated"
                ),
            ));
        }
    };
    let what = pick("los puntos de la decisión", "the points of decision");
    out_of_range.map_or(Ok(stored), |number| Err(damaged(format!("{what} {number}"))))
}

fn damaged(cause: String) -> String {
    pick(
        format!(
            "está dañado ({cause}), y no se ha tocado\nCorríjalo, o apártelo para decidir de nuevo"
        ),
        format!(
            "it is damaged ({cause}), and has not been touched\nMend it, or move it away to decide again"
        ),
    )
}

/// Each decision has a line, so that a person can read the file.
pub(super) fn as_text(decisions: &Decisions) -> String {
    let lines: Vec<String> = decisions.all.iter().flat_map(serde_json::to_string).collect();
    let (last, lines) = (decisions.last, lines.join(",\n"));
    format!("{{\"format\": {FORMAT}, \"last\": {last}, \"decisions\": [\n{lines}\n]}}\n")
}

/// They are on the disk when this returns. It gives the file's new text.
pub(crate) fn write(folder: &Path, decisions: &Decisions) -> io::Result<String> {
    let (draft, text) = (folder.join(".aula").join(NAME), as_text(decisions));
    let mut file = fs::File::create(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, folder.join(NAME))?;
    // Windows cannot open a folder, and does not need this.
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(text)
}
