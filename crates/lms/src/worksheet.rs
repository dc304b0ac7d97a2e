//! Moodle's offline grading worksheet. Its importer finds columns by their headings, and skips an
//! empty or excessive grade. It would overwrite the comment of every row, so that column never goes back.

use std::collections::BTreeMap;
use std::path::Path;

use aula_console::{harmless, is_same_person, name_words, pick, quote};
use aula_core::text::fold;

use crate::{Error, Rows, Submission, table};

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
const GRADED_AT: &[&str] = &["Última modificación (calificación)", "Last modified (grade)"];
const STATUS: &[&str] = &["Estado", "Status", "Estatus"];

/// A worksheet that is being filled in.
pub struct Worksheet {
    /// The highest grade of its assignment.
    pub maximum: f64,
    rows: Rows,
    people: Vec<Person>,
    /// The places of the rows that go back, each with its new grade.
    changed: BTreeMap<usize, String>,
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
#[derive(PartialEq, Eq)]
pub enum Change {
    /// Its grade cannot be changed, and stays.
    Locked,
    /// It has a grade, and there is none to put in its place.
    KeepsAnEarlier,
    /// Its grade was cleared, or it has only a comment, and there Moodle takes a 0 for no change.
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
            changed: BTreeMap::new(),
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

    /// A participant's grade in Moodle.
    pub fn grade(&self, id: u64) -> Option<f64> {
        number(self.cell(self.row_of(id)?, GRADE))
    }

    /// Gives a participant a grade. Their row goes back only if that changes it.
    pub fn fill(&mut self, id: u64, grade: Option<f64>) -> Option<Change> {
        let at = self.row_of(id).filter(|_| self.grade(id) != grade)?;
        if fold(self.cell(at, CAN_CHANGE)) == "no" {
            return Some(Change::Locked);
        }
        let Some(grade) = grade else { return Some(Change::KeepsAnEarlier) };
        let (old, new) =
            (self.cell(at, GRADE).to_string(), format!("{grade:.2}").replace('.', self.sign));
        let was_touched = !self.cell(at, COMMENTS).is_empty()
            || self.cell(at, GRADED_AT).contains(|c: char| c.is_ascii_digit());
        self.changed.insert(at, new.clone());
        match old.is_empty() {
            true => (grade == 0.0 && was_touched).then_some(Change::ZeroIsDropped),
            false => Some(Change::Replaced { old, new }),
        }
    }

    fn row_of(&self, id: u64) -> Option<usize> {
        self.people.iter().find(|person| person.participant.id == id).map(|person| person.row)
    }

    /// The copy to upload.
    pub fn file(&self) -> Vec<u8> {
        // The importer's defaults are UTF-8 and commas. It skips the mark that a spreadsheet needs.
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
        let (grades, comments) = (column(&self.rows, GRADE), column(&self.rows, COMMENTS));
        for at in [0].iter().chain(self.changed.keys()) {
            let cell = |place: usize| {
                let new = self.changed.get(at).filter(|_| Some(place) == grades);
                new.or(self.rows[*at].get(place)).map_or("", String::as_str)
            };
            let places = (0..self.rows[0].len()).filter(|&place| Some(place) != comments);
            writer.write_record(places.map(cell)).ok();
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
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

fn column(rows: &Rows, headings: &[&str]) -> Option<usize> {
    rows.first()?
        .iter()
        .position(|cell| headings.iter().any(|heading| fold(heading) == fold(cell.trim())))
}
