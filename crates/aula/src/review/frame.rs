//! What every page of the review has: what is left, the last thing done, and the list of questions.

use std::collections::BTreeSet;

use aula_console::{pick, shorten};
use maud::{Markup, html};

use super::desk::Desk;
use super::view::View;
use crate::gradebook::{Decision, Kind, Question};
use crate::page;
use crate::words::questions::{ruling, title};

pub(super) const STYLE: &str =
    concat!(include_str!("../grade/style.css"), include_str!("style.css"));

/// What a page says of the last thing that was done.
#[derive(Clone, Default)]
pub(super) enum Notice {
    #[default]
    None,
    Done(String),
    Refused(String),
}

pub(super) struct Frame<'a> {
    pub(super) desk: &'a Desk,
    pub(super) questions: &'a [Question<'a>],
    pub(super) notice: Notice,
}

impl Frame<'_> {
    pub(super) fn page(&self, current: Option<&Question>, body: Markup) -> String {
        let body = html! {
            (self.header())
            nav { (self.list(current)) }
            main {
                @if let Notice::Refused(cause) = &self.notice { p.error role="alert" { (cause) } }
                @for warning in self.desk.moved() { p.reason { (warning) } }
                (body)
            }
            script src="keys.js" {}
        };
        page::page(&self.desk.findings().title, STYLE, body)
    }

    pub(super) fn nothing_left(&self) -> String {
        self.page(None, html! {
            h1 { (pick("No queda ninguna pregunta", "No question is left")) }
            p { (pick("Termine para actualizar los resultados.", "Finish to update the results.")) }
        })
    }

    fn header(&self) -> Markup {
        let waiting = self.questions.iter().filter(|question| question.waiting() > 0).count();
        let unseen: usize = self.questions.iter().map(Question::unseen).sum();
        let last = self.desk.decisions.all.last().map(|decision| decision.number);
        html! { header {
            span #left {
                (pick("Preguntas pendientes: ", "Questions left: ")) b { (waiting) }
                " · " (pick("Fallos sin mirar: ", "Faults not yet seen: ")) b { (unseen) }
            }
            span #status role="status" data-busy=(pick("Un momento…", "One moment…")) data-saved[matches!(self.notice, Notice::Done(_))] {
                @if let Notice::Done(what) = &self.notice { "✓ " (what) }
            }
            form method="post" action="undo" {
                button name="number" value=[last] disabled[last.is_none()] data-key="z" { (pick("Deshacer", "Undo")) kbd { "z" } }
            }
            form method="post" action="finish" {
                button.main[waiting + unseen == 0] data-key="f" { (pick("Terminar", "Finish")) kbd { "f" } }
            }
        } }
    }

    fn list(&self, current: Option<&Question>) -> Markup {
        let findings = self.desk.findings();
        let section = |question: &Question| match question.kind {
            _ if question.is_suspect => pick("Lo falla la mayoría", "Most miss it"),
            Kind::Fault => pick("Fallos", "Faults"),
            Kind::Requirement => pick("Si quiere, a mano", "By hand, if you wish"),
            _ => pick("Preguntas", "Questions"),
        };
        html! {
            @for questions in self.questions.chunk_by(|one, next| section(one) == section(next)) {
                h2 { (section(&questions[0])) }
                @for question in questions {
                    @let is_current = current.is_some_and(|current| current.key == question.key);
                    a.question.done[question.open() == 0] href=(View::of(findings, question).address()) aria-current=[is_current.then_some("page")] {
                        b { @if question.open() == 0 { "✓" } @else { (question.open()) } } span { (shorten(&title(findings, question), 70)) }
                    }
                }
            }
            details {
                summary data-key="s" { (pick("Estudiantes", "Students")) kbd { "s" } }
                @for student in &findings.students { a href={ "student?s=" (student.key()) } { (student.label) } }
            }
        }
    }
}

/// What some decisions give, and to whom.
pub(super) fn described(decisions: &[Decision]) -> String {
    let names: BTreeSet<&str> = decisions.iter().map(|decision| &*decision.student).collect();
    let who = match names.len() {
        ..=2 => Vec::from_iter(names).join(", "),
        count => format!("{count} {}", pick("estudiantes", "students")),
    };
    let mut given: Vec<String> = Vec::new();
    for decision in decisions {
        let exercise = decision
            .exercise
            .as_ref()
            .map(|name| format!(" ({} {})", pick("ej.", "ex."), name.number));
        let text = ruling(&decision.ruling) + &exercise.unwrap_or_default();
        if !given.contains(&text) {
            given.push(text);
        }
    }
    format!("{who}: {}", given.join(", "))
}
