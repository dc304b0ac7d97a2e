//! The part of the overview that says what to teach again.

use std::cmp::Reverse;

use aula_console::pick;
use aula_course::{Verdict, written};
use maud::{Markup, html};

use super::roll::{Results, Row};
use super::words::anchor;
use crate::report::Judged;

/// A column of the table of marks, and each student who fails it, with their proof.
struct Topic<'a> {
    title: String,
    exercise: usize,
    cases: Vec<(&'a Row<'a>, &'a Judged)>,
}

pub(super) fn chart(results: &Results) -> Markup {
    let mut topics = topics(results);
    topics.retain(|topic| !topic.cases.is_empty());
    topics.sort_by_key(|topic| Reverse(topic.cases.len()));
    html! {
        h2 #chart { (pick("Qué repasar", "What to teach again")) }
        @if topics.is_empty() { p { (pick("No se encontró ningún fallo.", "No fault was found.")) } }
        @else {
            p.legend { (pick("Cuántos fallan cada columna de la tabla, entre quienes la entregaron. El texto es un ejemplo, de un solo estudiante.", "How many fail each column of the table, among those who handed it in. The text is one example, from a single student.")) }
            table.chart { @for topic in &topics { (bar(results, topic)) } }
        }
    }
}

/// A topic for each exercise of an assignment, or else for each requirement.
fn topics<'a>(results: &'a Results) -> Vec<Topic<'a>> {
    let assignment = results.assignment;
    let topic = |title: String, exercise: usize, id: Option<&str>| {
        let failed = |row: &'a Row| {
            row.score.outcomes[exercise]
                .required()
                .find(|check| check.verdict == Verdict::Fail && id.is_none_or(|id| id == check.id))
        };
        Topic {
            title,
            exercise,
            cases: those_with(results, exercise)
                .filter_map(|row| Some((row, failed(row)?)))
                .collect(),
        }
    };
    match assignment.is_sheet {
        true => {
            (0..assignment.parts.len()).map(|at| topic(assignment.heading(at), at, None)).collect()
        }
        false => assignment.parts[0]
            .exercise
            .checks
            .iter()
            .map(|check| topic(check.title.clone(), 0, Some(&check.id)))
            .collect(),
    }
}

/// Those who handed in an exercise.
fn those_with<'a>(results: &'a Results, exercise: usize) -> impl Iterator<Item = &'a Row<'a>> {
    results.rows.iter().filter(move |row| row.found[exercise].file.is_some())
}

/// Beside the bar goes the most usual fault that is the topic's own, to open in class.
fn bar(results: &Results, topic: &Topic) -> Markup {
    let (assignment, students) = (results.assignment, those_with(results, topic.exercise).count());
    let is_its_own = |(row, check): &(&Row, &Judged)| {
        let outcome = &row.score.outcomes[topic.exercise];
        outcome.reason.is_none() && outcome.first_with_same_cause(check).is_none()
    };
    let alike = |check: &Judged| {
        topic
            .cases
            .iter()
            .filter(|(_, other)| {
                other.message == check.message || other.hint.is_some() && other.hint == check.hint
            })
            .count()
    };
    let usual = topic.cases.iter().rev().max_by_key(|case| (is_its_own(case), alike(case.1)));
    let missing = results.rows.len() - students;
    let mark = |row: &Row| row.score.exercises[topic.exercise].mark;
    let mean = results.mean(|row| row.found[topic.exercise].file.as_ref().map(|_| mark(row)));
    html! {
        tr {
            th {
                (topic.title)
                @if let Some(mean) = mean.filter(|_| assignment.is_sheet) {
                    br; small { (pick("media ", "mean ")) (written(mean)) @if missing > 0 { " · " (missing) (pick(" sin entregar", " not handed in")) } }
                }
            }
            td.bar { span style={ "width:" (100 * topic.cases.len() / students) "%" } {} }
            td.count { (topic.cases.len()) (pick(" de ", " of ")) (students) }
            td.example { @if let Some(case @ (row, check)) = usual {
                @let place = if is_its_own(case) { assignment.id(topic.exercise, &check.id) } else { anchor(topic.exercise) };
                small { (pick("Por ejemplo: ", "For example: ")) } a href={ (row.student.page) "#" (place) } { (check.sentence()) }
                @if let Some(hint) = &check.hint { br; small { (pick("Pista: ", "Hint: ")) (hint) } }
            } }
        }
    }
}
