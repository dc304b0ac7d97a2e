//! One student's page: all their work, in one form with every mark, adjustment and comment.

use aula_console::{harmless, pick};
use aula_course::written;
use maud::{Markup, html};

use super::desk::Desk;
use super::evidence::documents;
use super::form::{Form, in_one_line, number};
use crate::grade::student_page::{listing, proofs};
use crate::gradebook::{Book, Decision, Entrant, Findings, Marked, Ruling, Score, Standing};
use crate::words;
use crate::words::questions::ruling;

const FIELDS: [&str; 3] = ["points", "adjustment", "comment"];
const MAX_TEXTS: usize = 20;

/// A row of the form: the whole mark, a member's or an exercise's.
#[derive(Clone, Copy, PartialEq)]
struct Row {
    exercise: Option<usize>,
    member: Option<u64>,
}

impl Row {
    fn all(findings: &Findings, student: &Entrant) -> Vec<Row> {
        let members = [None].into_iter().chain(student.members.iter().map(|(id, _)| Some(*id)));
        let exercises =
            (0..findings.tasks.len()).map(|at| Row { exercise: Some(at), member: None });
        members.map(|member| Row { exercise: None, member }).chain(exercises).collect()
    }

    fn name(self, field: &str) -> String {
        match (self.exercise, self.member) {
            (Some(at), _) => format!("{field}.e{}", at + 1),
            (_, Some(id)) => format!("{field}.m{id}"),
            _ => field.into(),
        }
    }
}

/// What a row's fields hold, when they are marked out `of` so many points.
fn values(standing: &Standing, of: f64) -> [String; 3] {
    let adjustment = Some(standing.adjustment()).filter(|share| *share != 0.0);
    let [points, adjustment] = [standing.points(), adjustment]
        .map(|share| share.map(|share| written(share * of)).unwrap_or_default());
    [points, adjustment, in_one_line(standing.comment())]
}

fn basis(desk: &Desk, book: &Book, at: usize) -> String {
    desk.basis(book, &[at], &desk.findings().subjects().collect::<Vec<_>>())
}

/// A decision for each field that was changed. An emptied one takes away what it had.
pub(super) fn decisions(
    desk: &Desk,
    book: &Book,
    at: usize,
    form: &Form,
) -> Result<Vec<Decision>, String> {
    if form.get("basis") != basis(desk, book, at) {
        return Err(form.stale());
    }
    let (findings, mut all) = (desk.findings(), Vec::new());
    let student = &findings.students[at];
    for row in Row::all(findings, student) {
        let of = findings.points(row.exercise);
        let shown = values(&Standing::of(student, &book.records[at], row.exercise, row.member), of);
        for (field, shown) in FIELDS.into_iter().zip(shown) {
            let ruling = match (field, form.find(&row.name(field)).filter(|typed| *typed != shown))
            {
                (_, None) => continue,
                ("points", Some("")) => Ruling::NoPoints,
                ("points", Some(typed)) => Ruling::Points(number(typed, 0.0, of)?, of),
                ("adjustment", Some("")) => Ruling::Adjustment(0.0, of),
                ("adjustment", Some(typed)) => Ruling::Adjustment(number(typed, -of, of)?, of),
                (_, Some(typed)) => Ruling::Comment(typed.into()),
            };
            all.push(Decision::new(student, &findings.tasks, row.exercise, row.member, ruling));
        }
    }
    Ok(all)
}

/// A `form` that was refused for a number has what was typed in it.
pub(super) fn body(desk: &Desk, book: &Book, at: usize, form: &Form) -> Markup {
    let (findings, record, evidence) = (desk.findings(), &book.records[at], desk.evidence(at));
    let (student, basis) = (&findings.students[at], basis(desk, book, at));
    let score = Score::of(findings, student, record);
    // A stale form would bring back what another tab has replaced, so its refusal quotes it instead.
    let typed = |name: &str| form.find(name).filter(|_| form.get("basis") == basis);
    let row = |row: Row| {
        let (of, standing) = (
            findings.points(row.exercise),
            Standing::of(student, record, row.exercise, row.member),
        );
        let member = student.members.iter().find(|(id, _)| Some(*id) == row.member);
        let marked: &Marked =
            member.map_or(score.of_subject(row.exercise), |(id, _)| score.of_member(*id));
        html! { tr {
            th { @match (row.exercise, member) {
                (Some(at), _) => a href={ "#e" (at) } { (findings.tasks[at].heading) },
                (_, Some((_, name))) => { (pick("Solo para ", "Only for ")) (name) }
                _ => (pick("Nota total", "Total mark")),
            } }
            td.count { (words::mark(marked.mark, of)) " / " (written(of)) }
            @for (field, value) in FIELDS.into_iter().zip(values(&standing, of)) { td.(field) {
                @let name = row.name(field);
                input name=(name) value=(typed(&name).unwrap_or(&value)) aria-label=(name) data-key=[(name == field).then(|| &field[..1])];
            } }
            td { @for (_, decision) in record.iter().filter(|(at, decision)| (*at, decision.member) == (row.exercise, row.member)) {
                @let has_lapsed = standing.lapsed.contains(decision);
                @if has_lapsed || standing.valid.contains(decision) && decision.ruling.gives_something() {
                    button.undo form="undo" name="number" value=(decision.number) title=(pick("Deshacer", "Undo")) {
                        "↶ " (ruling(&decision.ruling)) @if has_lapsed { (pick(" (por otros archivos)", " (for other files)")) }
                    }
                }
            } }
        } }
    };
    html! {
        h1 { (student.label) " " a href={ "./?after=" (form.get("q")) } data-key="n" { small { (pick("Seguir con las preguntas", "Go on with the questions")) } kbd { "n" } } }
        @if student.corrections.iter().any(|correction| correction.mark.is_some()) {
            p.reason { (pick("Tiene una nota en la hoja de correcciones, que prevalece sobre lo que se decida aquí.", "They have a mark in the corrections sheet, which wins over what is decided here.")) }
        }
        form #undo method="post" action="undo" { input type="hidden" name="s" value=(student.key()); }
        form #marks method="post" action="student" autocomplete="off" data-draft=(basis) {
            @for (name, value) in [("s", &*student.key()), ("q", form.get("q")), ("basis", &basis)] { input type="hidden" name=(name) value=(value); }
            table.class {
                thead { tr { th {} @for heading in pick(["Nota", "Puntos", "Ajuste", "Comentario", "Deshacer"], ["Mark", "Points", "Adjustment", "Comment", "Undo"]) { th { (heading) } } } }
                tbody { @for line in Row::all(findings, student) { (row(line)) } }
            }
            button.main { (pick("Guardar", "Save")) kbd { "⏎" } }
        }
        @for (at, outcome) in evidence.outcomes.iter().enumerate() { article id={ "e" (at) } {
            h2 { (findings.tasks[at].heading) }
            (proofs(outcome, None, &|id| format!("{at}.{id}")))
        } }
        @let is_shown = |name: &str| evidence.outcomes.iter().flat_map(|outcome| &outcome.sources).any(|source| source.name == name);
        @for text in evidence.files.texts.iter().filter(|text| !is_shown(&text.name)).take(MAX_TEXTS) { (listing(&harmless(&text.name), text, &[])) }
        (documents(&evidence))
    }
}
