//! What `grade` says, on the screen and in its files.

use std::path::Path;
use std::time::Duration;

use aula_console::pick;
use aula_course::{Verdict, written};

use super::roll::{Results, Row};
use crate::failure::shown;
use crate::gradebook::Question;
use crate::report::{self, Outcome};

/// Why an exercise has no mark, or else why it is not the highest.
pub(super) fn trouble(outcome: &Outcome) -> String {
    let check = outcome.first(Verdict::Unsure).or(outcome.first(Verdict::Fail));
    outcome
        .reason
        .as_deref()
        .or(check.map(|check| check.sentence()))
        .unwrap_or_default()
        .replace('\n', ". ")
}

/// A student's first check with this verdict, in words, and its place on their page.
pub(super) fn first(results: &Results, row: &Row, verdict: Verdict) -> Option<(String, String)> {
    let assignment = results.assignment;
    // A doubt that the instructor has settled no longer explains anything.
    let is_open =
        |at: usize| verdict != Verdict::Unsure || !row.score.exercises[at].mark.is_decided();
    let (at, outcome, check) = row
        .score
        .outcomes
        .iter()
        .enumerate()
        .filter(|(at, _)| is_open(*at))
        .find_map(|(at, outcome)| Some((at, outcome, outcome.first(verdict)?)))?;
    let text = outcome.reason.as_deref().unwrap_or(check.sentence()).replace('\n', ". ");
    let is_of_all = row.score.outcomes.len() > 1
        && row
            .score
            .outcomes
            .iter()
            .all(|other| other.reason.is_some() && other.reason == outcome.reason);
    let number = if assignment.is_sheet && !is_of_all {
        format!("{} {}: ", pick("Ej.", "Ex."), at + 1)
    } else {
        String::new()
    };
    Some((
        number + &text,
        if outcome.reason.is_some() { anchor(at) } else { assignment.id(at, &check.id) },
    ))
}

/// Why a student has no mark, even beside a failure, or else their first fault.
pub(super) fn why(results: &Results, row: &Row) -> Option<(String, String)> {
    let order = if row.score.total.mark.is_decided() {
        [Verdict::Fail, Verdict::Unsure]
    } else {
        [Verdict::Unsure, Verdict::Fail]
    };
    order.into_iter().find_map(|verdict| first(results, row, verdict))
}

/// An exercise's place on a student's page. No check's id has a `_`.
pub(super) fn anchor(exercise: usize) -> String {
    format!("_{}", exercise + 1)
}

/// How a student did, in a sentence. Once the instructor has given a mark, aula's doubts are over.
pub(super) fn standing(results: &Results, row: &Row) -> String {
    match row.score.total.mark.is_decided() && !row.score.total.automatic.is_decided() {
        true => pick("Nota puesta por quien corrige.", "Mark given by the instructor.").into(),
        false => crate::words::summary(results.assignment, &row.score.outcomes),
    }
}

/// All that the instructor wrote to a student.
pub(super) fn comments(results: &Results, row: &Row) -> Option<String> {
    let of_exercises = row.score.exercises.iter().enumerate().filter_map(|(at, marked)| {
        Some(format!("{}: {}", results.assignment.heading(at), marked.comment.as_ref()?))
    });
    let comments: Vec<String> =
        row.score.total.comment.clone().into_iter().chain(of_exercises).collect();
    (!comments.is_empty()).then(|| comments.join("\n"))
}

/// Someone who handed in nothing has a row once they are given a mark.
pub(super) fn handed_in<'a>(rows: &'a [Row<'a>]) -> impl Iterator<Item = &'a Row<'a>> {
    rows.iter().filter(|row| row.student.submission.is_some())
}

/// Those who handed something in, in three counts, each with its label.
pub(super) fn counts<'a>(rows: &'a [Row<'a>]) -> [(usize, &'static str); 3] {
    let decided = || handed_in(rows).filter(|row| row.score.is_final());
    let flawless =
        decided().filter(|row| report::verdict(&row.score.outcomes) == Verdict::Pass).count();
    [
        (flawless, pick("sin fallos", "with no fault")),
        (decided().count() - flawless, pick("con fallos", "with faults")),
        (
            handed_in(rows).count() - decided().count(),
            pick("sin nota, por revisar", "with no mark, to look at"),
        ),
    ]
}

pub(super) fn summary(results: &Results, out: &Path, questions: &[Question]) -> Vec<String> {
    let counts = counts(&results.rows);
    let told = counts.map(|(count, label)| format!("{count} {label}")).join("; ");
    let mut lines = vec![format!(
        "{}: {} ({told}).",
        pick("Entregas", "Submissions"),
        handed_in(&results.rows).count()
    )];
    let absent = results.absent.len() + results.rows.len() - handed_in(&results.rows).count();
    if absent > 0 {
        lines.push(format!("{}: {}.", pick("No entregaron nada", "Handed in nothing"), absent));
    }
    if let Some(mean) = results.mean(|row| Some(row.score.total.mark)) {
        lines.push(format!(
            "{}: {} {} {}.",
            pick("Nota media", "Mean mark"),
            written(mean),
            pick("de", "of"),
            written(results.assignment.scale)
        ));
    }
    let waiting = questions.iter().filter(|question| question.waiting() > 0).count();
    let unseen: usize = questions.iter().map(Question::unseen).sum();
    let left = [
        (waiting, pick("Preguntas por decidir", "Questions to decide")),
        (unseen, pick("Fallos sin mirar", "Faults not yet seen")),
    ];
    let left = left.iter().filter(|(count, _)| *count > 0);
    lines.extend(left.map(|(count, label)| format!("{label}: {count}.")));
    if waiting + unseen > 0 {
        let folder = aula_console::for_shell(&out.to_string_lossy());
        lines.push(format!("{} aula review {folder}", pick("Siga con:", "Go on with:")));
    }
    lines.push(format!("{} {}", pick("Abra", "Open"), shown(&out.join("index.html"))));
    lines
}

/// The label of the progress bar, when this share is `done` after so long.
pub(super) fn progress(done: f64, elapsed: Duration) -> String {
    let seconds = (elapsed.as_secs_f64() * (1.0 - done) / done).ceil();
    match seconds {
        _ if done == 0.0 => pick("Revisando", "Checking").into(),
        ..90.0 => pick(format!("Quedan {seconds} s"), format!("{seconds} s left")),
        _ => pick(
            format!("Quedan {:.0} min", seconds / 60.0),
            format!("{:.0} min left", seconds / 60.0),
        ),
    }
}
