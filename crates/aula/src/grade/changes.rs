//! Lists each mark that a run changes, and why.

use std::path::Path;

use aula_console::{harmless, pick};
use aula_course::written;
use serde_json::Value;

use super::last_run::LastRun;
use super::ledger::read_json;
use super::roll::Results;
use crate::gradebook::{Entrant, Findings};

/// Compares the `results` with those that are still in the `out` folder.
pub(super) fn since_last_run(out: &Path, results: &Results, now: &Findings) -> Vec<String> {
    let Some(grades) = read_json::<Value>(&out.join("grades.json")) else { return Vec::new() };
    let before = LastRun::read(out).map(|run| run.findings).unwrap_or_default();
    let mark = |mark: Option<f64>| mark.map_or(pick("sin nota", "no mark").into(), written);
    let mut lines = Vec::new();
    let old_rows = grades["students"].as_array().map_or(&[][..], Vec::as_slice);
    for row in &results.rows {
        let old = old_rows.iter().find(|old| old["report"] == *row.student.page);
        let [then, new] =
            [old.and_then(|old| old["mark"].as_f64()), row.score.total.mark.on(now.scale)];
        if then != new {
            let [was, is] = [&before, now].map(|findings| {
                findings.students.iter().find(|student| student.page == row.student.page)
            });
            let reason = if old.is_none() && row.student.submission.is_some() {
                pick("es una entrega nueva", "it is a new submission")
            } else {
                reason(was, is)
            };
            lines.push(format!("{}: {} → {} ({reason})", row.student.label, mark(then), mark(new)));
        }
    }
    for old in old_rows
        .iter()
        .filter(|old| results.rows.iter().all(|row| old["report"] != *row.student.page))
    {
        let reason = pick("ya no está entre las entregas", "is no longer among the submissions");
        lines.push(format!(
            "{}: {} → {} ({reason})",
            harmless(old["name"].as_str().unwrap_or_default()),
            mark(old["mark"].as_f64()),
            mark(None)
        ));
    }
    let heading = format!("{} {}", pick("Notas que cambian:", "Marks that change:"), lines.len());
    (!lines.is_empty())
        .then_some(heading)
        .into_iter()
        .chain(lines.iter().map(|line| format!("- {line}")))
        .collect()
}

fn reason(was: Option<&Entrant>, is: Option<&Entrant>) -> &'static str {
    match was.zip(is) {
        Some((was, is)) if was.work != is.work => {
            pick("cambió su entrega", "their submission changed")
        }
        Some((was, is)) if was.typed() != is.typed() => pick(
            "cambió la hoja de correcciones, o no se indicó",
            "the corrections sheet changed, or was not given",
        ),
        Some((was, is)) if was.decided != is.decided => {
            pick("por una decisión en aula review", "by a decision in aula review")
        }
        _ => pick(
            "cambió el ejercicio, una opción o la versión de aula",
            "the exercise, a flag or aula's version changed",
        ),
    }
}
