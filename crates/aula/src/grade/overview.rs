//! `index.html`: the class at a glance, and what to teach again.

use std::collections::BTreeMap;

use aula_console::pick;
use maud::{Markup, html};

use super::student_page::{STYLE, badge};
use super::{Row, words};
use crate::examine::Examination;
use crate::report::{Judged, Verdict};

/// A fault, and each student who has it with their own proof.
struct Topic<'a> {
    title: &'a str,
    cases: Vec<(&'a Row, &'a Judged)>,
}

pub(super) fn page(examination: &Examination, rows: &[Row]) -> String {
    let (undecided, marked): (Vec<&Row>, Vec<&Row>) =
        rows.iter().partition(|it| !it.report.is_decided());
    let topics = topics(rows);
    let body = html! {
        p.above { (pick("Resultados de la clase", "The class's results")) " · " code { (examination.command) } }
        h1 { (examination.title) }
        div.figures {
            div { b { (rows.len()) } (pick("entregas", "submissions")) }
            @for ((count, label), class) in words::counts(rows).into_iter().zip(["pass", "fail", "unsure"]) {
                div { b.(class) { (count) } (label) }
            }
            @if let Some(mean) = words::mean(rows, examination.scale) {
                div { b { (words::number(mean)) } (pick("de media, sobre ", "mean, out of ")) (examination.scale) }
            }
        }
        h2 { (pick("Qué repasar", "What to teach again")) }
        @if topics.is_empty() { p { (pick("No se encontró ningún fallo.", "No fault was found.")) } }
        table.chart { @for topic in &topics { (bar(topic, topics[0].cases.len(), rows.len())) } }
        @if !undecided.is_empty() {
            h2 { (pick("Sin nota: hace falta mirarlas", "No mark: these need a look")) }
            (students(examination, &undecided))
        }
        @if !marked.is_empty() {
            h2 { (pick("Notas", "Marks")) }
            (students(examination, &marked))
        }
        p.legend {
            @for verdict in [Verdict::Pass, Verdict::Fail, Verdict::Unsure] {
                (badge(verdict)) " " (crate::words::verdict(verdict)) "\u{2003}"
            }
            @if let Some(demand) = &examination.left_to_instructor { (crate::words::left_to_instructor(demand)) }
        }
    };
    crate::page::page(&examination.title, STYLE, body)
}

/// The most common first. A program that does not run counts once, and not for every check.
fn topics(rows: &[Row]) -> Vec<Topic<'_>> {
    let mut topics = BTreeMap::<usize, Topic>::new();
    for row in rows {
        let mut told = Vec::new();
        for (place, check) in row.report.required().enumerate() {
            if check.verdict == Verdict::Fail && !told.contains(&&check.message) {
                told.push(&check.message);
                let topic =
                    topics.entry(place).or_insert(Topic { title: &check.title, cases: Vec::new() });
                topic.cases.push((row, check));
            }
        }
    }
    let mut topics: Vec<Topic> = topics.into_values().collect();
    topics.sort_by_key(|topic| std::cmp::Reverse(topic.cases.len()));
    topics
}

/// Beside the bar goes the most usual case, to open in class.
fn bar(topic: &Topic, longest: usize, students: usize) -> Markup {
    let alike = |check: &Judged| topic.cases.iter().filter(|it| it.1.hint == check.hint).count();
    let usual = topic.cases.iter().rev().max_by_key(|(_, check)| alike(check));
    html! {
        tr {
            th { (topic.title) }
            td.bar { span style={ "width:" (100 * topic.cases.len() / longest) "%" } {} }
            td.count { (topic.cases.len()) (pick(" de ", " of ")) (students) }
            td { @if let Some((row, check)) = usual {
                a href={ (row.page) "#" (check.id) } { (check.message.as_deref().unwrap_or_default()) }
                @if let Some(hint) = check.hint { br; small { (pick("Pista: ", "Hint: ")) (hint) } }
            } }
        }
    }
}

fn students(examination: &Examination, rows: &[&Row]) -> Markup {
    html! {
        div.wide { table.class {
            thead { tr {
                th { (pick("Estudiante", "Student")) }
                th.count { (pick("Nota", "Mark")) }
                @for check in rows[0].report.required() { th.check { (check.title) } }
                th { (pick("Primer fallo", "First fault")) }
            } }
            tbody { @for Row { name, page, report, moodle_id } in rows { tr {
                td.name {
                    a href=(page) { (name) }
                    @if let Some(id) = moodle_id { " " small { (id) } }
                }
                td.count { (words::mark(report, examination.scale)) }
                @for check in report.required() { td.check {
                    @if report.obstacle.is_none() { a href={ (page) "#" (check.id) } { (badge(check.verdict)) } }
                } }
                td.fault {
                    @let first = report.required().find(|it| it.verdict == Verdict::Fail);
                    @if report.verdict() != Verdict::Pass {
                        a href={ (page) "#" (first.map_or("", |it| &it.id)) } { (words::first_fault(report)) }
                    }
                }
            } } }
        } }
    }
}
