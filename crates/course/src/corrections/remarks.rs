//! What the instructor should know of their sheet: whatever in it was not used, or may mislead.

use aula_console::{pick, quote};

use super::{Column, Correction, Sheet, in_row};
use crate::{Assignment, Mark, read_number, written};

/// So many rows are named in one remark.
const MAX_ROWS: usize = 12;

impl Sheet {
    /// `automatic` gives aula's mark today, for the place of a student and of an exercise.
    pub fn remarks(
        &self,
        assignment: &Assignment,
        class: &[super::Who],
        corrections: &[Correction],
        automatic: &dyn Fn(usize, Option<usize>) -> Option<Mark>,
    ) -> Vec<String> {
        let mut remarks: Vec<String> = self.unused_columns().collect();
        let mut overtyped = Vec::new();
        for at in self.places() {
            // A row for an earlier submission is pointed out as that.
            let is_current = |&student: &usize| {
                ["", &class[student].fingerprint].contains(&self.cell(at, Column::Fingerprint))
            };
            let now = self
                .student(at, class)
                .ok()
                .filter(is_current)
                .zip(self.exercise(at, assignment).ok())
                .and_then(|(student, exercise)| automatic(student, exercise));
            let (cell, Some(now)) = (self.cell(at, Column::Proposal), now) else { continue };
            let mut then: Vec<f64> = cell.split(' ').filter_map(read_number).collect();
            then.extend(then.first().copied().filter(|_| then.len() == 1));
            if cell.is_empty() || then == now.range(assignment.scale) {
                continue;
            } else if !self.has_typing(at) {
                overtyped.extend(read_number(cell).map(|_| (at + 1).to_string()));
                continue;
            }
            let (then, now) = (quote(cell), now.range(assignment.scale).map(written));
            let now = if now[0] == now[1] { now[0].clone() } else { now.join("–") };
            remarks.push(in_row(at, &pick(
                format!("aula proponía {then}, y ahora {now}; lo escrito se conserva. Si aún vale, borre su Propuesta"),
                format!("aula proposed {then}, and now {now}; what was typed is kept. If it still holds, clear its proposal"),
            )));
        }
        if !overtyped.is_empty() {
            let rows = overtyped[..overtyped.len().min(MAX_ROWS)].join(", ")
                + if overtyped.len() > MAX_ROWS { ", …" } else { "" };
            remarks.push(pick(
                format!("la Propuesta de aula no es la de hoy en las filas {rows}. Si escribió ahí una nota, no se usó: va en la columna Nota"),
                format!("aula's proposal is not today's in rows {rows}. If you typed a mark there, it was not used: it goes under Mark"),
            ));
        }
        remarks.extend(corrections.iter().flat_map(|own| on_a_row(own, assignment, corrections)));
        remarks
    }

    fn unused_columns(&self) -> impl Iterator<Item = String> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let heading =
            |column: usize| self.rows[self.top].get(column).map_or("", |cell| cell.trim());
        let is_filled = |column: usize| {
            self.places()
                .any(|at| self.rows[at].get(column).is_some_and(|cell| !cell.trim().is_empty()))
        };
        (0..width).filter(move |&column| !Column::is_known(heading(column)) && is_filled(column)).map(move |column| {
            let name = if heading(column).is_empty() { (column + 1).to_string() } else { quote(heading(column)) };
            pick(
                format!("la columna {name} tiene datos, y no se usó: solo cuentan Nota, Ajuste y Comentario"),
                format!("the column {name} is filled in, and was not used: only Mark, Adjustment and Comment count"),
            )
        })
    }
}

fn on_a_row(own: &Correction, assignment: &Assignment, all: &[Correction]) -> Vec<String> {
    let Some(exercise) = own.exercise else { return Vec::new() };
    let (mut remarks, title) = (Vec::new(), assignment.lasting_name(Some(exercise)));
    if (0..assignment.parts.len())
        .any(|other| other != exercise && assignment.lasting_name(Some(other)) == title)
    {
        let heading = quote(&assignment.heading(exercise));
        remarks.push(pick(
            format!("dos ejercicios tienen el mismo título; se aplicó a {heading}"),
            format!("two exercises have the same title; it was applied to {heading}"),
        ));
    }
    let total = all.iter().find(|other| {
        other.student == own.student && other.exercise.is_none() && other.mark.is_some()
    });
    let (points, scale) = (assignment.points(exercise), assignment.scale);
    if let Some((mark, total)) = own.mark.zip(total) {
        let (row, mark, total) = (total.row, written(mark), written(total.mark.unwrap_or(0.0)));
        remarks.push(pick(format!("cuenta la nota total de la fila {row}, que es {total}, y este {mark} no la cambia"), format!("the total in row {row} counts, which is {total}, and this {mark} does not change it")));
    } else if let Some(mark) =
        own.mark.filter(|&mark| mark > 0.0 && mark < points + 0.011 && points < scale)
    {
        let [result, mark, points, scale] =
            [mark / scale * points, mark, points, scale].map(written);
        remarks.push(pick(format!("la Nota es sobre {scale}, así que {mark} da {result} de los {points} puntos del ejercicio"), format!("a Mark is out of {scale}, so {mark} gives {result} of the exercise's {points} points")));
    }
    remarks.iter().map(|remark| in_row(own.row - 1, remark)).collect()
}
