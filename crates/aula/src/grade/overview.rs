//! `index.html`: the class at a glance.

use aula_console::pick;
use aula_course::{Verdict, written};
use maud::{Markup, html};

use super::roll::{Results, Row};
use super::student_page::{STYLE, badge, class};
use super::{chart, groups, words};
use crate::gradebook::{Findings, Question};

pub(super) fn page(
    results: &Results,
    findings: &Findings,
    questions: &[Question],
    out: &str,
) -> String {
    let assignment = results.assignment;
    let (marked, undecided): (Vec<&Row>, Vec<&Row>) =
        results.rows.iter().partition(|row| row.score.is_final());
    let body = html! {
        p.above { (pick("Resultados de la clase", "The class's results")) " · " code { (results.command) } }
        h1 { (assignment.title) }
        (groups::warnings(findings, questions))
        p.sections {
            a href="#chart" { (pick("Qué repasar", "What to teach again")) }
            @if questions.iter().any(|question| question.waiting() > 0) { a href="#questions" { (pick("Preguntas", "Questions")) } }
            @if !undecided.is_empty() { a href="#unmarked" { (pick("Sin nota", "No mark")) } }
            @if !marked.is_empty() { a href="#marks" { (pick("Notas", "Marks")) } }
        }
        div.figures {
            div { b { (words::handed_in(&results.rows).count()) } (pick("entregas", "submissions")) }
            @for ((count, label), class) in words::counts(&results.rows).into_iter().zip(["pass", "fail", "unsure"]) {
                div { b.(class) { (count) } (label) }
            }
            @if let Some(mean) = results.mean(|row| Some(row.score.total.mark)) {
                div { b { (written(mean)) } (pick("de media, sobre ", "mean, out of ")) (written(assignment.scale)) }
            }
        }
        (chart::chart(results))
        (groups::waiting(findings, questions, out))
        @if !undecided.is_empty() {
            h2 #unmarked { (pick("Sin nota: hace falta mirarlas", "No mark: these need a look")) }
            (students(results, &undecided, pick("Por qué no hay nota", "Why there is no mark")))
        }
        @if !marked.is_empty() {
            h2 #marks { (pick("Notas", "Marks")) }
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
        td.name { a href=(student.page) { (student.who.name) } " " small { (student.who.id) } @if let Some(state) = student.state() { " " small.unsure { (state) } } }
        td.count { (crate::words::mark(total.mark, assignment.scale)) @if total.is_corrected() { "*" } }
        @if assignment.is_sheet {
            @for (at, (outcome, marked)) in row.score.outcomes.iter().zip(&row.score.exercises).enumerate() { td.check data-number=(at + 1) {
                a href=(link(&words::anchor(at))) { span.badge.(class(outcome.verdict())) title=(words::trouble(outcome)) {
                    (marked.mark.on(assignment.scale).map_or(if total.mark.is_decided() { "—" } else { "?" }.into(), written)) @if marked.is_corrected() { "*" }
                } }
            } }
        } @else {
            @for (number, check) in (1..).zip(row.score.outcomes[0].required()) { td.check data-number=(number) { a href=(link(&check.id)) { (badge(check.verdict)) } } }
        }
        td.fault {
            @if row.is_outdated { b.unsure { (pick("La entrega cambió después de ponerle nota. ", "The submission changed after it was given a mark. ")) } }
            @if let Some((text, place)) = words::why(results, row) { a href=(link(&place)) { (text) } }
            @if total.adjustment != 0.0 { " " b { (crate::words::adjustment(total.adjustment * assignment.scale)) "." } }
            (comment(words::comments(results, row)))
            @for (member, marked) in row.members() {
                br; b { (member.name) ": " (crate::words::mark(marked.mark, assignment.scale)) "*" } (comment(marked.comment.clone()))
            }
        }
    } }
}

fn comment(text: Option<String>) -> Markup {
    html! { @if let Some(text) = text { " " i { (aula_console::shorten(&text.replace('\n', " "), 200)) } } }
}

fn legend(results: &Results) -> Markup {
    let assignment = results.assignment;
    html! {
        p.legend {
            @for verdict in [Verdict::Pass, Verdict::Fail, Verdict::Unsure] { (badge(verdict)) " " (crate::words::verdict(verdict)) "\u{2003}" }
            @if results.rows.iter().any(|row| row.score.total.is_corrected()) { (pick("* puesta o corregida por usted", "* given or corrected by you")) }
        }
        @for (at, exercise) in assignment.exercises().enumerate() { @if let Some(demand) = &exercise.by_hand {
            p.legend { @if assignment.is_sheet { (assignment.heading(at)) ". " } (crate::words::left_to_instructor(demand)) }
        } }
    }
}
