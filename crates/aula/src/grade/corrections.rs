//! `corrections.xlsx`, which is written once and only read after that.

use std::fs;
use std::path::{Path, PathBuf};

use aula_console::pick;
use aula_course::corrections::{Column, Correction, Sheet, Who, record};
use aula_course::{Assignment, written};
use rust_xlsxwriter::{DataValidation, DataValidationRule, Worksheet, XlsxError};

use super::roll::{Results, Student};
use super::{spreadsheet, words};
use crate::failure::{Failure, shown};

pub(super) const NAME: &str = "corrections.xlsx";

/// A sheet, and the name of its file.
type Named = (Sheet, String);

/// The corrections in the file that was `named`, or else in the output folder's own.
pub(super) fn read(
    named: Option<&Path>,
    out: &Path,
    assignment: &Assignment,
    students: &[Student],
    notes: &mut Vec<String>,
) -> Result<(Vec<Correction>, Option<Named>), Failure> {
    let own = out.join(NAME);
    let path = named.or(own.symlink_metadata().is_ok().then_some(&own));
    notes.extend(about_copies(out, path));
    let Some(path) = path else { return Ok((Vec::new(), None)) };
    let ((sheet, has_more_tabs), name) = (open(path)?, shown(path));
    if has_more_tabs {
        notes.push(pick(
            format!("nota: {name} tiene otra pestaña con datos, que no se usó"),
            format!("note: {name} has another tab that is filled in, and was not used"),
        ));
    }
    let class: Vec<Who> = students.iter().map(|student| student.who.clone()).collect();
    let corrections =
        sheet.corrections(assignment, &class).map_err(|cause| Failure::of_file(path, cause))?;

    if path.canonicalize().ok() != own.canonicalize().ok()
        && open(&own).is_ok_and(|(sheet, _)| sheet.is_filled())
    {
        notes.push(format!(
            "{} {} {}",
            pick("nota:", "note:"),
            shown(&own),
            pick(
                "tiene correcciones, y no se usó porque se indicó --corrections",
                "has corrections, and was not used because --corrections was given"
            )
        ));
    }
    if !sheet.is_filled() && sheet.suits(assignment).is_err() {
        notes.push(pick(format!("nota: {name} está sin rellenar, y es de otra tarea o escala; bórrelo para que se escriba uno nuevo"), format!("note: {name} is not filled in, and is for another task or scale; delete it to get a new one")));
    }
    // Excel and LibreOffice each leave such a file beside one that they have open.
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    if [format!("~${file}"), format!(".~lock.{file}#")]
        .iter()
        .any(|lock| path.with_file_name(lock).exists())
    {
        notes.push(pick(
            format!("nota: {name} parece estar abierto; solo se lee lo ya guardado"),
            format!("note: {name} seems to be open; only what has been saved is read"),
        ));
    }
    for Correction { row, student, .. } in
        corrections.iter().filter(|correction| correction.is_outdated)
    {
        let student = &students[*student].label;
        notes.push(pick(
            format!("{name}, fila {row}: la entrega de {student} cambió, y conserva su Nota, Ajuste y Comentario. Si aún vale, borre su Huella"),
            format!("{name}, row {row}: the submission of {student} has changed, and keeps its Mark, Adjustment and Comment. If that still holds, clear its Fingerprint"),
        ));
    }
    Ok((corrections, Some((sheet, name))))
}

/// A browser or a spreadsheet saves a second copy under a longer name.
fn about_copies(out: &Path, used: Option<&Path>) -> Vec<String> {
    let is_a_copy = |other: &PathBuf| {
        let name = other.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.contains("correc")
            && !name.starts_with(['.', '~'])
            && *other != out.join(NAME)
            && other.canonicalize().ok() != used.and_then(|path| path.canonicalize().ok())
    };
    let told = |copy: PathBuf| {
        let copy = shown(&copy);
        pick(
            format!("nota: {copy} no se usó; para usarlo, indíquelo con --corrections"),
            format!("note: {copy} was not used; to use it, name it with --corrections"),
        )
    };
    let files = fs::read_dir(out).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(is_a_copy).map(told).collect()
}

/// What was typed in a sheet of this `name`, and may not count as its writer thinks.
pub(super) fn remarks(
    (sheet, name): &Named,
    results: &Results,
    students: &[Student],
    corrections: &[Correction],
) -> Vec<String> {
    let class: Vec<Who> = students.iter().map(|student| student.who.clone()).collect();
    let automatic = |student: usize, exercise: Option<usize>| {
        let score =
            &results.rows.iter().find(|row| row.student.page == students[student].page)?.score;
        Some(exercise.map_or(&score.total, |at| &score.exercises[at]).automatic)
    };
    sheet
        .remarks(results.assignment, &class, corrections, &automatic)
        .iter()
        .map(|remark| format!("{name}, {remark}"))
        .collect()
}

/// Its corrections, and whether it has another tab with something in it.
fn open(path: &Path) -> Result<(Sheet, bool), Failure> {
    let tables = aula_lms::tables(path).map_err(|error| Failure::of_file(path, error))?;
    let is_text = fs::read(path).is_ok_and(|bytes| !bytes.starts_with(b"PK"));
    let has_more_tabs = !is_text && tables.iter().filter(|rows| !rows.is_empty()).count() > 1;
    Ok((
        Sheet::among(tables, is_text).map_err(|cause| Failure::of_file(path, cause))?,
        has_more_tabs,
    ))
}

/// A row for each student, and for each of their exercises.
pub(super) fn new_sheet(results: &Results) -> Result<Vec<u8>, Failure> {
    spreadsheet::workbook(|sheet| fill(sheet, results))
}

fn fill(sheet: &mut Worksheet, results: &Results) -> Result<(), XlsxError> {
    let (assignment, scale) = (results.assignment, written(results.assignment.scale));
    let mut lines = Vec::new();
    for row in &results.rows {
        lines.push((
            row.student,
            None,
            Some(&row.score.total),
            words::why(results, row).map(|(text, _)| text).unwrap_or_default(),
        ));
        let exercises = row
            .score
            .outcomes
            .iter()
            .zip(&row.score.exercises)
            .enumerate()
            .filter(|_| assignment.is_sheet);
        lines.extend(exercises.map(|(at, (outcome, marked))| {
            (row.student, Some(at), Some(marked), words::trouble(outcome))
        }));
    }
    lines.extend(results.absent.iter().map(|&student| {
        (student, None, None, pick("No entregó nada.", "Handed in nothing.").into())
    }));
    lines.sort_by_key(|(_, _, marked, _)| marked.is_some_and(|marked| marked.mark.is_decided()));

    let typed = rust_xlsxwriter::Format::new()
        .set_background_color(0xFF_F8DC)
        .set_border(rust_xlsxwriter::FormatBorder::Hair);
    for (at, (student, exercise, marked, reason)) in (1..).zip(&lines) {
        sheet.write_string(at, 0, &student.who.name)?.write_string(at, 1, &student.who.id)?;
        sheet.write(at, 2, exercise.map(|at| at as u32 + 1))?;
        sheet.write_blank(at, 3, &typed)?.write_blank(at, 4, &typed)?.write_blank(at, 5, &typed)?;
        sheet
            .write_string(
                at,
                6,
                marked.map_or(String::new(), |marked| {
                    crate::words::mark(marked.automatic, assignment.scale)
                }),
            )?
            .write_string(at, 7, reason)?;
        sheet.write_row(
            at,
            8,
            record(assignment, &student.who, *exercise).map(|(_, text)| text),
        )?;
    }
    for (column, lowest) in [(3, 0.0), (4, -assignment.scale)] {
        let range = format!("{} … {scale}", written(lowest));
        let rule = DataValidation::new()
            .allow_decimal_number(DataValidationRule::Between(lowest, assignment.scale))
            .set_input_message(&range)?
            .set_error_message(&range)?;
        sheet.add_data_validation(1, column, lines.len() as u32, column, &rule)?;
    }
    spreadsheet::head(
        sheet.set_name(pick("Correcciones", "Corrections"))?,
        &columns(&scale),
        lines.len(),
    )?
    .set_row_height(0, 64)?;
    Ok(())
}

/// Each heading, with its width.
fn columns(scale: &str) -> [(String, u16); 12] {
    use Column::*;
    let why = pick("Motivo", "Reason");
    let help = pick(
        format!(
            "Escriba en las celdas amarillas: en Nota, una de 0 a {scale} que reemplaza a la de aula; en Ajuste, puntos que se suman (o se restan, con -); en Comentario, lo que leerá el estudiante. Guarde, y repita la orden con --force."
        ),
        format!(
            "Type in the yellow cells: under Mark, one from 0 to {scale} that replaces aula's; under Adjustment, points to add (or to take, with -); under Comment, what the student will read. Save, and run the command again with --force."
        ),
    );
    [
        (Student.heading(), 28),
        (Id.heading(), 9),
        (Exercise.heading(), 11),
        (Mark.heading(), 9),
        (Adjustment.heading(), 12),
        (Comment.heading(), 34),
        (Proposal.heading(), 12),
        (&*format!("{why}\n{help}"), 80),
        (Task.heading(), 22),
        (Scale.heading(), 9),
        (Fingerprint.heading(), 12),
        (Format.heading(), 10),
    ]
    .map(|(heading, width)| (heading.to_string(), width))
}
