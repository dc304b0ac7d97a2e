//! What a run tells the instructor, beside the marks.

use std::collections::BTreeSet;
use std::path::Path;

use aula_console::{for_shell, harmless, pick, quote};
use aula_course::Verdict;
use aula_runner::{Containment, Language};

use super::roll::Results;
use crate::failure::Failure;
use crate::gradebook::{Book, Decision, Findings, Standing, file};
use crate::words::questions::ruling;

/// Each missing tool, and each that is older than the students' are likely to be.
pub(super) fn about_this_machine(results: &Results) -> BTreeSet<String> {
    let outcomes = || results.rows.iter().flat_map(|row| &row.found);
    let versions = outcomes().filter_map(|outcome| Language::of(outcome.file.as_ref()?)?.version());
    let old = versions.filter(|version| version.is_old).map(|version| pick(
        format!("nota: este equipo tiene {}, y un programa correcto puede fallar si se escribió para una versión más nueva", version.name),
        format!("note: this machine has {}, and a right program may fail if it was written for a newer version", version.name),
    ));
    outcomes()
        .filter(|outcome| outcome.is_of_this_machine)
        .filter_map(|outcome| outcome.reason.clone())
        .chain(old)
        .chain(about_containment().map(String::from))
        .collect()
}

fn about_containment() -> Option<&'static str> {
    match aula_runner::containment() {
        Containment::Whole => None,
        Containment::AllButSignals => Some(pick(
            "aviso: con este Linux, el programa de un estudiante puede cerrar otros programas suyos. Desde Linux 6.12 ya no puede",
            "warning: on this Linux, a student's program can stop other programs of yours. From Linux 6.12 on, it cannot",
        )),
        Containment::None => Some(pick(
            "aviso: en este sistema, el programa de un estudiante puede leer y cambiar sus archivos, también el modelo, y usar la red. Lea los programas, o califique en un Linux reciente",
            "warning: on this system, a student's program can read and change your files, the model too, and use the network. Read the programs, or grade on a recent Linux",
        )),
    }
}

/// Each verdict of the instructor's that no longer applies, since the exercise or aula has changed.
pub(super) fn about_outdated_verdicts(findings: &Findings, book: &Book) -> Vec<String> {
    let mut notes = Vec::new();
    for (student, record) in findings.students.iter().zip(&book.records) {
        for (at, outcome) in student.outcomes.iter().enumerate() {
            let standing = Standing::of(student, record, Some(at), None);
            if let Some(said) = standing.outdated_verdict(outcome).map(ruling) {
                let now = match outcome.verdict() {
                    Verdict::Pass => pick("ahora cumple", "now it holds"),
                    Verdict::Fail => pick("ahora tiene otro fallo", "now it has another fault"),
                    Verdict::Unsure => pick("ahora hay otra duda", "now there is another doubt"),
                };
                let (who, what, said) = (&student.label, &findings.tasks[at].heading, quote(&said));
                notes.push(pick(
                    format!("nota: {who}, {what}: usted dijo {said}, y {now}"),
                    format!("note: {who}, {what}: you said {said}, and {now}"),
                ));
            }
        }
    }
    notes
}

/// Decisions that fit nobody would be lost in silence, so they stop the run.
pub(super) fn refuse_strays(strays: &[&Decision], out: &Path) -> Result<(), Failure> {
    let named = |decision: &&Decision| {
        let exercise = decision.exercise.as_ref().map(|name| format!(", {}", name.title));
        harmless(&format!("- {}{}", decision.student, exercise.unwrap_or_default()))
    };
    let names: BTreeSet<String> = strays.iter().map(named).collect();
    if names.is_empty() {
        return Ok(());
    }
    let more = (names.len() > 10).then(|| "…".into());
    let list = names.into_iter().take(10).chain(more).collect::<Vec<_>>().join("\n");
    let folder = for_shell(&out.to_string_lossy());
    let cause = pick(
        format!(
            "hay decisiones para un estudiante o un ejercicio que ya no está:\n{list}\nIndique su entrega, su ejercicio y --worksheet como antes. Si ya no valen, deshágalas en la página de cada estudiante, con aula review {folder}"
        ),
        format!(
            "some decisions are for a student or an exercise that is no longer there:\n{list}\nGive their submission, their exercise and --worksheet as before. If they no longer apply, undo them on each student's page, with aula review {folder}"
        ),
    );
    Err(Failure::of_file(&out.join(file::NAME), cause))
}
