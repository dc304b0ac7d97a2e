//! What goes back into Moodle: the filled worksheet, and the zip of reports.

use std::collections::BTreeMap;
use std::path::Path;

use aula_console::{pick, quote};
use aula_course::Verdict;
use aula_lms::{Change, Feedback, Worksheet};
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
    pub(super) fn open(worksheet: Option<&Path>) -> Result<Moodle, Failure> {
        let open =
            |path: &Path| Worksheet::open(path).map_err(|error| Failure::of_file(path, error));
        Ok(Moodle { worksheet: worksheet.map(open).transpose()?, feedback: None })
    }

    /// Refuses a worksheet that is of another assignment.
    pub(super) fn check(path: Option<&Path>, students: &[Student]) -> Result<(), Failure> {
        let cause = pick(
            "ningún identificador es de estas entregas\nDescargue de Moodle la hoja y las entregas de la misma tarea",
            "no identifier belongs to these submissions\nDownload the worksheet and the submissions of the same Moodle assignment",
        );
        let is_foreign =
            students.iter().all(|student| student.submission.is_none() || student.is_unlisted);
        path.filter(|_| is_foreign).map_or(Ok(()), |path| Err(Failure::of_file(path, cause)))
    }

    pub(super) fn worksheet(&self) -> Option<&Worksheet> {
        self.worksheet.as_ref()
    }

    /// `page` draws a row's report. A locked grade gets none that has another mark.
    pub(super) fn add_reports(&mut self, row: &Row, page: impl Fn(&Row) -> String) {
        let (student, worksheet) = (row.student, self.worksheet.as_ref());
        // No group has the number 0, so Moodle 5.0 gives that folder to nobody else.
        let group =
            worksheet.filter(|own| own.is_by_teams()).map(|_| group_of(student).unwrap_or(0));
        for participant in &student.participants {
            let (row, feedback) =
                (row.of_member(participant.id), self.feedback.get_or_insert_default());
            if !worksheet.is_some_and(|own| {
                own.is_locked_against(participant.id, row.score.total.mark.on(own.maximum))
            }) {
                feedback.add(participant, group, &page(row));
            }
        }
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
        let mut warnings = BTreeMap::<String, Vec<&str>>::new();
        for team in &results.rows {
            for (text, name) in fill(&mut worksheet, results, team) {
                warnings.entry(text).or_default().push(name);
            }
        }
        notes.extend(
            warnings
                .iter()
                .map(|(text, names)| format!("{WORKSHEET}: {}: {text}", names.join(", "))),
        );
        ledger.write(WORKSHEET, &worksheet.file())
    }
}

/// Fills the rows of a student or a team. Gives each thing to warn of, with whom it is about.
fn fill<'a>(worksheet: &mut Worksheet, results: &Results, team: &'a Row) -> Vec<(String, &'a str)> {
    let student = team.student;
    let unlisted =
        student.is_unlisted.then(|| pick("no está en la hoja", "is not in the worksheet"));
    let mut warnings: Vec<(String, &str)> = [student.state(), unlisted]
        .into_iter()
        .flatten()
        .map(|text| (text.into(), &*student.label))
        .collect();
    for participant in &student.participants {
        let name = if student.is_team { &participant.name } else { &student.label };
        if worksheet.is_by_teams() && group_of(student).is_none() {
            let text = pick(
                "sin equipo en la descarga; Moodle 5.0 no les hará llegar el informe",
                "in no team of the download; Moodle 5.0 will not deliver their report",
            );
            warnings.push((text.into(), name));
        }
        let row = team.of_member(participant.id);
        let grade = row.score.total.mark.on(worksheet.maximum);
        if grade.is_some() || words::comments(results, row).is_some() {
            let changes = worksheet.fill(participant.id, grade, &summary(results, row));
            warnings.extend(changes.into_iter().map(|change| (told(change), &**name)));
        }
    }
    warnings
}

fn told(change: Change) -> String {
    match change {
        Change::Locked => {
            pick("su nota está bloqueada, y queda igual", "the grade is locked, and stays").into()
        }
        Change::Replaced { old, new } => pick(
            format!("la nota cambia de {} a {}", quote(&old), quote(&new)),
            format!("the grade changes from {} to {}", quote(&old), quote(&new)),
        ),
        Change::AddsToComment => pick(
            "se añade al comentario que usted escribió, que perderá su formato",
            "aula adds to the comment that you typed, which will lose its formatting",
        )
        .into(),
        Change::ZeroIsDropped => pick(
            "Moodle ignora un 0 donde hay comentario y no nota; póngalo allí a mano",
            "Moodle drops a 0 where there is a comment and no grade; type it in there",
        )
        .into(),
    }
}

fn group_of(student: &Student) -> Option<u64> {
    student.submission.filter(|_| student.is_team)?.moodle_id()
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
