//! A student's own page: each check with its proof, beside their source. It names no one else.

use aula_console::{harmless, pick, shorten};
use aula_course::{Verdict, written};
use aula_lms::Work;
use maud::{Markup, html};

use super::roll::{Results, Row};
use super::words::{anchor, standing};
use crate::gradebook::Marked;
use crate::report::{Judged, Listing, Outcome, Turn};
use crate::{page, screen, words};

pub(super) const STYLE: &str = include_str!("style.css");

const MAX_FILES: usize = 40;
const MAX_LINES: usize = 3000;

pub(super) fn page(results: &Results, row: &Row, work: &Work) -> String {
    let (assignment, student, total) = (results.assignment, row.student, &row.score.total);
    let members: Vec<&str> = student
        .participants
        .iter()
        .filter(|_| student.is_team)
        .map(|member| &*member.name)
        .collect();
    let body = html! {
        p.above { (assignment.title) }
        h1 { (student.label) }
        @if !members.is_empty() { p.above { (members.join(", ")) } }
        p.mark { (mark(total, assignment.scale)) " · " (standing(results, row)) }
        (comment(total))
        @if assignment.is_sheet { (contents(results, row)) }
        @for at in 0..row.score.outcomes.len() { (exercise(results, row, at)) }
        @if !total.automatic.is_decided() { (the_rest(row, work)) }
        // Any other exercise is in a file of the instructor's, which students do not have.
        @if !aula_course::file::is_named_by(&assignment.name) {
            p.legend { (pick("Para repetir esta revisión: ", "To repeat this check: ")) code { (results.command) " " (pick("RUTA", "PATH")) } }
        }
    };
    page::page(&student.label, STYLE, page::named_on_every_page(&student.label, body))
}

/// The sign tells the verdict where there is no colour.
pub(crate) fn badge(verdict: Verdict) -> Markup {
    html! { span.badge.(class(verdict)) title=(words::verdict(verdict)) { (["✓", "✗", "?"][verdict as usize]) } }
}

pub(super) fn class(verdict: Verdict) -> &'static str {
    ["pass", "fail", "unsure"][verdict as usize]
}

fn mark(marked: &Marked, scale: f64) -> Markup {
    html! {
        @if marked.mark.is_decided() { b { (words::mark(marked.mark, scale)) } " / " (written(scale)) }
        @else { b { (pick("Sin nota", "No mark")) } " (" (words::mark(marked.mark, scale)) ")" }
        @if let Some(automatic) = marked.automatic.on(scale).filter(|_| marked.is_corrected()) {
            " " small { (pick("(corregida; la automática era ", "(corrected; the automatic one was ")) (written(automatic)) ")" }
        }
        @if marked.adjustment != 0.0 { " " small { (words::adjustment(marked.adjustment * scale)) } }
    }
}

fn comment(marked: &Marked) -> Markup {
    html! { @if let Some(comment) = &marked.comment { p.comment { @for line in comment.lines() { (harmless(line)) "\n" } } } }
}

/// Its rows add up to the mark.
fn contents(results: &Results, row: &Row) -> Markup {
    let (assignment, total) = (results.assignment, &row.score.total);
    let last_row = |label: &str, points: String| html! { tr { th colspan="2" { (label) } td.count { (points) } } };
    html! {
        table.class.contents {
            thead { tr { th { (pick("Ejercicio", "Exercise")) } th { (pick("Archivo", "File")) } th.count { (pick("Puntos", "Points")) } } }
            tbody { @for (at, (outcome, points)) in row.score.outcomes.iter().zip(assignment.stated_points()).enumerate() { tr {
                td { (badge(outcome.verdict())) " " a href={ "#" (anchor(at)) } { (assignment.heading(at)) } }
                td.fault { (words::file(outcome).unwrap_or("—".into())) }
                td.count { @if has_its_mark(row, at) { (words::mark(row.score.exercises[at].mark, points)) } @else { "—" } " / " (written(points)) }
            } } }
            tfoot {
                @if total.is_given { (last_row(pick("Nota puesta por quien corrige", "Mark given by the instructor"), words::mark(total.unadjusted, assignment.scale))) }
                @if total.adjustment != 0.0 { (last_row(pick("Ajuste", "Adjustment"), words::signed(total.adjustment * assignment.scale))) }
            }
        }
    }
}

/// Once the whole has a mark, an exercise that was left in doubt shows none.
fn has_its_mark(row: &Row, at: usize) -> bool {
    row.score.exercises[at].mark.is_decided() || !row.score.total.mark.is_decided()
}

fn exercise(results: &Results, row: &Row, at: usize) -> Markup {
    let (assignment, outcome, marked) =
        (results.assignment, &row.score.outcomes[at], &row.score.exercises[at]);
    html! {
        article id=(anchor(at)) {
            @if assignment.is_sheet { h2 { (assignment.heading(at)) " " @if has_its_mark(row, at) { span.own-mark { (mark(marked, assignment.stated_points()[at])) } } } (comment(marked)) }
            (proofs(outcome, assignment.parts[at].exercise.by_hand.as_deref().filter(|_| !marked.is_corrected()), &|id| assignment.id(at, id)))
        }
    }
}

/// Each check with its proof, beside the source. `id` names a check's place on the page.
pub(crate) fn proofs(
    outcome: &Outcome,
    by_hand: Option<&str>,
    id: &dyn Fn(&str) -> String,
) -> Markup {
    html! {
        div.columns {
            div {
                @if let Some(reason) = &outcome.reason { p.reason { (reason) } }
                @else { @for judged in &outcome.checks { (check(outcome, judged, id)) } }
                @if let Some(demand) = by_hand { p.legend { (words::left_to_instructor(demand)) } }
            }
            aside { @for (index, source) in outcome.sources.iter().take(MAX_FILES).enumerate() {
                (listing(&words::file(outcome).filter(|_| index == 0).unwrap_or(harmless(&source.name)), source, &lines_at_fault(outcome, source)))
            } }
        }
    }
}

fn check(outcome: &Outcome, check: &Judged, id: &dyn Fn(&str) -> String) -> Markup {
    let details: Vec<&str> = check.details().collect();
    html! {
        section.extra[!check.is_required].drawn[!details.is_empty()] id=(id(&check.id)) {
            h3 { (badge(check.verdict)) " " (words::heading(check)) " " small { (words::status(check)) } }
            @if let Some(first) = outcome.first_with_same_cause(check) {
                p { a href={ "#" (id(&first.id)) } { (words::same_cause(first)) } }
            } @else if check.message.is_some() {
                p { (check.sentence()) }
                @if !details.is_empty() { pre { (details.join("\n")) } }
                @if let Some((number, line)) = outcome.source_line(check) { pre { (number) " │ " (shorten(line, 300)) } }
                (dialogue(&check.dialogue))
                @if let Some(hint) = &check.hint { p { b { (pick("Pista: ", "Hint: ")) } (hint) } }
                @if !check.second_dialogue.is_empty() { p { (words::second_run(&check.second_dialogue)) } (dialogue(&check.second_dialogue)) }
            }
        }
    }
}

pub(crate) fn dialogue(turns: &[Turn]) -> Markup {
    let lines = |lines: &[screen::ScreenLine]| {
        html! { @for line in lines {
            div.proof[line.is_proof] { @for (is_typed, text) in &line.parts { @if *is_typed { kbd { (text) } } @else { (text) } } }
        } }
    };
    let stretches = screen::stretches(turns);
    html! { @if !stretches.is_empty() { div.dialogue { @for stretch in &stretches {
        @if stretch.is_folded { details { summary { (screen::left_out(stretch.lines.len())) } (lines(&stretch.lines[..stretch.lines.len().min(MAX_LINES)])) } }
        @else { (lines(&stretch.lines)) }
    } } } }
}

/// Only a requirement's failure turns a line red.
pub(crate) fn lines_at_fault(outcome: &Outcome, source: &Listing) -> Vec<u32> {
    let places = outcome.required().filter_map(|check| check.place.as_ref());
    places
        .filter(|(file, _)| outcome.source_named(file) == Some(source))
        .map(|(_, line)| *line)
        .collect()
}

/// Whoever must give the mark needs to see all that was handed in.
fn the_rest(row: &Row, work: &Work) -> Markup {
    let is_shown =
        |file: &Listing| row.score.outcomes.iter().any(|outcome| outcome.sources.contains(file));
    let texts: Vec<Listing> = work
        .files
        .iter()
        .filter_map(|file| file.as_source())
        .map(Listing::from)
        .filter(|file| !is_shown(file))
        .collect();
    let binary = work
        .files
        .iter()
        .filter(|file| file.as_source().is_none())
        .map(|file| harmless(&file.name));
    let unread = work.unread.iter().map(|file| format!("{}: {}", harmless(&file.name), file.cause));
    let others: Vec<String> = unread
        .chain(binary)
        .chain(texts.iter().skip(MAX_FILES).map(|file| harmless(&file.name)))
        .take(200)
        .collect();
    html! { @if !texts.is_empty() || !others.is_empty() {
        h2 { (pick("Lo demás que se entregó", "The rest of what was handed in")) }
        ul { @for name in others { li { (name) } } }
        @for file in texts.iter().take(MAX_FILES) { (listing(&harmless(&file.name), file, &[])) }
    } }
}

pub(crate) fn listing(title: &str, source: &Listing, at_fault: &[u32]) -> Markup {
    // A piece has blank lines where its file has the other exercises.
    let lines: Vec<&str> = source.text.trim_end().lines().collect();
    let is_shown =
        |&at: &usize| lines[at.saturating_sub(1)..=at].iter().any(|line| !line.is_empty());
    let shown: Vec<usize> = (0..lines.len()).filter(is_shown).collect();
    html! {
        h3 { (title) }
        pre.source {
            @for &at in shown.iter().take(MAX_LINES) {
                span.culprit[at_fault.contains(&(at as u32 + 1))] data-line=(at + 1) { (shorten(&lines[at].replace('\t', "    "), 1000)) "\n" }
            }
            @if shown.len() > MAX_LINES { "…" }
        }
    }
}
