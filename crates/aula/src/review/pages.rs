//! The review's pages. Their evidence is drawn by the code that draws the reports.

use std::collections::BTreeSet;

use aula_console::{harmless, pick, shorten};
use aula_course::written;
use maud::{Markup, html};

use super::desk::{Desk, Form};
use crate::decisions::{Decision, Entrant, Kind, Member, Question, Ruling, settle};
use crate::grade::evidence::Evidence;
use crate::grade::student_page::{listing, proofs};
use crate::report::Unrun;
use crate::words::questions::{asked, ruling, suspicion, title};
use crate::{page, words};

const STYLE: &str = concat!(include_str!("../grade/style.css"), include_str!("style.css"));
const MAX_TEXTS: usize = 20;

/// The question that the `form` names, or else the next that waits.
pub(super) fn question(desk: &Desk, form: &Form, error: Option<&str>) -> String {
    let questions = desk.questions();
    let place = |field: &str| questions.iter().position(|own| own.key() == form.get(field));
    let is_open = |own: &Question| own.waiting() > 0 || own.is_suspect && own.earlier.is_none();
    // A requirement waits for nobody, but whoever has begun on it goes on to the next student.
    let is_begun = |&at: &usize| {
        questions[at].kind == Kind::Requirement
            && questions[at].members.iter().any(|own| own.decision.is_none())
    };
    let next = (place("after").unwrap_or(0)..questions.len())
        .chain(0..questions.len())
        .find(|&at| is_open(&questions[at]));
    let current = place("q").or(place("after").filter(is_begun)).or(next);
    let body = match current {
        Some(at) => asking(desk, &questions[at], form),
        None => html! {
            h1 { (pick("No queda ninguna pregunta", "No question is left")) }
            p { (pick("Termine para actualizar los resultados. Antes, si quiere, puede mirar los fallos de la lista.", "Finish to update the results. First, if you wish, you can look at the faults in the list.")) }
        },
    };
    frame(desk, &questions, current, form, error, body)
}

fn frame(
    desk: &Desk,
    questions: &[Question],
    current: Option<usize>,
    form: &Form,
    error: Option<&str>,
    body: Markup,
) -> String {
    let (marking, step) = (&desk.marking, desk.last_step());
    let waiting = questions.iter().flat_map(|own| &own.members).filter(|own| own.is_waiting);
    let students = waiting.map(|own| own.student).collect::<BTreeSet<_>>().len();
    let left = questions.iter().filter(|own| own.waiting() > 0).count();
    let last: Vec<&Decision> = desk.decisions.iter().filter(|own| own.step == step).collect();
    let body = html! {
        header {
            b { (marking.title) }
            span #left { (pick("Preguntas pendientes: ", "Questions left: ")) b { (left) } " · " (pick("Estudiantes: ", "Students: ")) b { (students) } }
            span.saved role="status" {
                @if let Some(own) = last.last().filter(|_| !form.get("saved").is_empty()) {
                    "✓ " (pick("Guardado", "Saved")) @if own.cause != "Mark" { ": " (ruling(&own.ruling)) " (" (last.len()) ")" }
                } @else if !form.get("undone").is_empty() { "✓ " (pick("Deshecho", "Undone")) }
            }
            form method="post" action="undo" { button name="step" value=(step) disabled[step == 0] data-key="z" { (pick("Deshacer", "Undo")) kbd { "z" } } }
            form method="post" action="finish" { button.main[left == 0] data-key="f" { (pick("Terminar", "Finish")) kbd { "f" } } }
        }
        nav {
            @for (at, own) in questions.iter().enumerate() {
                @if own.kind >= Kind::Fault && !own.is_suspect && (at == 0 || questions[at - 1].kind < Kind::Fault || questions[at - 1].is_suspect) { h2 { (pick("No necesitan respuesta", "These need no answer")) } }
                @let is_done = own.waiting() == 0 && own.members.iter().any(|one| one.decision.is_some());
                a.question.done[is_done].waits[own.waiting() > 0] href={ "./?q=" (own.key()) } aria-current=[(current == Some(at)).then_some("page")] {
                    b { @if is_done { "✓" } @else { (own.members.len()) } } span { (shorten(&title(marking, own), 90)) }
                }
            }
            details { summary data-key="s" { (pick("Estudiantes", "Students")) kbd { "s" } }
                @for (at, own) in marking.students.iter().enumerate() { a href={ "student?s=" (at) } { (own.label) } }
            }
        }
        main {
            @if let Some(error) = error { p.error role="alert" { (error) } }
            @for warning in desk.moved() { p.reason { (warning) } }
            (body)
        }
        script src="keys.js" {}
    };
    page::page(&marking.title, STYLE, body)
}

fn asking(desk: &Desk, question: &Question, form: &Form) -> Markup {
    let (marking, kind, members) = (&desk.marking, question.kind, &question.members);
    let is_open =
        |own: &Member| own.is_waiting || question.waiting() == 0 && own.decision.is_none();
    let shown = members.iter().find(|own| is_open(own)).unwrap_or(&members[0]).student;
    let is_ticked = |own: &Member| match form.students() {
        ticked if !ticked.is_empty() => ticked.contains(&own.student),
        _ if kind.is_one_by_one() => own.student == shown,
        _ => is_open(own) || !members.iter().any(is_open),
    };
    let say = |value: &str, key: &str, text: &str| html! { button name="say" value=(value) data-key=(key) { (text) kbd { (key) } } };
    html! { form #answer method="post" action="answer" {
        input type="hidden" name="q" value=(question.key());
        @if let Some(at) = question.exercise { p.above { (marking.tasks[at].heading) } }
        h1 { (asked(marking, question)) }
        @if question.is_suspect { p.reason { (suspicion()) } }
        div.members { @for own in members {
            label.shown[own.student == shown] data-evidence={ "evidence?q=" (question.key()) "&s=" (own.student) } {
                input type=(if kind.is_one_by_one() { "radio" } else { "checkbox" }) name="s" value=(own.student) checked[is_ticked(own)];
                (marking.students[own.student].label)
                @if let Some(decision) = own.decision { small { "✓ " (ruling(&decision.ruling)) } }
            }
        } }
        div.answers {
            // Enter presses the first button of a form.
            button hidden name="say" value="points" {}
            @if let Some(earlier) = question.earlier.filter(|_| question.waiting() > 0) {
                (say("earlier", "=", &format!("{} {}", pick("Como antes:", "As before:"), ruling(&earlier.ruling))))
            }
            @match kind {
                Kind::Nothing => { (say("wrong", "0", pick("Un 0 a todos", "0 for all"))) (say("leave", "l", pick("Dejarlos sin nota", "Leave them unmarked"))) }
                Kind::WhichFile => (say("wrong", "0", pick("Ninguno: no lo entregó", "None: it was not handed in"))),
                Kind::Requirement | Kind::Changed => (say("leave", "1", pick("Queda la nota de aula", "Keep aula's mark"))),
                _ => { (say("right", "1", pick("Bien", "Right"))) (say("wrong", "0", pick("Mal", "Wrong"))) }
            }
            label { (pick("Puntos", "Points")) kbd { "p" } input name="points" value=(form.get("points")) size="4" inputmode="decimal" autocomplete="off" data-key="p"; (pick("de ", "of ")) (written(desk.points(question.exercise))) }
            label.wide { (pick("Comentario", "Comment")) kbd { "c" } input name="comment" value=(form.get("comment")) autocomplete="off" data-key="c"; }
            button name="say" value="points" { (pick("Dar los puntos", "Give the points")) kbd { "⏎" } }
        }
        p.legend { (pick("← → otro estudiante · x lo saca del grupo · j k otra pregunta · Esc sale de una casilla", "← → another student · x takes them out of the group · j k another question · Esc leaves a field")) }
        div #evidence { (one_student(desk, question, shown)) }
    } }
}

/// The part of a question's page that changes with the student.
pub(super) fn evidence(desk: &Desk, form: &Form) -> String {
    let questions = desk.questions();
    let question = questions.iter().find(|own| own.key() == form.get("q"));
    question
        .zip(form.students().first())
        .map_or(String::new(), |(question, &at)| one_student(desk, question, at).into_string())
}

fn one_student(desk: &Desk, question: &Question, at: usize) -> Markup {
    let Some(member) = question.members.iter().find(|own| own.student == at) else {
        return html! {};
    };
    let student = &desk.marking.students[at];
    let evidence = Evidence::of(student, &desk.folder);
    let outcome = question.exercise.map(|exercise| &evidence.outcomes[exercise]);
    html! {
        h2 { a href={ "student?s=" (at) } data-key="o" { (student.label) kbd { "o" } }
            @if let Some(outcome) = outcome { " " small { "aula: " (words::mark(outcome.mark(), desk.points(question.exercise))) } } }
        @if member.has_changed { p.reason { (pick("Esto ya se decidió, pero la entrega o el ejercicio cambiaron después.", "This was decided, but the submission or the exercise has changed since.")) } }
        (sheet_wins(student, question.exercise))
        @if let Some(decision) = member.decision {
            p.comment { (ruling(&decision.ruling)) " " i { (decision.comment) } " " (undo(decision)) }
        }
        @if let Some(outcome) = outcome.filter(|own| own.unrun != Some(Unrun::LeftOver)) { (proofs(outcome, None, &|id| id.into())) }
        @for (nth, candidate) in (1..).zip(outcome.iter().flat_map(|own| &own.candidates)) {
            @if question.kind == Kind::WhichFile { p { button name="say" value={ "file:" (candidate.name) } data-key=(nth) { (pick("Es este: ejecutarlo", "This one: run it")) kbd { (nth) } } } }
            (listing(&harmless(&candidate.name), candidate, &[]))
        }
        @if outcome.is_none_or(|own| own.sources.is_empty()) { (documents(&evidence, outcome.is_none_or(|own| own.candidates.is_empty()))) }
    }
}

fn documents(evidence: &Evidence, with_texts: bool) -> Markup {
    html! {
        @for (name, copy) in &evidence.documents {
            h3 { (harmless(name)) }
            @if copy.ends_with(".pdf") { iframe src=(copy) title=(name) {} } @else { img src=(copy) alt=(name); }
        }
        @for text in evidence.texts.iter().filter(|_| with_texts).take(MAX_TEXTS) { (listing(&harmless(&text.name), text, &[])) }
    }
}

fn sheet_wins(student: &Entrant, exercise: Option<usize>) -> Markup {
    let is_typed =
        student.typed.iter().any(|own| own.is_none() || exercise.is_none() || *own == exercise);
    html! { @if is_typed { p.reason { (pick("Tiene una nota en la hoja de correcciones, que prevalece sobre lo que se decida aquí.", "They have a mark in the corrections sheet, which wins over what is decided here.")) } } }
}

fn undo(decision: &Decision) -> Markup {
    html! { button formaction="undo" name="step" value=(decision.step) { (pick("Deshacer", "Undo")) } }
}

/// One student's work, with a form for each mark that can be set.
pub(super) fn student(desk: &Desk, form: &Form, error: Option<&str>) -> String {
    let marking = &desk.marking;
    let Some((at, student)) =
        form.students().first().and_then(|&at| Some((at, marking.students.get(at)?)))
    else {
        return question(desk, form, error);
    };
    let own: Vec<&Decision> =
        desk.decisions.iter().filter(|own| own.is_for(&student.name, &student.id)).collect();
    let (evidence, settled) =
        (Evidence::of(student, &desk.folder), settle(student, &marking.tasks, &own, None));
    let fields = |exercise: Option<usize>, member: Option<u64>| {
        let here = || {
            own.iter()
                .filter(|own| own.member == member && own.place(&marking.tasks) == Some(exercise))
        };
        let last = |cause: &str| {
            here().rfind(|own| own.cause == cause && own.seen == student.seen(exercise))
        };
        let number = |cause: &str| match last(cause).map(|own| &own.ruling) {
            Some(Ruling::Points(points, of) | Ruling::Adjustment(points, of)) => {
                written(points / of * desk.points(exercise))
            }
            _ => String::new(),
        };
        html! { form.answers method="post" action="student" {
            input type="hidden" name="s" value=(at); input type="hidden" name="e" value=[exercise]; input type="hidden" name="member" value=[member];
            label { (pick("Puntos", "Points")) input name="points" size="4" value=(number("Mark")) data-key="p"; (pick("de ", "of ")) (written(desk.points(exercise))) }
            label { (pick("Ajuste", "Adjustment")) input name="adjustment" size="4" value=(number("Adjustment")); }
            label.wide { (pick("Comentario", "Comment")) input name="comment" value=[last("Mark").map(|own| &own.comment)] data-key="c"; }
            button { (pick("Guardar", "Save")) }
            @for decision in here().filter(|own| own.ruling != Ruling::Leave) { small { (ruling(&decision.ruling)) " " (undo(decision)) } }
        } }
    };
    let body = html! {
        h1 { (student.label) }
        (sheet_wins(student, None))
        h2 { (pick("Nota total", "Total mark")) } (fields(None, None))
        @for (id, name) in &student.members { h2 { (pick("Solo para ", "Only for ")) (name) } (fields(None, Some(*id))) }
        @for (exercise, outcome) in evidence.outcomes.iter().enumerate() { article {
            @let mark = settled.exercises[exercise].mark.unwrap_or(settled.outcomes[exercise].mark());
            h2 { (marking.tasks[exercise].heading) " " small { (words::mark(mark.moved_by(settled.exercises[exercise].adjustment), desk.points(Some(exercise)))) " / " (written(desk.points(Some(exercise)))) } }
            (fields(Some(exercise), None))
            (proofs(outcome, None, &|id| format!("{exercise}.{id}")))
        } }
        (documents(&evidence, evidence.outcomes.iter().all(|own| own.sources.is_empty())))
    };
    frame(desk, &desk.questions(), None, form, error, body)
}

pub(super) fn finished(desk: &Desk, said: &Result<String, String>) -> String {
    let body = html! { main {
        @match said {
            Ok(said) => { h1 { (pick("Los resultados están al día", "The results are up to date")) } pre { (said) } }
            Err(cause) => p.error { (cause) },
        }
        p { (pick("Ya puede cerrar esta página.", "You can close this page now.")) }
    } };
    page::page(&desk.marking.title, STYLE, body)
}
