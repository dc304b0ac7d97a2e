//! A student's own page: each check with its proof, beside their source.

use aula_console::{harmless, pick, shorten};
use aula_runner::Source;
use maud::{Markup, html};

use crate::examine::Examination;
use crate::report::{Judged, Report, Verdict};
use crate::words;

pub(super) const STYLE: &str = include_str!("style.css");

/// A long dialogue is shown by its first and its last lines.
const SHOWN_LINES: (usize, usize) = (12, 40);
const MAX_FILES: usize = 20;
const MAX_LINES: usize = 3000;

pub(super) fn page(examination: &Examination, name: &str, report: &Report) -> String {
    let mark = super::words::mark(report, examination.scale);
    let body = html! {
        p.above { (examination.title) }
        h1 { (name) }
        p.mark {
            @if report.is_decided() { b { (mark) } " / " (examination.scale) }
            @else { b { (pick("Sin nota", "No mark")) } " (" (mark) ")" }
            " · " (words::summary(report))
        }
        div.columns {
            main {
                @if let Some(reason) = &report.obstacle { p.reason { (reason) } }
                @else { @for judged in &report.checks { (check(report, judged)) } }
                @if let Some(demand) = &examination.left_to_instructor { p.legend { (words::left_to_instructor(demand)) } }
                p.legend {
                    (pick("Para repetir esta revisión: ", "To repeat this check: "))
                    code { (examination.command) " " (pick("PROGRAMA", "PROGRAM")) }
                }
            }
            aside { @for file in report.sources.iter().take(MAX_FILES) { (source(report, file)) } }
        }
    };
    crate::page::page(name, STYLE, body)
}

/// The sign tells the verdict where there is no colour.
pub(super) fn badge(verdict: Verdict) -> Markup {
    html! { span.badge.(verdict.name()) title=(words::verdict(verdict)) { (["✓", "✗", "?"][verdict as usize]) } }
}

fn check(report: &Report, check: &Judged) -> Markup {
    let dialogue = words::screen(&check.dialogue, SHOWN_LINES);
    let proof = html! {
        pre { @for line in &dialogue {
            @for (is_typed, text) in line { @if *is_typed { kbd { (text) } } @else { (text) } }
            "\n"
        } }
    };
    html! {
        section.extra[!check.is_required] id=(check.id) {
            h3 { (badge(check.verdict)) " " (check.heading()) " " small { (words::status(check)) } }
            @if let Some(first) = report.first_with_same_cause(check) {
                p { a href={ "#" (first.id) } { (pick("Por lo mismo que en ", "For the same cause as in ")) (first.title) } "." }
            } @else if let Some(message) = &check.message {
                p { (message) }
                @if check.is_required && !dialogue.is_empty() { (proof) }
                @else if !dialogue.is_empty() { details { summary { (pick("Ver el diálogo", "See the dialogue")) } (proof) } }
                @if let Some(hint) = check.hint { p { b { (pick("Pista: ", "Hint: ")) } (hint) } }
            }
        }
    }
}

fn source(report: &Report, source: &Source) -> Markup {
    let places = report.checks.iter().filter_map(|check| check.place.as_ref());
    let at_fault: Vec<u32> =
        places.filter(|(file, _)| source.name.ends_with(file.as_str())).map(|it| it.1).collect();
    html! {
        h3 { (harmless(&source.name)) }
        pre.source {
            @for (number, line) in (1..).zip(source.text.lines().take(MAX_LINES)) {
                span.culprit[at_fault.contains(&number)] { (shorten(&line.replace('\t', "    "), 400)) "\n" }
            }
            @if source.text.lines().count() > MAX_LINES { "…" }
        }
    }
}
