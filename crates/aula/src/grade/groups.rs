//! The part of the overview that lists the questions which wait for the instructor.

use aula_console::{for_shell, pick};
use maud::{Markup, html};

use super::words::anchor;
use crate::gradebook::{Findings, Question};
use crate::words::questions::{suspicions, title};

/// An exercise that most of the class misses is no topic for a lesson until its file has been looked at.
pub(super) fn warnings(findings: &Findings, questions: &[Question]) -> Markup {
    html! { @for suspicion in suspicions(findings, questions) { p.reason { (suspicion) } } }
}

pub(super) fn waiting(findings: &Findings, questions: &[Question], out: &str) -> Markup {
    let waiting: Vec<&Question> =
        questions.iter().filter(|question| question.waiting() > 0).collect();
    let has_unknown_reply = |question: &Question| {
        let outcome = question
            .exercise
            .map(|at| &findings.students[question.members[0].student].outcomes[at]);
        outcome.is_some_and(|outcome| outcome.required().any(|check| check.is_unknown_reply))
    };
    html! { @if !waiting.is_empty() {
        h2 #questions { (pick("Preguntas por decidir", "Questions to decide")) }
        p.legend { (pick("El siguiente paso es decidirlas, una vez por grupo: ", "The next step is to decide them, once for each group: ")) code { "aula review " (for_shell(out)) } }
        ul { @for question in waiting { li {
            b { (question.waiting()) } " · " (title(findings, question)) br;
            small { @for (nth, member) in question.members.iter().filter(|member| member.is_open).enumerate() {
                @let student = &findings.students[member.student];
                @if nth > 0 { ", " }
                @if student.outcomes.iter().all(|outcome| outcome.file.is_none()) && !student.has_documents { (student.label) }
                @else { a href={ (student.page) "#" (anchor(question.exercise.unwrap_or(0))) } { (student.label) } }
            } }
            @if has_unknown_reply(question) { br; small { (pick("Si vale, también puede añadir sus palabras al one_of del ejercicio.", "If it is right, you can also add its words to the exercise's one_of.")) } }
        } } }
    } }
}
