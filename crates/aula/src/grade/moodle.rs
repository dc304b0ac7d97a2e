//! What goes back into Moodle: the filled worksheet, and the zip of reports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use aula_console::{harmless, pick, quote};
use aula_lms::{Change, Feedback, Participant, Worksheet};

use super::ledger::Ledger;
use super::roll::{Results, Row, Student};
use super::uploads::{self, Uploads};
use crate::failure::Failure;
use crate::gradebook::Entrant;
use crate::hash::short_hash;

pub(super) const WORKSHEET: &str = "worksheet.csv";
pub(super) const FEEDBACK: &str = "feedback.zip";

pub(super) struct Moodle {
    worksheet: Option<Worksheet>,
    /// There is one as soon as some student has a number.
    feedback: Option<Feedback>,
    uploads: Uploads,
    /// What the instructor should know before uploading, each with those whom it is about.
    warnings: BTreeMap<String, BTreeSet<String>>,
}

impl Moodle {
    pub(super) fn open(worksheet: Option<&Path>, out: &Path) -> Result<Moodle, Failure> {
        let open =
            |path: &Path| Worksheet::open(path).map_err(|error| Failure::of_file(path, error));
        Ok(Moodle {
            worksheet: worksheet.map(open).transpose()?,
            feedback: None,
            uploads: Uploads::read(out, &out.join(WORKSHEET)),
            warnings: BTreeMap::new(),
        })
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

    /// Gives each participant of a row their grade, and the row's `report`. Moodle shows every
    /// member of a team the files of all, so those are one and the same.
    pub(super) fn add(&mut self, row: &Row, entrant: &Entrant, report: &str) {
        let student = row.student;
        let is_by_teams = self.worksheet.as_ref().is_some_and(Worksheet::is_by_teams);
        let group = student
            .submission
            .filter(|_| student.is_team)
            .and_then(|submission| submission.moodle_id());
        let unlisted =
            student.is_unlisted.then(|| pick("no está en la hoja", "is not in the worksheet"));
        for text in [student.state(), unlisted].into_iter().flatten() {
            self.warn(text, &student.label);
        }
        for participant in &student.participants {
            let name = if student.is_team { &participant.name } else { &student.label };
            let gets_the_report = self.fill(row, entrant, participant, name);
            let feedback = self.feedback.get_or_insert_default();
            if is_by_teams && group.is_none() {
                // Moodle would read on along the path, and take the participant's number for a group's.
                let text = pick(
                    "no se sabe el número de su equipo, así que su informe no va en feedback.zip",
                    "their team's number is not known, so their report is not in feedback.zip",
                );
                self.warn(text, name);
            } else if gets_the_report {
                feedback.add(participant, group.filter(|_| is_by_teams), report);
            }
        }
    }

    /// Fills a participant's row. Tells whether Moodle will then have the mark that their report has.
    fn fill(
        &mut self,
        row: &Row,
        entrant: &Entrant,
        participant: &Participant,
        name: &str,
    ) -> bool {
        let Some(worksheet) = &mut self.worksheet else { return true };
        let (id, maximum) = (participant.id, worksheet.maximum);
        let (held, mark) = (worksheet.grade(id), row.score.of_member(id).mark.on(maximum));
        let inputs =
            short_hash(&format!("{} {} {:?}", entrant.work, entrant.decided, entrant.typed()));
        if self.uploads.keeps_typed(id, held, mark, inputs) {
            let text = pick(
                "su nota se cambió en Moodle, y queda así; no llevan fila ni informe",
                "their grade was changed in Moodle, and stays; they get no row and no report",
            );
            self.warn(text, name);
            return false;
        }
        let change = worksheet.fill(id, mark);
        let is_locked = change == Some(Change::Locked);
        change.into_iter().for_each(|change| self.warn(&told(change), name));
        !is_locked
    }

    fn warn(&mut self, text: &str, name: &str) {
        self.warnings.entry(text.into()).or_default().insert(name.into());
    }

    /// Writes the files, and gives their names. `notes` gets what the instructor should know of them.
    pub(super) fn finish(
        mut self,
        results: &Results,
        ledger: &mut Ledger,
        notes: &mut Vec<String>,
    ) -> Result<Vec<&'static str>, Failure> {
        let mut written = Vec::new();
        for student in &results.absent {
            let id = student.participants[0].id;
            let change = self.worksheet.as_mut().and_then(|worksheet| worksheet.fill(id, None));
            if change == Some(Change::KeepsAnEarlier) {
                self.warn(&told(Change::KeepsAnEarlier), &student.label);
            }
        }
        if let Some(worksheet) = &self.worksheet {
            for (text, names) in self.warnings {
                notes.push(format!("{WORKSHEET}: {}: {text}", Vec::from_iter(names).join(", ")));
            }
            ledger.write(WORKSHEET, &worksheet.file())?;
            ledger.write(uploads::NAME, &serde_json::to_vec(&self.uploads).unwrap_or_default())?;
            written.push(WORKSHEET);
        } else {
            notes.extend(without_a_worksheet(results, ledger).into_iter().map(String::from));
        }
        if let Some(feedback) = self.feedback {
            let zip =
                feedback.finish().map_err(|error| Failure::writing(FEEDBACK.as_ref(), &error))?;
            ledger.write(FEEDBACK, &zip)?;
            written.push(FEEDBACK);
        }
        notes.extend(results.rows.iter().flat_map(comments_to_pass_on));
        Ok(written)
    }
}

fn without_a_worksheet(results: &Results, ledger: &mut Ledger) -> Vec<&'static str> {
    ledger.spare(uploads::NAME);
    let teams = results.rows.iter().any(|row| row.student.is_team).then(|| pick(
        "nota: las entregas son de equipos, y feedback.zip necesita --worksheet para saber quiénes los forman",
        "note: the submissions are by teams, and feedback.zip needs --worksheet to know their members",
    ));
    let earlier = ledger.spare(WORKSHEET).then(|| pick(
        "nota: worksheet.csv es de una corrección anterior, y no debe subirse; se renueva con --worksheet",
        "note: worksheet.csv is from an earlier run, and must not be uploaded; --worksheet renews it",
    ));
    teams.into_iter().chain(earlier).collect()
}

/// No file can reach one member of a team alone.
fn comments_to_pass_on(row: &Row) -> Vec<String> {
    let label = pick("Comentario que debe hacerle llegar a", "A comment for you to pass on to");
    let comments =
        row.members().filter_map(|(member, marked)| Some((member, marked.comment.as_ref()?)));
    comments.map(|(member, text)| format!("{label} {}: {}", member.name, harmless(text))).collect()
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
        Change::ZeroIsDropped => pick(
            "Moodle ignora un 0 donde hubo una nota o hay un comentario; póngalo allí a mano",
            "Moodle drops a 0 where there was a grade or there is a comment; type it in there",
        )
        .into(),
        Change::KeepsAnEarlier => pick(
            "ahora no tienen nota, y Moodle conserva una anterior",
            "they have no mark now, and Moodle keeps an earlier one",
        )
        .into(),
    }
}
