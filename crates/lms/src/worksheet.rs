//! Moodle's offline grading worksheet. Its importer finds columns by their headings, skips an empty
//! or excessive grade, and erases a comment that comes back empty, so we change as little as we can.

use std::path::Path;

use aula_console::{harmless, pick, quote};
use aula_core::text::fold;

use crate::{Error, Rows, Submission, letters, table};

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

/// A comment is HTML. These unseen tags let a later run find our part of it.
const OURS: [&str; 2] = ["<span class=\"aula\">", "</span>"];

/// A worksheet that is being filled in.
pub struct Worksheet {
    /// The highest grade of its assignment.
    pub maximum: f64,
    rows: Rows,
    people: Vec<Person>,
    /// The decimal sign of the instructor's Moodle.
    sign: &'static str,
}

/// A participant's row, with their name and group as they are compared.
struct Person {
    row: usize,
    participant: Participant,
    name: String,
    group: String,
}

/// Someone in a Moodle assignment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Participant {
    /// Their name.
    pub name: String,
    /// Their number within the assignment.
    pub id: u64,
}

/// What the instructor should know of a row before the upload.
pub enum Change {
    /// Its grade cannot be changed, and stays.
    Locked,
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
        let mut worksheet = Worksheet { maximum: 0.0, rows, people: Vec::new(), sign: "." };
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

    /// Those whose work a submission is, and whether they are a team.
    pub fn authors(&self, submission: &Submission) -> (Vec<Participant>, bool) {
        let name = letters(&submission.name);
        let those = |fits: &dyn Fn(&Person) -> bool| {
            self.people
                .iter()
                .filter(|person| fits(person))
                .map(|person| person.participant.clone())
                .collect::<Vec<_>>()
        };
        let team = those(&|person| !name.is_empty() && person.group == name);
        if !team.is_empty() {
            return (team, true);
        }
        let alone = match submission.moodle_id() {
            // A group's number may also be some participant's, so among groups the name must agree.
            Some(id) => those(&|person| {
                person.participant.id == id
                    && (person.group.is_empty() || name.contains(&person.name))
            }),
            None => Some(those(&|person| !name.is_empty() && person.name == name))
                .filter(|namesakes| namesakes.len() == 1)
                .unwrap_or_default(),
        };
        (alone, false)
    }

    /// Gives a participant a grade, if there is one, and puts our `summary`, in HTML, in the comment.
    pub fn fill(&mut self, id: u64, grade: Option<f64>, summary: &str) -> Option<Change> {
        let at = self.people.iter().find(|person| person.participant.id == id)?.row;
        if fold(self.cell(at, CAN_CHANGE)) == "no" {
            return Some(Change::Locked);
        }
        let comment = column(&self.rows, COMMENTS).and_then(|place| self.rows[at].get(place));
        self.set(at, COMMENTS, with_summary(comment.map_or("", String::as_str), summary));
        let (old, new) =
            (self.cell(at, GRADE).to_string(), format!("{:.2}", grade?).replace('.', self.sign));
        self.set(at, GRADE, new.clone());
        (!old.is_empty() && number(&old) != number(&new)).then_some(Change::Replaced { old, new })
    }

    /// The copy to upload.
    pub fn file(&self) -> Vec<u8> {
        // The importer's defaults are UTF-8 and commas. It skips the mark that a spreadsheet needs.
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            writer.write_record(row).ok();
        }
        writer.into_inner().unwrap_or_default()
    }

    /// The number is the end of an identifier such as `Participante123`.
    fn person(&self, row: usize) -> Option<Person> {
        let (identifier, name) = (self.cell(row, IDENTIFIER), self.cell(row, NAME));
        let id = identifier.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        // Anonymous marking has no names.
        let participant =
            Participant { name: harmless(if name.is_empty() { identifier } else { name }), id };
        Some(Person {
            row,
            participant,
            name: letters(name),
            group: letters(self.cell(row, GROUP)),
        })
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

fn with_summary(comment: &str, summary: &str) -> String {
    let [start, end] = OURS;
    match comment
        .split_once(start)
        .and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)))
    {
        Some((before, after)) => [before, start, summary, end, after].concat(),
        None => [comment, if comment.is_empty() { "" } else { " " }, start, summary, end].concat(),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_summary_replaces_only_our_earlier_one() {
        let first = with_summary("<p>Tarde.</p>", "Cumple 3 de 4.") + " Hablemos.";
        assert_eq!(
            with_summary(&first, "¡Bien!"),
            "<p>Tarde.</p> <span class=\"aula\">¡Bien!</span> Hablemos."
        );
    }
}
