//! What `grade` says, on the screen and in its files.

use std::path::Path;

use aula_console::pick;
use aula_runner::Obstacle;

use super::Row;
use super::archive::Content;
use super::submissions::Submission;
use crate::examine::Examination;
use crate::failure::shown;
use crate::report::{Report, Verdict};

/// Why a submission was not run. Where it has no program, its entries may tell more than its folder.
pub(super) fn obstacle(obstacle: &Obstacle, submission: &Submission) -> String {
    let has = |test: fn(&str) -> bool| {
        submission.entries.iter().any(|it| test(&it.path.join("/").to_lowercase()))
    };
    let reason = match obstacle {
        Obstacle::NoProgram(_)
            if submission.entries.iter().any(|it| it.content == Content::Link) =>
        {
            pick(
                "Hay un enlace en vez de un programa, y no se sigue.",
                "There is a link in place of a program, and it is not followed.",
            )
        }
        Obstacle::NoProgram(files) if files.is_empty() && submission.has_online_text => pick(
            "Entregó un texto en línea, y no un archivo que se pueda ejecutar.",
            "It was handed in as online text, and not as a file that can be run.",
        ),
        Obstacle::NoProgram(files) if files.is_empty() && has(|it| it.contains('.')) => pick(
            "Solo hay archivos ocultos o generados, sin el código fuente.",
            "There are only hidden or generated files, and no source.",
        ),
        _ => return crate::words::obstacle(obstacle),
    };
    reason.into()
}

/// A mark with the decimal sign of the language.
pub(super) fn number(value: f64) -> String {
    ((100.0 * value).round() / 100.0).to_string().replace('.', pick(",", "."))
}

/// The mark, or the two between which it lies.
pub(super) fn mark(report: &Report, scale: u32) -> String {
    match report.mark_range(scale.into()).map(number) {
        [mark, _] if report.is_decided() => mark,
        [lowest, highest] => format!("{lowest} {} {highest}", pick("a", "to")),
    }
}

/// Why there is no mark, or else why it is not the highest.
pub(super) fn first_fault(report: &Report) -> String {
    let first = |verdict| report.required().find(|it| it.verdict == verdict);
    let check = first(Verdict::Fail).or(first(Verdict::Unsure));
    let reason = report.obstacle.clone().or(check.and_then(|it| it.message.clone()));
    reason.unwrap_or_default().replace('\n', ". ")
}

pub(super) fn mean(rows: &[Row], scale: u32) -> Option<f64> {
    let marks: Vec<f64> = rows.iter().filter_map(|row| row.report.mark(scale.into())).collect();
    (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
}

/// The class in three counts, each with its label.
pub(super) fn counts(rows: &[Row]) -> [(usize, &'static str); 3] {
    let decided = || rows.iter().filter(|row| row.report.is_decided());
    let passed = decided().filter(|row| row.report.verdict() == Verdict::Pass).count();
    [
        (passed, pick("sin fallos", "with no fault")),
        (decided().count() - passed, pick("con fallos", "with faults")),
        (rows.len() - decided().count(), pick("sin nota, por revisar", "with no mark, to look at")),
    ]
}

pub(super) fn summary(examination: &Examination, rows: &[Row], index: &Path) -> String {
    let counts = counts(rows).map(|(count, label)| format!("{count} {label}")).join("; ");
    let mean = mean(rows, examination.scale).map(|mean| {
        let (label, of) = pick(("Nota media", "de"), ("Mean mark", "of"));
        format!("{label}: {} {of} {}.\n", number(mean), examination.scale)
    });
    let (label, open) = pick(("Entregas", "Abra"), ("Submissions", "Open"));
    format!(
        "{label}: {} ({counts}).\n{}{open} {}",
        rows.len(),
        mean.unwrap_or_default(),
        shown(index)
    )
}

pub(super) fn old_worksheet() -> String {
    pick(
        "nota: worksheet.csv es de una corrección anterior; se renueva con --worksheet",
        "note: worksheet.csv is from an earlier run; --worksheet renews it",
    )
    .into()
}
