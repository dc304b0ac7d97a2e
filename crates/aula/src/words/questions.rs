//! A question for the instructor, and their answer, in words.

use std::collections::BTreeSet;

use aula_console::{pick, quote};
use aula_course::{Verdict, written};

use crate::gradebook::{Answer, Findings, Kind, Question, Ruling};

pub(crate) fn suspicion() -> &'static str {
    pick(
        "Más de la mitad de la clase no pasa este ejercicio. El error puede estar en su archivo o en su modelo.",
        "Over half the class does not pass this exercise. The mistake may be in its file or in its model.",
    )
}

/// The same, once for each such exercise that still has something to look at.
pub(crate) fn suspicions(findings: &Findings, questions: &[Question]) -> Vec<String> {
    let suspects = questions.iter().filter(|question| question.is_suspect && question.open() > 0);
    let places: BTreeSet<usize> = suspects.filter_map(|question| question.exercise).collect();
    places
        .into_iter()
        .map(|at| format!("{}: {}", findings.tasks[at].heading, suspicion()))
        .collect()
}

/// Its exercise, and what is asked.
pub(crate) fn title(findings: &Findings, question: &Question) -> String {
    let exercise = question
        .exercise
        .filter(|_| findings.tasks.len() > 1)
        .map(|at| format!("{}: ", findings.tasks[at].heading));
    exercise.unwrap_or_default() + &asked(findings, question)
}

pub(crate) fn asked(findings: &Findings, question: &Question) -> String {
    let at = question.exercise.unwrap_or(0);
    let outcome = &findings.students[question.members[0].student].outcomes[at];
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
            "Hay otros archivos que los que usted calificó.",
            "The files are not those that you marked.",
        )
        .into(),
        Kind::ByHand | Kind::Requirement => {
            format!(
                "{} {}.",
                pick("A mano:", "By hand:"),
                findings.tasks[at].by_hand.as_deref().unwrap_or_default()
            )
        }
    }
}

pub(crate) fn ruling(ruling: &Ruling) -> String {
    match ruling {
        Ruling::Right(_) => answer(Answer::Right, 0.0),
        Ruling::Wrong(_) => answer(Answer::Wrong, 0.0),
        Ruling::Seen(_) => answer(Answer::Seen, 0.0),
        Ruling::Points(points, of) => answer(Answer::Points(points / of), *of),
        Ruling::NoPoints => pick("la nota de aula", "aula's mark").into(),
        Ruling::Adjustment(points, _) => {
            format!("{} {}", pick("ajuste", "adjustment"), super::signed(*points))
        }
        Ruling::Comment(text) if text.is_empty() => pick("sin comentario", "no comment").into(),
        Ruling::Comment(text) | Ruling::File(text) => quote(text),
    }
}

/// An answer to a question whose exercise is marked out `of` so many points.
pub(crate) fn answer(answer: Answer, of: f64) -> String {
    match answer {
        Answer::Right => pick("bien", "right").into(),
        Answer::Wrong => pick("mal", "wrong").into(),
        Answer::Points(share) => {
            format!("{} {} {}", written(share * of), pick("de", "of"), written(of))
        }
        Answer::Seen => pick("visto", "seen").into(),
        Answer::File => pick("archivo elegido", "file chosen").into(),
    }
}
