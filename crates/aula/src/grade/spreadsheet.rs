//! `grades.xlsx`. A cell written as a string is never taken for a formula.

use aula_console::pick;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Row, words};
use crate::examine::Examination;
use crate::report::Verdict;
use crate::words::{status, verdict};

pub(super) fn file(examination: &Examination, rows: &[Row]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(pick("Notas", "Marks"))?;
    let first = pick(
        ["Estudiante", "Nota", "Veredicto", "Nota mínima", "Nota máxima"],
        ["Student", "Mark", "Verdict", "Lowest mark", "Highest mark"],
    );
    let last = pick(["Primer fallo", "Informe"], ["First fault", "Report"]);
    let checks = rows.iter().take(1).flat_map(|row| &row.report.checks).map(|it| it.heading());
    let headings: Vec<String> =
        first.map(String::from).into_iter().chain(checks).chain(last.map(String::from)).collect();
    let heading = Format::new().set_bold().set_text_wrap().set_background_color(0xE3_E9F0);
    sheet.write_row_with_format(0, 0, &headings, &heading)?;
    let end = headings.len() as u16 - 1;

    let two_decimals = Format::new().set_num_format("0.00");
    let colour = |verdict: Verdict| {
        Format::new().set_font_color([0x1A_6B36, 0xB3_261E, 0x8A_5A00][verdict as usize])
    };
    for (at, Row { name, page, report, .. }) in (1..).zip(rows) {
        sheet.write_string(at, 0, name)?;
        let [lowest, highest] = report.mark_range(examination.scale.into());
        let marks =
            if report.is_decided() { vec![(1, lowest)] } else { vec![(3, lowest), (4, highest)] };
        for (column, mark) in marks {
            sheet.write_number_with_format(at, column, mark, &two_decimals)?;
        }
        sheet.write_string_with_format(
            at,
            2,
            verdict(report.verdict()),
            &colour(report.verdict()),
        )?;
        for (column, check) in (5..).zip(&report.checks) {
            sheet.write_string_with_format(at, column, status(check), &colour(check.verdict))?;
        }
        sheet.write_string(at, end - 1, words::first_fault(report))?.write_string(at, end, page)?;
    }

    sheet.set_column_range_width(1, end, 14)?.set_row_height(0, 45)?;
    sheet.set_column_width(0, 30)?.set_column_width(end - 1, 70)?.set_column_width(end, 36)?;
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, rows.len() as u32, end)?;
    sheet.set_landscape().set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
    workbook.save_to_buffer()
}
