//! What aula says. Reports speak of "el programa", so they suit a student and an instructor alike.

mod doubts;
mod faults;
mod functions;
mod hints;
mod models;
mod obstacles;
pub(crate) mod questions;

use aula_console::{pick, quote, shorten};
use aula_course::{Assignment, Mark, Verdict, written};

pub(crate) use doubts::problem;
pub(crate) use hints::hint;
pub(crate) use models::{refusal, the_model, warning};
pub(crate) use obstacles::{holds_no_program, left_over, no_program, obstacle};

use crate::report::{Judged, Outcome, Turn};

pub(crate) fn status(check: &Judged) -> &'static str {
    match check.verdict {
        Verdict::Fail if !check.is_required => pick("falta", "not yet"),
        verdict => self::verdict(verdict),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    pick(["cumple", "falla", "en duda"], ["holds", "fails", "unsure"])[verdict as usize]
}

pub(crate) fn heading(check: &Judged) -> String {
    format!(
        "{}{}",
        check.title,
        if check.is_required { "" } else { pick(" (ampliación)", " (extra)") }
    )
}

/// The mark, or the two between which it lies.
pub(crate) fn mark(mark: Mark, scale: f64) -> String {
    match mark.range(scale).map(written) {
        [lowest, highest] if lowest == highest => lowest,
        [lowest, highest] => format!("{lowest} {} {highest}", pick("a", "to")),
    }
}

/// Points that were added or taken.
pub(crate) fn adjustment(points: f64) -> String {
    format!("{} {}", pick("Ajuste:", "Adjustment:"), signed(points))
}

pub(crate) fn signed(points: f64) -> String {
    format!("{}{}", if points < 0.0 { "−" } else { "+" }, written(points.abs()))
}

/// Which file was run, and which part of it.
pub(crate) fn file(outcome: &Outcome) -> Option<String> {
    let piece =
        outcome.piece.as_ref().map_or(String::new(), |piece| format!(" ({})", shorten(piece, 50)));
    Some(aula_console::ending(outcome.file.as_ref()?, 60) + &piece)
}

pub(crate) fn summary(assignment: &Assignment, outcomes: &[Outcome]) -> String {
    if outcomes
        .iter()
        .all(|outcome| outcome.reason.is_some() && outcome.verdict() == Verdict::Unsure)
    {
        return pick(
            "No se pudo revisar. Hace falta que lo mire una persona.",
            "It could not be checked. A person needs to look at it.",
        )
        .into();
    }
    let (verdicts, noun, subject): (Vec<Verdict>, _, _) = match assignment.is_sheet {
        true => (
            outcomes.iter().map(Outcome::verdict).collect(),
            "ejercicios",
            ["exercise", "Exercises"],
        ),
        false => (
            outcomes[0].required().map(|check| check.verdict).collect(),
            "requisitos",
            ["requirement", "Requirements"],
        ),
    };
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let (passed, unsure, all, [one, many]) =
        (count(Verdict::Pass), count(Verdict::Unsure), verdicts.len(), subject);
    match unsure {
        0 if passed == all => pick(
            format!("¡Bien! Cumple todos los {noun}: {all} de {all}."),
            format!("Well done! Every {one} holds: {all} of {all}."),
        ),
        0 => pick(
            format!("Cumple {passed} de {all} {noun}."),
            format!("{many} that hold: {passed} of {all}."),
        ),
        _ => pick(
            format!(
                "Cumple {passed} de {all} {noun}, con {unsure} en duda. Una duda no es un error."
            ),
            format!(
                "{many} that hold: {passed} of {all}, with {unsure} unsure. A doubt is no fault."
            ),
        ),
    }
}

pub(crate) fn same_cause(first: &Judged) -> String {
    format!("{} {}.", pick("Por la misma causa que", "For the same cause as"), quote(&first.title))
}

pub(crate) fn second_run(dialogue: &[Turn]) -> &'static str {
    if dialogue.iter().any(|turn| turn.is_proof) {
        pick("Y en otra ejecución:", "And in another run:")
    } else {
        pick("En esta otra ejecución sí acierta:", "In this other run it is right:")
    }
}

pub(crate) fn left_to_instructor(demand: &str) -> String {
    format!(
        "{}: {}.",
        pick("Queda para quien corrige", "Left to the instructor"),
        aula_console::harmless(demand)
    )
}
