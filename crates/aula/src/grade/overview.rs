//! `index.html`: the class at a glance.

use aula_console::pick;
use aula_course::{Verdict, written};
use maud::{Markup, html};

use super::roll::{Results, Row};
use super::student_page::{STYLE, badge, class};
use super::{review, words};

pub(super) fn page(results: &Results) -> String {
    let assignment = results.assignment;
    let (marked, undecided): (Vec<&Row>, Vec<&Row>) =
        results.rows.iter().partition(|row| row.score.total.mark.is_decided());
    let body = html! {
        p.above { (pick("Resultados de la clase", "The class's results")) " · " code { (results.command) } }
        h1 { (assignment.title) }
        div.figures {
            div { b { (results.rows.len()) } (pick("entregas", "submissions")) }
            @for ((count, label), class) in words::counts(&results.rows).into_iter().zip(["pass", "fail", "unsure"]) {
                div { b.(class) { (count) } (label) }
            }
            @if let Some(mean) = results.mean(|score| score.total.mark) {
                div { b { (written(mean)) } (pick("de media, sobre ", "mean, out of ")) (written(assignment.scale)) }
            }
        }
        (review::chart(results))
        @if !undecided.is_empty() {
            h2 { (pick("Sin nota: hace falta mirarlas", "No mark: these need a look")) }
            p.legend { (pick("Escriba su nota en corrections.xlsx, y repita la orden con --force.", "Type their marks in corrections.xlsx, and run the command again with --force.")) }
            (students(results, &undecided, pick("Por qué no hay nota", "Why there is no mark")))
        }
        (review::unknown_replies(results))
        @if !marked.is_empty() {
            h2 { (pick("Notas", "Marks")) }
            (students(results, &marked, pick("Primer fallo", "First fault")))
        }
        (legend(results))
        @if !results.absent.is_empty() {
            h2 { (pick("No entregaron nada", "Handed in nothing")) }
            ul.absent { @for student in &results.absent { li { (student.who.name) " " small { (student.who.id) } } } }
        }
    };
    crate::page::page(&assignment.title, STYLE, body)
}

/// The columns are numbered, since their titles would make them wide.
fn students(results: &Results, rows: &[&Row], last_heading: &str) -> Markup {
    let titles = titles(results);
    html! {
        p.key { @for (number, title) in (1..).zip(&titles) { span { b { (number) } " " (title) } " " } }
        table.class.students {
            thead { tr {
                th { (pick("Estudiante", "Student")) }
                th.count { (pick("Nota", "Mark")) }
                @for (number, title) in (1..).zip(&titles) { th.check title=(title) { (number) } }
                th.fault { (last_heading) }
            } }
            tbody { @for row in rows { (student(results, row)) } }
        }
    }
}

fn titles(results: &Results) -> Vec<String> {
    let assignment = results.assignment;
    match assignment.is_sheet {
        true => assignment.exercises().map(|exercise| exercise.title.clone()).collect(),
        false => assignment.parts[0]
            .exercise
            .checks
            .iter()
            .filter(|check| check.is_required)
            .map(|check| check.title.clone())
            .collect(),
    }
}

fn student(results: &Results, row: &Row) -> Markup {
    let (assignment, student, total) = (results.assignment, row.student, &row.score.total);
    let link = |place: &str| format!("{}#{place}", student.page);
    html! { tr {
        td.name { a href=(student.page) { (student.who.name) } " " small { (student.who.id) } }
        td.count { (crate::words::mark(total.mark, assignment.scale)) @if total.is_corrected() { "*" } }
        @if assignment.is_sheet {
            @for (at, (outcome, marked)) in row.outcomes.iter().zip(&row.score.exercises).enumerate() { td.check data-number=(at + 1) {
                a href=(link(&words::anchor(at))) { span.badge.(class(outcome.verdict())) title=(words::trouble(outcome)) {
                    (marked.mark.on(assignment.scale).map_or("?".into(), written)) @if marked.is_corrected() { "*" }
                } }
            } }
        } @else {
            @for (number, check) in (1..).zip(row.outcomes[0].required()) { td.check data-number=(number) { a href=(link(&check.id)) { (badge(check.verdict)) } } }
        }
        td.fault {
            @if row.is_outdated { b.unsure { (pick("La entrega cambió después de ponerle nota. ", "The submission changed after it was given a mark. ")) } }
            @if let Some((text, place)) = words::why(results, row) { a href=(link(&place)) { (text) } }
            @if let Some(comment) = words::comments(results, row) { " " i { (aula_console::shorten(&comment.replace('\n', " "), 200)) } }
        }
    } }
}

fn legend(results: &Results) -> Markup {
    let assignment = results.assignment;
    html! {
        p.legend {
            @for verdict in [Verdict::Pass, Verdict::Fail, Verdict::Unsure] { (badge(verdict)) " " (crate::words::verdict(verdict)) "\u{2003}" }
            @if results.rows.iter().any(|row| row.score.total.is_corrected()) { (pick("* corregida en corrections.xlsx", "* corrected in corrections.xlsx")) }
        }
        @for (at, exercise) in assignment.exercises().enumerate() { @if let Some(demand) = &exercise.by_hand {
            p.legend { @if assignment.is_sheet { (assignment.heading(at)) ". " } (crate::words::left_to_instructor(demand)) }
        } }
    }
}
