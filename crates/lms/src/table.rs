//! Rows of cells, from a file as a spreadsheet, Moodle or an editor saves it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use aula_console::{decode, pick};

use crate::failure::Failure;

const MAX_SIZE: u64 = 16 << 20;

pub(crate) type Rows = Vec<Vec<String>>;

/// The file's text, in whichever encoding it has.
pub(crate) fn text(path: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SIZE + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::reading(path, &error))?;
    let text = decode(&bytes);
    let is_document = [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b"];
    let cause = if is_document.iter().any(|start| bytes.starts_with(start)) || text.contains('\0') {
        pick(
            "no es un archivo de texto\nGuárdelo como CSV",
            "it is not a text file\nSave it as CSV",
        )
    } else if bytes.len() as u64 > MAX_SIZE {
        pick("supera el límite de 16 MiB", "it is over the limit of 16 MiB")
    } else {
        return Ok(text);
    };
    Err(Failure::refusing(path, cause))
}

/// The rows of a text, for each separator that it may have.
pub(crate) fn readings(text: &str) -> impl Iterator<Item = Rows> {
    b"\t;,|".iter().map(|&separator| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        records.map(|record| record.iter().map(String::from).collect()).collect()
    })
}
