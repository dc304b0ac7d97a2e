//! Rows of cells, from a file as a spreadsheet, Moodle or an editor saves it.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use aula_console::{decode, pick};
use calamine::{Data, DataRef, Reader, Xlsx, XlsxError};
use quick_xml::events::Event;

use crate::Error;
use crate::archive::{Entry, Zip};

const MAX_SIZE: u64 = 16 << 20;
const MAX_ROWS: usize = 200_000;
const MAX_COLUMNS: usize = 500;

/// A table's cells, as text.
pub type Rows = Vec<Vec<String>>;

/// The tables that a file may hold: each sheet of an `.xlsx`, or a text cut at each separator.
pub fn tables(path: &Path) -> Result<Vec<Rows>, Error> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SIZE + 1).read_to_end(&mut bytes)?;
    let unknown = pick(
        "no es un archivo de texto ni una hoja .xlsx que se pueda leer\nGuárdelo como .xlsx o como CSV",
        "it is neither a text file nor an .xlsx that can be read\nSave it as .xlsx or as CSV",
    );
    if bytes.len() as u64 > MAX_SIZE {
        return Err(pick("supera el límite de 16 MiB", "it is over the limit of 16 MiB").into());
    } else if bytes.starts_with(b"PK\x03\x04") {
        // The limits on any archive hold for a workbook too.
        let (zip, entries) = Zip::open(File::open(path)?).map_err(|_| unknown)?;
        return sheets(bytes, &percent_cells(&zip, &entries))
            .ok()
            .filter(|sheets| !sheets.is_empty())
            .ok_or(unknown.into());
    }
    let text = decode(&bytes);
    let is_document = [&b"\xd0\xcf\x11\xe0"[..], b"%PDF", b"{\\rtf", b"\x1f\x8b"]
        .iter()
        .any(|start| bytes.starts_with(start));
    if is_document || text.contains('\0') { Err(unknown.into()) } else { Ok(readings(&text)) }
}

pub(crate) fn readings(text: &str) -> Vec<Rows> {
    // Excel may name its separator on a line of its own.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(text);
    let read = |&separator: &u8| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        records.map(|record| record.iter().map(String::from).collect()).collect()
    };
    b"\t;,|".iter().map(read).collect()
}

/// For each sheet, the names of the cells that show a percentage. A typed 70% is stored as 0.7, and
/// only its style tells.
fn percent_cells(zip: &Zip, entries: &[Entry]) -> Vec<Vec<String>> {
    let tags = |path: &str, wanted: [&str; 2], keys: [&str; 2]| {
        let mut bytes = Vec::new();
        entries
            .iter()
            .find(|entry| entry.path.join("/") == path)?
            .copy(Some(zip), &mut bytes)
            .ok()?;
        let text = decode(&bytes);
        let mut reader = quick_xml::Reader::from_str(&text[text.find(wanted[0])?..]);
        let mut found = Vec::new();
        while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
            let (Event::Start(tag) | Event::Empty(tag)) = event else { continue };
            let value = |key| {
                tag.try_get_attribute(key)
                    .ok()
                    .flatten()
                    .map_or(String::new(), |attribute| decode(&attribute.value))
            };
            found.extend(
                (tag.local_name().as_ref() == wanted[1].as_bytes()).then(|| keys.map(value)),
            );
        }
        Some(found)
    };
    let custom = tags("xl/styles.xml", ["<numFmts", "numFmt"], ["numFmtId", "formatCode"])
        .unwrap_or_default();
    let styles = tags("xl/styles.xml", ["<cellXfs", "xf"], ["numFmtId", ""]).unwrap_or_default();
    let is_percent = |style: &str| {
        let id = style.parse().ok().and_then(|at: usize| styles.get(at)).map_or("", |[id, _]| id);
        ["9", "10"].contains(&id)
            || custom.iter().any(|[own, code]| own == id && code.contains('%'))
    };
    let sheets = (1..).map_while(|nth| {
        tags(&format!("xl/worksheets/sheet{nth}.xml"), ["<sheetData", "c"], ["r", "s"])
    });
    sheets
        .map(|cells| {
            cells.into_iter().filter(|[_, style]| is_percent(style)).map(|[name, _]| name).collect()
        })
        .collect()
}

/// Such as `D7`. No column that we read stands beyond Z.
fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", ('A'..='Z').nth(column).unwrap_or('?'), row + 1)
}

/// Cell by cell, since one stray cell far away would make a whole grid huge.
fn sheets(bytes: Vec<u8>, percents: &[Vec<String>]) -> Result<Vec<Rows>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    for (nth, name) in workbook.sheet_names().into_iter().enumerate() {
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows = Rows::new();
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            let text = match cell.get_value() {
                // Excel takes 7/10 for a date, which must not pass for its serial number.
                DataRef::DateTime(_) => pick("(una fecha)", "(a date)").into(),
                DataRef::Float(share)
                    if percents
                        .get(nth)
                        .is_some_and(|cells| cells.contains(&cell_name(row, column))) =>
                {
                    format!("{}%", (share * 1e4).round() / 100.0)
                }
                value => Data::from(value.clone()).to_string(),
            };
            if !text.is_empty() && row < MAX_ROWS && column < MAX_COLUMNS {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let cells = &mut rows[row];
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        sheets.push(rows);
    }
    Ok(sheets)
}
