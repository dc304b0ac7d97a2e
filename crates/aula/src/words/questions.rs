//! A question for the instructor, and their answer, in words.

use aula_console::{pick, quote};
use aula_course::{Verdict, written};

use crate::decisions::{Kind, Marking, Question, Ruling};

pub(crate) fn suspicion() -> &'static str {
    pick(
        "Casi toda la clase falla igual, así que el error puede estar en el archivo del ejercicio o en su modelo.",
        "Nearly the whole class fails alike, so the mistake may be in the exercise file or in its model.",
    )
}

/// Its exercise, and what is asked.
pub(crate) fn title(marking: &Marking, question: &Question) -> String {
    let exercise = question
        .exercise
        .filter(|_| marking.tasks.len() > 1)
        .map(|at| format!("{}: ", marking.tasks[at].heading));
    exercise.unwrap_or_default() + &asked(marking, question)
}

pub(crate) fn asked(marking: &Marking, question: &Question) -> String {
    let at = question.exercise.unwrap_or(0);
    let outcome = &marking.students[question.members[0].student].outcomes[at];
    let sentence = |verdict| {
        outcome
            .reason
            .as_deref()
            .or(outcome.first(verdict).map(|check| check.sentence()))
            .unwrap_or_default()
    };
    match question.kind {
        Kind::Doubt => sentence(Verdict::Unsure).lines().next().unwrap_or_default().into(),
        Kind::Fault => sentence(Verdict::Fail).into(),
        Kind::WhichFile => {
            pick("¿Qué archivo es este ejercicio?", "Which file is this exercise?").into()
        }
        Kind::Nothing => pick(
            "No entregaron nada, o nada que sea un programa.",
            "They handed in nothing, or nothing that is a program.",
        )
        .into(),
        Kind::Document => {
            pick("Entregaron un documento o una imagen.", "They handed in a document or a picture.")
                .into()
        }
        Kind::Changed => pick(
            "Cambió lo que aula ve desde que se decidió.",
            "What aula sees has changed since it was decided.",
        )
        .into(),
        Kind::ByHand | Kind::Requirement => {
            format!(
                "{} {}.",
                pick("A mano:", "By hand:"),
                marking.tasks[at].by_hand.as_deref().unwrap_or_default()
            )
        }
    }
}

pub(crate) fn ruling(ruling: &Ruling) -> String {
    match ruling {
        Ruling::Right => pick("bien", "right").into(),
        Ruling::Wrong => pick("mal", "wrong").into(),
        Ruling::Points(points, of) => {
            format!("{} {} {}", written(*points), pick("de", "of"), written(*of))
        }
        Ruling::Adjustment(points, _) => {
            format!("{} {}", pick("ajuste de", "adjusted by"), written(*points))
        }
        Ruling::File(title) => quote(title),
        Ruling::Leave => pick("queda como está", "stays as it is").into(),
    }
}
