//! Moodle's offline grading worksheet. Its importer finds columns by their headings, skips an empty
//! or excessive grade, and erases a comment that comes back empty, so we change as little as we can.

use std::path::Path;

use aula_console::{pick, quote};
use aula_core::text::fold;
use maud::html;

use super::submissions::Class;
use super::{Row, words};
use crate::csv_file::{self, Rows};
use crate::failure::Failure;
use crate::report::Verdict;

// Each heading in Spanish, in English, and in any other Spanish of Moodle's.
const IDENTIFIER: &[&str] = &["Identificador", "Identifier"];
const GRADE: &[&str] = &["Calificación", "Grade"];
const MAXIMUM: &[&str] = &["Calificación máxima", "Maximum grade"];
const CAN_CHANGE: &[&str] = &[
    "La calificación puede ser cambiada",
    "Grade can be changed",
    "La calificación puede cambiarse",
];
const COMMENTS: &[&str] = &["Comentarios de retroalimentación", "Feedback comments"];

pub(super) struct Worksheet {
    rows: Rows,
    identifier: usize,
    grade: usize,
    maximum: f64,
    /// The decimal mark of the instructor's Moodle.
    mark: &'static str,
}

impl Worksheet {
    /// Everything that could refuse it is checked here, before any program runs.
    pub(super) fn open(path: &Path, class: &Class) -> Result<Worksheet, Failure> {
        let text = csv_file::text(path)?;
        let rows = csv_file::readings(&text).find(|rows| column(rows, IDENTIFIER).is_some());
        let rows = rows.unwrap_or_default();
        let needed = |headings: &[&str]| {
            let (spanish, english) = (headings[0], headings[1]);
            column(&rows, headings).ok_or_else(|| {
                let cause = pick(
                    format!("falta la columna «{spanish}»\nSe espera la hoja de calificaciones de una tarea de Moodle con nota numérica"),
                    format!("the column \"{english}\" is missing\nExpected the grading worksheet of a Moodle assignment marked in points"),
                );
                Failure::refusing(path, &cause)
            })
        };
        let (identifier, grade, maximum) = (needed(IDENTIFIER)?, needed(GRADE)?, needed(MAXIMUM)?);
        let written = rows.get(1).and_then(|row| row.get(maximum)).map_or("", |it| it.trim());
        let mark = if written.contains(',') { "," } else { "." };
        let maximum =
            written.replace(',', ".").parse().ok().filter(|it: &f64| it.is_normal() && *it > 0.0);
        let maximum = maximum.ok_or_else(|| {
            let cause =
                pick("la calificación máxima no es un número", "the maximum grade is not a number");
            Failure::refusing(path, &format!("{cause}: {}", quote(written)))
        })?;

        let worksheet = Worksheet { rows, identifier, grade, maximum, mark };
        if class.submissions.iter().all(|it| worksheet.place_of(it.moodle_id).is_none()) {
            let cause = pick(
                "ningún identificador es de estas entregas\nDescargue de Moodle la hoja y las entregas de la misma tarea",
                "no identifier belongs to these submissions\nDownload the worksheet and the submissions of the same Moodle assignment",
            );
            return Err(Failure::refusing(path, cause));
        }
        Ok(worksheet)
    }

    /// The copy to upload. `notes` gets whatever the instructor should know before doing so.
    pub(super) fn filled(mut self, students: &[Row], notes: &mut Vec<String>) -> Vec<u8> {
        let [can_change, comments] = [CAN_CHANGE, COMMENTS].map(|it| column(&self.rows, it));
        let width = self.rows[0].len();
        for Row { name, moodle_id, report, .. } in students {
            let mut note = |what: &str| notes.push(format!("worksheet.csv: {name}: {what}"));
            let Some(place) = self.place_of(*moodle_id) else {
                note(pick("no está en la hoja", "is not in the worksheet"));
                continue;
            };
            let Some(mark) = report.mark(self.maximum) else { continue };
            let row = &mut self.rows[place];
            row.resize(width.max(row.len()), String::new());
            if can_change.is_some_and(|at| fold(&row[at]) == "no") {
                note(pick(
                    "su nota está bloqueada, y queda igual",
                    "the grade is locked, and stays",
                ));
                continue;
            }
            let mark = format!("{mark:.2}").replace('.', self.mark);
            let earlier = std::mem::replace(&mut row[self.grade], mark.clone());
            if !earlier.is_empty() && earlier != mark {
                note(&format!(
                    "{} {}",
                    pick("se reemplaza la nota", "replaces the grade"),
                    quote(&earlier)
                ));
            }
            // Moodle shows a comment as HTML.
            let mut failed = report.required().filter(|it| it.verdict == Verdict::Fail);
            let comment = html! {
                (crate::words::summary(report))
                @if let Some(first) = failed.next() { " " (first.title) ": " (words::first_fault(report)) }
            };
            if let Some(cell) =
                comments.map(|at| &mut row[at]).filter(|it| !it.contains(&comment.0))
            {
                *cell = format!("{cell}{}{}", if cell.is_empty() { "" } else { " " }, comment.0);
            }
        }

        // The importer's defaults are UTF-8 and commas. It skips the mark that a spreadsheet needs.
        let mut file = Vec::from("\u{feff}");
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut file);
        for row in &self.rows {
            writer.write_record(row).ok();
        }
        drop(writer);
        file
    }

    /// The row whose identifier, such as `Participante123`, ends in this number.
    fn place_of(&self, moodle_id: Option<u64>) -> Option<usize> {
        let id = moodle_id?;
        let number =
            |cell: &str| cell.trim().rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        self.rows
            .iter()
            .position(|row| row.get(self.identifier).and_then(|it| number(it)) == Some(id))
    }
}

fn column(rows: &Rows, headings: &[&str]) -> Option<usize> {
    rows.first()?.iter().position(|cell| headings.iter().any(|it| fold(it) == fold(cell.trim())))
}
