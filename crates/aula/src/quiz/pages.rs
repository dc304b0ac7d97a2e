//! `sheets.html` and `key.html`, a student at a time.

use aula_console::{harmless, pick};
use maud::{PreEscaped, html};

use super::question::Sheet;
use super::question::Task;
use crate::page;

const STYLE: &str = include_str!("style.css");

fn title() -> &'static str {
    pick("Cuestionario", "Quiz")
}

pub(super) fn start_of_sheets(course: Option<&str>) -> String {
    page::start(&harmless(course.unwrap_or(title())), STYLE)
}

pub(super) fn sheet(course: Option<&str>, sheet: &Sheet) -> String {
    let turns = page_turns(sheet);
    let markup = html! {
        article.sheet {
            @if let Some(course) = course { p.above { (harmless(course)) } }
            h1 { (title()) @if !sheet.is_named { " · " (label(sheet)) } }
            p.fields {
                span.name { (pick("Nombre: ", "Name: ")) @if sheet.is_named { b { (sheet.label) } } @else { i {} } }
                span { (pick("Fecha: ", "Date: ")) i {} }
            }
            @for (number, question) in (1..).zip(&sheet.questions) {
                section.turn[turns.contains(&number)] {
                    // A loose page can be given back to its owner.
                    @if number > 1 { small.owner { (label(sheet)) } }
                    p { b { (number) ". " } (question.text) }
                    @if let Some(table) = question.blanked() { (page::table(&table)) }
                    @else { p.fields.answer { span { (pick("Respuesta: ", "Answer: ")) i {} } } }
                }
            }
            @if turns.len() % 2 == 0 { div.turn.spare { small.owner { (label(sheet)) } } }
        }
    };
    markup.into_string()
}

/// The numbers of the questions that start a new page. Printed on both sides, a quiz must take an
/// even number of pages, and browsers add none for that, so we count them ourselves. The heights are
/// in millimetres, for a wide font on Letter paper.
fn page_turns(sheet: &Sheet) -> Vec<usize> {
    const PAGE: usize = 244;
    const HEADING: usize = 34;
    let (mut turns, mut used) = (Vec::new(), HEADING);
    for (number, question) in (1..).zip(&sheet.questions) {
        let text = 8 + 11 * question.text.chars().count().div_ceil(82) / 2;
        let height = text + question.blanked().map_or(32, |table| 12 + 77 * table.rows.len() / 10);
        if used + height > PAGE {
            turns.push(number);
            used = 0;
        }
        used += height;
    }
    turns
}

/// `answers` has every sheet's line.
pub(super) fn start_of_key(course: Option<&str>, command: &str, answers: &str) -> String {
    let title = pick("Clave del cuestionario", "The quiz's key");
    let version = env!("CARGO_PKG_VERSION");
    let start = html! {
        @if let Some(course) = course { p.above { (harmless(course)) } }
        h1 { (title) }
        p { (pick("Esta orden repite las mismas hojas, con aula ", "This command makes the same sheets again, with aula ")) (version) ":" }
        pre { (command) }
        p { (pick(
            "Bajo cada pregunta está la orden que la resuelve; con --explain o --step muestra los pasos.",
            "Under each question is the command that solves it; with --explain or --step it shows the steps.",
        )) }
        h2 { (pick("Respuestas", "Answers")) }
        p.above { (pick("De una prueba de escritorio se da, tras «…», su última celda.", "Of a desk check, the last cell is given after \"…\".")) }
        ul.answers { (PreEscaped(answers)) }
    };
    page::start(title, STYLE) + &start.into_string()
}

/// A line of the list of answers that opens the key, for marking without turning pages.
pub(super) fn answers(sheet: &Sheet) -> String {
    let markup = html! {
        li {
            b { (label(sheet)) }
            @for (number, question) in (1..).zip(&sheet.questions) {
                " " span { small { (number) ". " } @match &question.task {
                    Task::Answer(answers) => (answers[0]),
                    Task::Complete { .. } => { "… " (question.worked.rows.last().and_then(|row| row.last()).map_or("", String::as_str)) }
                } }
            }
        }
    };
    markup.into_string()
}

pub(super) fn key(sheet: &Sheet) -> String {
    let markup = html! {
            h2 { (label(sheet)) }
            @for (number, question) in (1..).zip(&sheet.questions) {
                section {
                    div {
                        p { b { (number) ". " } (question.text) }
                        @if let Task::Answer(answers) = &question.task {
                            p { (pick("Respuesta: ", "Answer: ")) strong { (answers[0]) } }
                        }
                        p.run {
                            code { (question.command) (pick("", " --lang en")) }
                            @if !question.typed.is_empty() {
                                (pick(", escribiendo ", ", typing ")) kbd { (question.typed.join(" ")) }
                            }
                        }
                    }
                    (page::table(&question.worked))
                }
            }
    };
    html! { article.key { (page::named_on_every_page(&label(sheet), markup)) } }.into_string()
}

fn label(sheet: &Sheet) -> String {
    if sheet.is_named {
        sheet.label.clone()
    } else {
        format!("{} {}", pick("Hoja", "Sheet"), sheet.label)
    }
}
