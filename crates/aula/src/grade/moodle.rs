//! What goes back into Moodle: the filled worksheet, and the zip of reports.

use std::path::Path;

use aula_console::{pick, quote};
use aula_course::Verdict;
use aula_lms::{Change, Class, Feedback, Worksheet};
use maud::html;

use super::ledger::Ledger;
use super::roll::{Results, Row, Student};
use super::words;
use crate::failure::Failure;

pub(super) const WORKSHEET: &str = "worksheet.csv";
pub(super) const FEEDBACK: &str = "feedback.zip";

pub(super) struct Moodle {
    worksheet: Option<Worksheet>,
    /// There is one as soon as some student has a number.
    feedback: Option<Feedback>,
}

impl Moodle {
    pub(super) fn open(worksheet: Option<&Path>, class: &Class) -> Result<Moodle, Failure> {
        let open = |path: &Path| {
            let worksheet = Worksheet::open(path).map_err(|error| Failure::of_file(path, error))?;
            let cause = pick(
                "ningún identificador es de estas entregas\nDescargue de Moodle la hoja y las entregas de la misma tarea",
                "no identifier belongs to these submissions\nDownload the worksheet and the submissions of the same Moodle assignment",
            );
            let is_foreign = class
                .submissions
                .iter()
                .all(|submission| worksheet.authors(submission).0.is_empty());
            if is_foreign { Err(Failure::of_file(path, cause)) } else { Ok(worksheet) }
        };
        Ok(Moodle { worksheet: worksheet.map(open).transpose()?, feedback: None })
    }

    pub(super) fn worksheet(&self) -> Option<&Worksheet> {
        self.worksheet.as_ref()
    }

    pub(super) fn add_report(&mut self, student: &Student, page: &str) {
        student
            .participants
            .iter()
            .for_each(|participant| self.feedback.get_or_insert_default().add(participant, page));
    }

    /// Writes both files. `notes` gets whatever the instructor should know before uploading them.
    pub(super) fn finish(
        self,
        results: &Results,
        ledger: &mut Ledger,
        notes: &mut Vec<String>,
    ) -> Result<(), Failure> {
        if let Some(feedback) = self.feedback {
            ledger.write(
                FEEDBACK,
                &feedback.finish().map_err(|error| Failure::writing(FEEDBACK.as_ref(), &error))?,
            )?;
        }
        let Some(mut worksheet) = self.worksheet else {
            if results.rows.iter().any(|row| row.student.is_team) {
                notes.push(pick("nota: las entregas son de equipos, y feedback.zip necesita --worksheet para saber quiénes los forman", "note: the submissions are by teams, and feedback.zip needs --worksheet to know their members").into());
            }
            if ledger.spare(WORKSHEET) {
                notes.push(pick("nota: worksheet.csv es de una corrección anterior; se renueva con --worksheet", "note: worksheet.csv is from an earlier run; --worksheet renews it").into());
            }
            return Ok(());
        };
        for row in &results.rows {
            let (student, grade) = (row.student, row.score.total.mark.on(worksheet.maximum));
            if student.participants.is_empty() {
                notes.push(format!(
                    "{WORKSHEET}: {}: {}",
                    student.label,
                    pick("no está en la hoja", "is not in the worksheet")
                ));
            }
            for participant in student
                .participants
                .iter()
                .filter(|_| grade.is_some() || row.score.total.comment.is_some())
            {
                let change = match worksheet.fill(participant.id, grade, &summary(results, row)) {
                    None => continue,
                    Some(Change::Locked) => pick(
                        "su nota está bloqueada, y queda igual",
                        "the grade is locked, and stays",
                    )
                    .into(),
                    Some(Change::Replaced { old, new }) => pick(
                        format!("la nota cambia de {} a {}", quote(&old), quote(&new)),
                        format!("the grade changes from {} to {}", quote(&old), quote(&new)),
                    ),
                };
                notes.push(format!(
                    "{WORKSHEET}: {}: {change}",
                    if student.is_team { &participant.name } else { &student.label }
                ));
            }
        }
        ledger.write(WORKSHEET, &worksheet.file())
    }
}

/// Moodle shows a comment as HTML.
fn summary(results: &Results, row: &Row) -> String {
    let parts = [
        Some(words::standing(results, row)),
        words::first(results, row, Verdict::Fail).map(|(text, _)| text),
        words::comments(results, row),
    ];
    html! { (parts.into_iter().flatten().collect::<Vec<_>>().join(" ").replace('\n', " ")) }
        .into_string()
}
