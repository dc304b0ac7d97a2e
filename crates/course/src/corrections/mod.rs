//! The instructor's own marks, from the rows of their sheet.
//!
//! The sheet is stored by its users, so its headings and their meaning never change.

mod column;
mod remarks;

use aula_console::{is_same_person, pick, quote};
use aula_core::text::fold;

use crate::{Assignment, Mark, read_number, written};

pub use column::Column;

const FORMAT: f64 = 1.0;
/// A title may take this many rows above the headings.
const MAX_TITLE: usize = 10;

/// Someone whom a row may name.
#[derive(Debug, Clone)]
pub struct Who {
    /// Their name.
    pub name: String,
    /// What tells them from a namesake. It may be empty.
    pub id: String,
    /// Changes whenever their submission does.
    pub fingerprint: String,
}

/// One filled row.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Correction {
    /// Its number in the sheet.
    pub row: usize,
    /// The student's place in the class.
    pub student: usize,
    /// The exercise's place in the assignment, unless it is for the whole.
    pub exercise: Option<usize>,
    /// A mark on the scale, in place of aula's.
    pub mark: Option<f64>,
    /// Points to add.
    pub adjustment: f64,
    /// What the student is told.
    pub comment: String,
    /// Whether it was written for a submission that has changed since.
    pub is_outdated: bool,
}

/// The rows of a sheet, and where its headings are.
pub struct Sheet {
    rows: Vec<Vec<String>>,
    top: usize,
    /// Whether it comes from a text file, and not from a workbook.
    is_text: bool,
}

/// What a new row records, column by column.
pub fn record(
    assignment: &Assignment,
    who: &Who,
    exercise: Option<usize>,
) -> [(Column, String); 4] {
    [
        (Column::Task, assignment.lasting_name(exercise).into()),
        (Column::Scale, written(assignment.scale)),
        (Column::Fingerprint, who.fingerprint.clone()),
        (Column::Format, FORMAT.to_string()),
    ]
}

/// aula's mark after those `corrections` that are for the same student and exercise.
pub fn corrected<'a>(
    mark: Mark,
    corrections: impl Iterator<Item = &'a Correction>,
    scale: f64,
) -> Mark {
    let (mut mark, mut points) = (mark, 0.0);
    for correction in corrections {
        mark = correction.mark.map_or(mark, |given| Mark::exactly(given / scale));
        points += correction.adjustment;
    }
    mark.moved_by(points / scale)
}

impl Sheet {
    const TYPED: [Column; 3] = [Column::Mark, Column::Adjustment, Column::Comment];

    /// The first of a file's `tables` that has the headings.
    pub fn among(tables: Vec<Vec<Vec<String>>>, is_text: bool) -> Result<Sheet, String> {
        let has = |row: &[String], columns: &[Column]| {
            row.iter().any(|cell| columns.iter().any(|column| column.is_headed(cell)))
        };
        let is_top =
            |row: &Vec<String>| has(row, &[Column::Student, Column::Id]) && has(row, &Sheet::TYPED);
        let sheet = tables.into_iter().find_map(|rows| {
            Some(Sheet { top: rows.iter().take(MAX_TITLE).position(is_top)?, rows, is_text })
        });
        let sheet = sheet.ok_or(pick(
            "faltan los encabezados\nSe espera una fila con Estudiante, y con Nota, Ajuste o Comentario",
            "the headings are missing\nExpected a row with Student, and with Mark, Adjustment or Comment",
        ))?;
        let is_repeated = |column: &Column| {
            sheet.rows[sheet.top].iter().filter(|cell| column.is_headed(cell)).count() > 1
        };
        match Sheet::TYPED.into_iter().find(is_repeated) {
            Some(column) => Err(format!(
                "{} {}",
                pick("hay dos columnas de", "there are two columns for"),
                quote(column.heading())
            )),
            None => Ok(sheet),
        }
    }

    /// Whether the instructor has typed anything in it.
    pub fn is_filled(&self) -> bool {
        self.places().any(|at| self.has_typing(at))
    }

    /// Refuses a sheet whose first row for a whole mark was made for another assignment or scale.
    pub fn suits(&self, assignment: &Assignment) -> Result<(), String> {
        let is_recorded = |at: &usize| {
            !self.cell(*at, Column::Task).is_empty() && self.cell(*at, Column::Exercise).is_empty()
        };
        self.places().find(is_recorded).map_or(Ok(()), |at| {
            self.check_record(at, assignment).map_err(|cause| in_row(at, &cause))
        })
    }

    /// Every filled row. One that cannot be applied refuses the whole sheet.
    pub fn corrections(
        &self,
        assignment: &Assignment,
        class: &[Who],
    ) -> Result<Vec<Correction>, String> {
        let mut corrections: Vec<Correction> = Vec::new();
        for at in self.places().filter(|&at| self.has_typing(at) || self.check_cells(at).is_err()) {
            let new = self.correction(at, assignment, class).map_err(|cause| in_row(at, &cause))?;
            let rivals = |old: &&Correction| {
                (old.student, old.exercise) == (new.student, new.exercise)
                    && old.mark.is_some()
                    && new.mark.is_some()
            };
            if let Some(old) = corrections.iter().find(rivals) {
                let cause = pick("ya tiene nota en la fila", "already has a mark in row");
                return Err(in_row(
                    at,
                    &format!("{} {cause} {}", quote(&class[new.student].name), old.row),
                ));
            }
            corrections.push(new);
        }
        // A row that the instructor added records nothing, and goes by the rest of the sheet.
        if corrections
            .iter()
            .any(|correction| self.cell(correction.row - 1, Column::Task).is_empty())
        {
            self.suits(assignment)?;
        }
        Ok(corrections)
    }

    fn correction(
        &self,
        at: usize,
        assignment: &Assignment,
        class: &[Who],
    ) -> Result<Correction, String> {
        self.check_record(at, assignment)?;
        self.check_cells(at)?;
        let student = self.student(at, class)?;
        // A row that the instructor added goes by the others for its exercise, which may have moved.
        let is_alike = |other: &usize| {
            self.cell(*other, Column::Exercise) == self.cell(at, Column::Exercise)
                && !self.cell(*other, Column::Task).is_empty()
        };
        if let Some(other) =
            self.places().find(is_alike).filter(|_| self.cell(at, Column::Task).is_empty())
        {
            self.check_record(other, assignment)?;
        }
        let number = |column: Column, lowest: f64| {
            let (cell, scale) = (self.cell(at, column), assignment.scale);
            let number = read_number(cell).filter(|number| (lowest..=scale).contains(number));
            if cell.is_empty() || number.is_some() {
                return Ok(number);
            }
            let [lowest, scale] = [lowest, scale].map(written);
            let form = pick(
                format!("no es un número entre {lowest} y {scale}"),
                format!("is not a number from {lowest} to {scale}"),
            );
            Err(format!("{} {} {form}", column.heading(), quote(cell)))
        };
        let (mark, fingerprint) = (number(Column::Mark, 0.0)?, self.cell(at, Column::Fingerprint));
        Ok(Correction {
            row: at + 1,
            student,
            exercise: self.exercise(at, assignment)?,
            mark,
            adjustment: number(Column::Adjustment, -assignment.scale)?.unwrap_or(0.0),
            comment: self.cell(at, Column::Comment).into(),
            is_outdated: !fingerprint.is_empty() && fingerprint != class[student].fingerprint,
        })
    }

    /// In a CSV file, a decimal comma makes a cell too many, and an open quote swallows the rows below.
    fn check_cells(&self, at: usize) -> Result<(), String> {
        let (row, headings) = (&self.rows[at], &self.rows[self.top]);
        let is_digits = |cell: &str| !cell.is_empty() && cell.chars().all(|c| c.is_ascii_digit());
        let is_cut = |place: usize| {
            let is_number = [Column::Mark, Column::Adjustment]
                .iter()
                .any(|column| headings.get(place).is_some_and(|own| column.is_headed(own)));
            let has_no_number_next =
                headings.get(place + 1).is_none_or(|own| Column::Comment.is_headed(own));
            is_number
                && is_digits(row[place].trim_start_matches('-'))
                && row.get(place + 1).is_some_and(|next| is_digits(next))
                && (has_no_number_next || row.len() > headings.len())
        };
        let has_swallowed = |cell: &String| {
            cell.ends_with('\n')
                || cell
                    .lines()
                    .skip(1)
                    .any(|line| line.split([',', ';', '\t']).skip(1).any(is_digits))
        };
        if !self.is_text {
            Ok(())
        } else if (0..row.len()).any(is_cut) {
            Err(pick("la coma de un decimal parte el número en dos celdas\nEscríbalo con punto, o entre comillas", "a decimal comma cuts the number into two cells\nWrite it with a point, or between quotes").into())
        } else if at + 1 == self.rows.len() && row.last().is_some_and(has_swallowed) {
            Err(pick(
                "abre unas comillas que no cierra",
                "it opens a quotation mark and does not close it",
            )
            .into())
        } else {
            Ok(())
        }
    }

    fn check_record(&self, at: usize, assignment: &Assignment) -> Result<(), String> {
        let (task, scale) = (self.cell(at, Column::Task), self.cell(at, Column::Scale));
        let names = [None, self.exercise(at, assignment).unwrap_or(None)]
            .map(|exercise| fold(assignment.lasting_name(exercise).trim()));
        let (column, recorded, now) =
            if read_number(self.cell(at, Column::Format)).is_some_and(|format| format > FORMAT) {
                return Err(pick(
                    "la hoja es de un aula más reciente\nActualice aula",
                    "the sheet is from a later aula\nUpdate aula",
                )
                .into());
            } else if !task.is_empty() && !names.contains(&fold(task)) {
                (
                    Column::Task,
                    task,
                    assignment.lasting_name(self.exercise(at, assignment).unwrap_or(None)).into(),
                )
            } else if read_number(scale)
                .is_some_and(|scale| written(scale) != written(assignment.scale))
            {
                (Column::Scale, scale, written(assignment.scale))
            } else {
                return Ok(());
            };
        let (column, recorded, now) = (column.heading(), quote(recorded), quote(&now));
        Err(pick(
            format!(
                "la hoja se hizo para la {} {recorded}, y ahora es {now}\nUse otro --out. Si sus notas valen igual, corrija la columna {column}",
                column.to_lowercase()
            ),
            format!(
                "the sheet was made for the {} {recorded}, and now it is {now}\nUse another --out. If its marks still hold, correct the column {column}",
                column.to_lowercase()
            ),
        ))
    }

    fn student(&self, at: usize, class: &[Who]) -> Result<usize, String> {
        let (name, id) = (self.cell(at, Column::Student), self.cell(at, Column::Id));
        let fits = |who: &Who| {
            (id.is_empty() || who.id == id)
                && (name.is_empty() && !id.is_empty()
                    || who.name == name
                    || is_same_person(&who.name, name))
        };
        let found: Vec<usize> = (0..class.len()).filter(|&at| fits(&class[at])).collect();
        let who = quote(format!("{name} {id}").trim());
        match found[..] {
            [student] => Ok(student),
            [] if name.is_empty() && id.is_empty() => {
                Err(pick("no dice de quién es", "it does not say whose it is").into())
            }
            [] => Err(format!(
                "{who} {}",
                pick("no está entre los estudiantes", "is not among the students")
            )),
            _ => {
                let ids: Vec<&str> = found.iter().map(|&at| &*class[at].id).collect();
                let cause = pick(
                    "puede ser más de un estudiante\nEscriba en la columna Id uno de estos:",
                    "may be more than one student\nWrite one of these in the column Id:",
                );
                Err(format!("{who} {cause} {}", ids.join(", ")))
            }
        }
    }

    fn exercise(&self, at: usize, assignment: &Assignment) -> Result<Option<usize>, String> {
        let (cell, count) = (self.cell(at, Column::Exercise), assignment.parts.len());
        let place = (0..count).find(|&place| read_number(cell) == Some(place as f64 + 1.0));
        if cell.is_empty() || place.is_some() {
            return Ok(place.filter(|_| assignment.is_sheet));
        }
        let form = pick(
            format!("no es un número entre 1 y {count}"),
            format!("is not a number from 1 to {count}"),
        );
        Err(format!("{} {} {form}", Column::Exercise.heading(), quote(cell)))
    }

    /// Those of the rows, but for the headings. Sorting may have put some above them.
    fn places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.rows.len()).filter(|&at| {
            at > self.top || at < self.top && read_number(self.cell(at, Column::Format)).is_some()
        })
    }

    fn has_typing(&self, at: usize) -> bool {
        Sheet::TYPED.iter().any(|&column| !self.cell(at, column).is_empty())
    }

    fn cell(&self, at: usize, column: Column) -> &str {
        let place = self.rows[self.top].iter().position(|cell| column.is_headed(cell));
        place.and_then(|place| self.rows[at].get(place)).map_or("", |cell| cell.trim())
    }
}

fn in_row(at: usize, cause: &str) -> String {
    format!("{} {}: {cause}", pick("fila", "row"), at + 1)
}
