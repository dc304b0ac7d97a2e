//! Moodle's offline grading worksheet. Its importer finds columns by their headings, skips an empty
//! or excessive grade, and overwrites the comment of every row, so only rows that change go back.

use std::collections::BTreeSet;
use std::path::Path;

use aula_console::{harmless, is_same_person, name_words, pick, quote};
use aula_core::text::fold;

use crate::{Error, Rows, Submission, comment, table};

// Each heading in Spanish, in English, and in any other Spanish of Moodle's.
const IDENTIFIER: &[&str] = &["Identificador", "Identifier"];
const NAME: &[&str] = &["Nombre completo", "Full name"];
const GROUP: &[&str] = &["Grupo", "Group"];
const GRADE: &[&str] = &["Calificación", "Grade"];
const MAXIMUM: &[&str] = &["Calificación máxima", "Maximum grade"];
const CAN_CHANGE: &[&str] = &[
    "La calificación puede ser cambiada",
    "Grade can be changed",
    "La calificación puede cambiarse",
];
const COMMENTS: &[&str] = &["Comentarios de retroalimentación", "Feedback comments"];

const STATUS: &[&str] = &["Estado", "Status", "Estatus"];

/// A worksheet that is being filled in.
pub struct Worksheet {
    /// The highest grade of its assignment.
    pub maximum: f64,
    rows: Rows,
    people: Vec<Person>,
    /// The places of the rows that go back.
    changed: BTreeSet<usize>,
    /// The decimal sign of the instructor's Moodle.
    sign: &'static str,
}

/// A participant's row.
struct Person {
    row: usize,
    participant: Participant,
    group: String,
}

/// Someone in a Moodle assignment.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Participant {
    /// Their name.
    pub name: String,
    /// Their number within the assignment.
    pub id: u64,
    /// Whether their work is a draft, which they never sent.
    pub is_draft: bool,
    /// Whether it came after the deadline.
    pub is_late: bool,
}

/// What the instructor should know of a row before the upload.
pub enum Change {
    /// Its grade cannot be changed, and stays.
    Locked,
    /// It has a comment of the instructor's, which will lose its formatting.
    AddsToComment,
    /// It has a comment and no grade, and there Moodle takes a 0 for no change.
    ZeroIsDropped,
    /// It had one grade, and now has another.
    #[allow(missing_docs, reason = "the variant describes its fields")]
    Replaced { old: String, new: String },
}

impl Worksheet {
    /// Reads one, as Moodle or a spreadsheet saves it.
    pub fn open(path: &Path) -> Result<Worksheet, Error> {
        let rows = table::tables(path)?
            .into_iter()
            .find(|rows| column(rows, IDENTIFIER).is_some())
            .unwrap_or_default();
        if let Some(headings) =
            [IDENTIFIER, GRADE, MAXIMUM].iter().find(|headings| column(&rows, headings).is_none())
        {
            let (spanish, english) = (headings[0], headings[1]);
            return Err(pick(
                format!("falta la columna «{spanish}»\nSe espera la hoja de calificaciones de una tarea de Moodle con nota numérica"),
                format!("the column \"{english}\" is missing\nExpected the grading worksheet of a Moodle assignment marked in points"),
            ).into());
        }
        let mut worksheet = Worksheet {
            maximum: 0.0,
            rows,
            people: Vec::new(),
            changed: BTreeSet::new(),
            sign: ".",
        };
        worksheet.people =
            (1..worksheet.rows.len()).filter_map(|row| worksheet.person(row)).collect();
        let written = worksheet.cell(1, MAXIMUM).to_string();
        let cause =
            pick("la calificación máxima no es un número", "the maximum grade is not a number");
        worksheet.maximum = number(&written)
            .filter(|maximum| maximum.is_normal() && *maximum > 0.0)
            .ok_or_else(|| format!("{cause}: {}", quote(&written)))?;
        worksheet.sign = if written.contains(',') { "," } else { "." };
        Ok(worksheet)
    }

    /// Everyone in it.
    pub fn participants(&self) -> Vec<Participant> {
        self.people.iter().map(|person| person.participant.clone()).collect()
    }

    /// Whether its assignment is done in teams.
    pub fn is_by_teams(&self) -> bool {
        column(&self.rows, GROUP).is_some()
    }

    /// Those whose work a submission is, and the name of their team if they are one.
    pub fn authors(
        &self,
        submission: &Submission,
    ) -> Result<(Vec<Participant>, Option<String>), String> {
        let those = |fits: &dyn Fn(&Person) -> bool| {
            self.people.iter().filter(|person| fits(person)).collect::<Vec<_>>()
        };
        let words = name_words(&submission.name);
        let team = those(&|person| !words.is_empty() && name_words(&person.group) == words);
        if let Some(other) = team.iter().find(|person| person.group != team[0].group) {
            let [one, other] = [team[0], other].map(|person| quote(&person.group));
            return Err(pick(
                format!(
                    "los equipos {one} y {other} no se distinguen en la descarga\nCambie el nombre de uno en Moodle, y descargue de nuevo"
                ),
                format!(
                    "the teams {one} and {other} cannot be told apart in the download\nRename one in Moodle, and download again"
                ),
            ));
        }
        let name = team.first().map(|person| harmless(&person.group));
        let found = match submission.moodle_id() {
            _ if name.is_some() => team,
            // A group's number may also be some participant's, so among groups the name must agree.
            Some(id) => those(&|person| {
                person.participant.id == id
                    && (person.group.is_empty()
                        || words.concat().contains(&name_words(&person.participant.name).concat()))
            }),
            None => those(&|person| is_same_person(&person.participant.name, &submission.name)),
        };
        Ok((found.into_iter().map(|person| person.participant.clone()).collect(), name))
    }

    /// Whether a participant's grade cannot be changed, and is not this one.
    pub fn is_locked_against(&self, id: u64, grade: Option<f64>) -> bool {
        self.row_of(id).is_some_and(|at| {
            fold(self.cell(at, CAN_CHANGE)) == "no" && number(self.cell(at, GRADE)) != grade
        })
    }

    /// Gives a participant a grade, if there is one, and puts our `summary`, in HTML, in the comment.
    pub fn fill(&mut self, id: u64, grade: Option<f64>, summary: &str) -> Vec<Change> {
        let Some(at) = self.row_of(id) else { return Vec::new() };
        if fold(self.cell(at, CAN_CHANGE)) == "no" {
            return vec![Change::Locked];
        }
        let (old, old_comment) =
            (self.cell(at, GRADE).to_string(), self.cell(at, COMMENTS).to_string());
        let theirs = comment::without_ours(&old_comment);
        let new_comment = comment::with_ours(&theirs, summary);
        let is_same_grade = grade.is_none() || number(&old) == grade;
        let bare = |text: &str| {
            name_words(&text.replace("&quot;", "").replace("&lt;", "").replace("&gt;", ""))
        };
        if is_same_grade
            && (bare(&old_comment) == bare(&new_comment) || column(&self.rows, COMMENTS).is_none())
        {
            return Vec::new();
        }
        self.changed.insert(at);
        self.set(at, COMMENTS, new_comment);
        let mut changes = Vec::from_iter((!theirs.is_empty()).then_some(Change::AddsToComment));
        changes.extend(
            (grade == Some(0.0) && old.is_empty() && !old_comment.is_empty())
                .then_some(Change::ZeroIsDropped),
        );
        if let Some(new) = grade.map(|grade| format!("{grade:.2}").replace('.', self.sign)) {
            self.set(at, GRADE, new.clone());
            changes.extend(
                (!old.is_empty() && !is_same_grade).then_some(Change::Replaced { old, new }),
            );
        }
        changes
    }

    fn row_of(&self, id: u64) -> Option<usize> {
        self.people.iter().find(|person| person.participant.id == id).map(|person| person.row)
    }

    /// The copy to upload.
    pub fn file(&self) -> Vec<u8> {
        // The importer's defaults are UTF-8 and commas. It skips the mark that a spreadsheet needs.
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
        for &at in [0].iter().chain(&self.changed) {
            let cell = |place: usize| self.rows[at].get(place).map_or("", String::as_str);
            writer.write_record((0..self.rows[0].len()).map(cell)).ok();
        }
        writer.into_inner().unwrap_or_default()
    }

    /// The number is the end of an identifier such as `Participante123`.
    fn person(&self, row: usize) -> Option<Person> {
        let (identifier, name) = (self.cell(row, IDENTIFIER), self.cell(row, NAME));
        let id = identifier.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let status = fold(self.cell(row, STATUS));
        let says = |words: &[&str]| status.split(' ').any(|word| words.contains(&word));
        // Anonymous marking has no names.
        let participant = Participant {
            name: harmless(if name.is_empty() { identifier } else { name }),
            id,
            is_draft: says(&["borrador", "draft"]),
            is_late: says(&["despues", "tarde", "late"]),
        };
        Some(Person { row, participant, group: self.cell(row, GROUP).into() })
    }

    fn cell(&self, at: usize, headings: &[&str]) -> &str {
        column(&self.rows, headings)
            .and_then(|place| self.rows.get(at)?.get(place))
            .map_or("", |cell| cell.trim())
    }

    fn set(&mut self, at: usize, headings: &[&str], text: String) {
        if let Some(place) = column(&self.rows, headings) {
            let width = self.rows[0].len().max(self.rows[at].len());
            self.rows[at].resize(width, String::new());
            self.rows[at][place] = text;
        }
    }
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

fn column(rows: &Rows, headings: &[&str]) -> Option<usize> {
    rows.first()?
        .iter()
        .position(|cell| headings.iter().any(|heading| fold(heading) == fold(cell.trim())))
}
