//! `grades.xlsx`. A cell written as a string is never taken for a formula.

use aula_console::pick;
use aula_course::Verdict;
use aula_lms::Participant;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::roll::{Results, Row};
use super::words;
use crate::failure::Failure;
use crate::gradebook::Marked;
use crate::report;
use crate::words::{heading, status, verdict};

/// Excel takes no longer text in a cell.
const MAX_CELL: usize = 32_000;

enum Cell {
    Text(String),
    Mark(Option<f64>),
    Coloured(String, Verdict),
}

pub(super) fn file(results: &Results) -> Result<Vec<u8>, Failure> {
    workbook(|sheet| {
        let mut rows = Vec::new();
        for row in &results.rows {
            rows.push(cells(results, row, None));
            rows.extend(row.members().map(|member| cells(results, row, Some(member))));
        }
        let two_decimals = Format::new().set_num_format("0.00");
        for (at, row) in (1..).zip(&rows) {
            for (column, (.., cell)) in (0..).zip(row) {
                match cell {
                    Cell::Mark(None) => continue,
                    Cell::Mark(Some(mark)) => {
                        sheet.write_number_with_format(at, column, *mark, &two_decimals)?
                    }
                    Cell::Text(text) => sheet.write_string(
                        at,
                        column,
                        text.chars().take(MAX_CELL).collect::<String>(),
                    )?,
                    Cell::Coloured(text, verdict) => sheet.write_string_with_format(
                        at,
                        column,
                        text,
                        &Format::new()
                            .set_font_color([0x1A_6B36, 0xB3_261E, 0x8A_5A00][*verdict as usize]),
                    )?,
                };
            }
        }
        let columns: Vec<(String, u16)> = rows
            .iter()
            .take(1)
            .flatten()
            .map(|(heading, width, _)| (heading.clone(), *width))
            .collect();
        head(sheet.set_name(pick("Notas", "Marks"))?, &columns, rows.len()).map(drop)
    })
}

/// Each cell of a student's row, after the heading and the width of its column. A `member` of a team
/// who has a mark or a comment of their own has a row under the team's.
fn cells(
    results: &Results,
    row: &Row,
    member: Option<(&Participant, &Marked)>,
) -> Vec<(String, u16, Cell)> {
    let (assignment, overall) = (results.assignment, report::verdict(&row.score.outcomes));
    let (label, id, total, comment) = match member {
        Some((member, own)) => (
            format!("{}: {}", row.student.label, member.name),
            member.id.to_string(),
            own,
            own.comment.clone(),
        ),
        None => (
            row.student.label.clone(),
            row.student.who.id.clone(),
            &row.score.total,
            words::comments(results, row),
        ),
    };
    let adjustment = (total.adjustment != 0.0).then_some(total.adjustment * assignment.scale);
    let [lowest, highest] = total
        .mark
        .range(assignment.scale)
        .map(|end| Cell::Mark((!total.mark.is_decided()).then_some(end)));
    let column = |spanish: &str, english: &str, width, cell| {
        (pick(spanish, english).to_string(), width, cell)
    };
    let mut cells = vec![
        column("Estudiante", "Student", 30, Cell::Text(label)),
        column("Nota", "Mark", 10, Cell::Mark(total.mark.on(assignment.scale))),
        column("Veredicto", "Verdict", 12, Cell::Coloured(verdict(overall).into(), overall)),
        column("Nota mínima", "Lowest mark", 10, lowest),
        column("Nota máxima", "Highest mark", 10, highest),
    ];
    if assignment.is_sheet {
        cells.extend(row.score.exercises.iter().enumerate().map(|(at, marked)| {
            let undecided = || {
                Cell::Coloured(crate::words::mark(marked.mark, assignment.scale), Verdict::Unsure)
            };
            (
                assignment.heading(at),
                14,
                marked
                    .mark
                    .on(assignment.scale)
                    .map_or_else(undecided, |mark| Cell::Mark(Some(mark))),
            )
        }));
    } else {
        cells.extend(row.score.outcomes[0].checks.iter().map(|check| {
            (heading(check), 14, Cell::Coloured(status(check).into(), check.verdict))
        }));
    }
    cells.extend([
        column(
            "Primer fallo",
            "First fault",
            70,
            Cell::Text(words::why(results, row).map(|(text, _)| text).unwrap_or_default()),
        ),
        column("Informe", "Report", 36, Cell::Text(row.student.page.clone())),
        column("Id", "Id", 10, Cell::Text(id)),
        column("Nota de aula", "aula's mark", 10, Cell::Mark(total.automatic.on(assignment.scale))),
        column("Comentario", "Comment", 50, Cell::Text(comment.unwrap_or_default())),
        column("Ajuste", "Adjustment", 10, Cell::Mark(adjustment)),
    ]);
    cells
}

/// A workbook of one sheet. Its date is fixed, so that the same marks make the same file.
pub(super) fn workbook(
    fill: impl FnOnce(&mut Worksheet) -> Result<(), XlsxError>,
) -> Result<Vec<u8>, Failure> {
    let mut workbook = Workbook::new();
    let saved = fill(workbook.add_worksheet()).and_then(|()| {
        workbook.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        workbook.save_to_buffer()
    });
    saved.map_err(|error| Failure::Refused(error.to_string()))
}

/// Writes the first row, from each column's heading and width, over so many `rows`.
pub(super) fn head<'a>(
    sheet: &'a mut Worksheet,
    columns: &[(String, u16)],
    rows: usize,
) -> Result<&'a mut Worksheet, XlsxError> {
    let format = Format::new().set_bold().set_text_wrap().set_background_color(0xE3_E9F0);
    for (at, (heading, width)) in (0..).zip(columns) {
        sheet.write_string_with_format(0, at, heading, &format)?.set_column_width(at, *width)?;
    }
    sheet.set_row_height(0, 45)?.set_freeze_panes(1, 1)?.autofilter(
        0,
        0,
        rows as u32,
        columns.len().saturating_sub(1) as u16,
    )?;
    sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)
}
