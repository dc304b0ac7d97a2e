//! The page of a question: who it is for, the answers, and the evidence.

use aula_console::pick;
use aula_course::written;
use maud::{Markup, html};

use super::answer::{basis, for_todays_files};
use super::desk::Desk;
use super::evidence::Panes;
use super::form::{Form, in_one_line};
use super::view::View;
use crate::gradebook::{Book, Decision, Kind, Member, Ruling, Score, lapsed};
use crate::words;
use crate::words::questions::{answer, asked, ruling, suspicion};

/// Of a larger group, the names around the one shown.
const MAX_NAMES: usize = 60;

/// A `form` that was refused has what was typed in it.
pub(super) fn body(desk: &Desk, book: &Book, view: &View, form: &Form) -> Markup {
    let (findings, question, targets) = (view.findings, view.question, view.targets());
    let panes = Panes::new(desk, book, view, form);
    let keys: String = targets.iter().map(|member| view.key(member)).collect();
    // What was typed for others is in the refusal, and never in these students' fields.
    let typed = |name: &str| form.find(name).filter(|_| form.get("for") == keys);
    let comment = in_one_line(view.comment());
    html! {
        h1 title=(asked(findings, question)) {
            @if let Some(at) = question.exercise { span.above { (findings.tasks[at].heading) " · " } }
            (asked(findings, question))
        }
        @if question.is_suspect { p.reason { (suspicion()) } }
        (members(view))
        form #answer .answers method="post" action="answer" autocomplete="off" data-draft={ (question.key) (keys) } {
            @for (name, value) in [("q", &question.key), ("s", &view.key(view.shown)), ("out", &view.out.join(".")), ("for", &keys), ("basis", &basis(desk, book, view))] {
                input type="hidden" name=(name) value=(value);
            }
            input type="hidden" name="title" value=[panes.title()];
            // Enter presses the first button of a form.
            button hidden name="say" value="save" {}
            b.whom { @if let [only] = targets[..] { (findings.students[only.student].label) } @else { (pick("Los ", "All ")) (targets.len()) } ":" }
            (buttons(book, view, panes.can_be_chosen()))
            label { (pick("Puntos", "Points")) kbd { "p" } input name="points" value=[typed("points")] size="3" inputmode="decimal" data-key="p"; (pick("de ", "of ")) (written(findings.points(question.exercise))) }
            label.wide { (pick("Comentario", "Comment")) kbd { "c" } input name="comment" value=(typed("comment").unwrap_or(&comment)) data-key="c"; }
            button name="say" value="save" { (pick("Guardar", "Save")) kbd { "⏎" } }
        }
        (student(book, view))
        (panes.draw())
        p.legend { (pick(
            "← → otro estudiante · x lo saca del grupo · ↑ ↓ mueven el código, y con Mayús los casos · j k otra pregunta · Esc sale de una casilla",
            "← → another student · x takes them out of the group · ↑ ↓ scroll the source, and with Shift the cases · j k another question · Esc leaves a field",
        )) }
    }
}

fn members(view: &View) -> Markup {
    let (members, of) = (&view.question.members, view.findings.points(view.question.exercise));
    let at = members.iter().position(|member| member.student == view.shown.student).unwrap_or(0);
    let near = members.iter().skip(at.saturating_sub(MAX_NAMES / 2)).take(MAX_NAMES);
    html! { @if members.len() > 1 {
        div.members { @for member in near {
            a.shown[member.student == view.shown.student].out[view.is_out(member)] href=(view.address_of(member, &view.out)) {
                (view.findings.students[member.student].label)
                @if let Some(given) = member.answer { small { " ✓ " (answer(given, of)) } }
            }
        } }
    } }
}

fn buttons(book: &Book, view: &View, has_a_file: bool) -> Markup {
    let (question, of) = (view.question, view.findings.points(view.question.exercise));
    let say = |value: &str, key: &str, text: &str| html! { button name="say" value=(value) data-key=(key) { (text) kbd { (key) } } };
    let right = say("right", "1", pick("Bien", "Right"));
    html! {
        @if let Some(usual) = question.usual().filter(|_| view.shown.is_open) {
            (say("usual", "=", &format!("{} {}", pick("Como su grupo:", "As their group:"), answer(usual, of))))
        }
        @match question.kind {
            Kind::Changed => {
                @if let Some(earlier) = to_keep(book, view) { (say("keep", "=", &format!("{} {earlier}", pick("Como antes:", "As before:")))) }
                (say("aula", "a", pick("Lo que diga aula", "What aula finds")))
            }
            Kind::WhichFile => {
                @if has_a_file { (say("file", "1", pick("Es este archivo", "It is this file"))) }
                @if view.findings.students[view.shown.student].picks.iter().all(|(at, _)| Some(*at) != question.exercise) {
                    (say("wrong", "0", pick("Ninguno", "None")))
                }
            }
            Kind::Nothing => { (say("wrong", "0", pick("Un 0", "A 0"))) (say("seen", "l", pick("Dejar sin nota", "Leave unmarked"))) }
            Kind::Requirement => (say("seen", "1", pick("Visto", "Seen"))),
            // After "right", only "wrong" gives the fault back.
            Kind::Fault => { (say(if view.shown.answer.is_some() { "wrong" } else { "seen" }, "0", pick("Visto: está mal", "Seen: it is wrong"))) (right) }
            Kind::Doubt | Kind::Document | Kind::ByHand => { (right) (say("wrong", "0", pick("Mal", "Wrong"))) }
        }
    }
}

/// The earlier answer, in words. "Wrong" cannot be kept where nothing is found wrong any more.
fn to_keep(book: &Book, view: &View) -> Option<String> {
    let Member { student: at, .. } = *view.shown;
    let (student, exercise) = (&view.findings.students[at], view.question.exercise);
    let earlier = lapsed(student, &book.records[at], exercise);
    let is_void = |decision: &&Decision| {
        for_todays_files(&decision.ruling, student, exercise) == Ruling::Wrong(Vec::new())
    };
    (!earlier.iter().all(is_void)).then(|| {
        earlier.iter().map(|decision| ruling(&decision.ruling)).collect::<Vec<_>>().join(", ")
    })
}

/// The one shown, with their marks as they stand.
fn student(book: &Book, view: &View) -> Markup {
    let (findings, exercise) = (view.findings, view.question.exercise);
    let student = &findings.students[view.shown.student];
    let score = Score::of(findings, student, &book.records[view.shown.student]);
    let mark = |subject: Option<usize>| {
        let (marked, of) = (score.of_subject(subject), findings.points(subject));
        html! {
            b { (words::mark(marked.mark, of)) } " / " (written(of))
            @if marked.is_given { (pick(", puesta por usted", ", given by you")) }
            @if marked.adjustment != 0.0 { " (" (words::adjustment(marked.adjustment * of)) ")" }
        }
    };
    html! { p.student {
        a href={ "student?s=" (student.key()) "&q=" (view.question.key) } data-key="o" { b { (student.label) } kbd { "o" } }
        @if exercise.is_some() && findings.tasks.len() > 1 { span { (pick("Este ejercicio: ", "This exercise: ")) (mark(exercise)) } }
        span { "Total: " (mark(None)) }
        @if view.shown.comment != view.comment() { i { (view.shown.comment) } }
        @if student.has_typed(exercise) || student.has_typed(None) { span.unsure { (pick("Prevalece la nota de la hoja de correcciones.", "The mark in the corrections sheet wins.")) } }
        @if !view.question.kind.is_one_by_one() && view.question.members.len() > 1 {
            a href=(view.toggled()) data-key="x" { @if view.is_out(view.shown) { (pick("Volver al grupo", "Back into the group")) } @else { (pick("Sacar del grupo", "Take out of the group")) } kbd { "x" } }
        }
        @if !view.shown.is_open { a href={ "./?after=" (view.question.key) } data-key="n" { (pick("Seguir", "Go on")) kbd { "n" } } }
    } }
}
