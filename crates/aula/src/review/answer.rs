//! Turns the answer to a question into decisions.

use aula_console::pick;
use aula_course::Verdict;

use super::desk::Desk;
use super::form::{Form, in_one_line, number};
use super::view::View;
use crate::gradebook::{Answer, Book, Decision, Entrant, Kind, Member, Ruling, Standing, lapsed};

/// The decisions of a `form` that is for this `view`, unless it is stale or wrongly filled.
pub(super) fn decisions(
    desk: &Desk,
    book: &Book,
    view: &View,
    form: &Form,
) -> Result<Vec<Decision>, String> {
    if form.get("basis") != basis(desk, book, view) {
        return Err(form.stale());
    }
    let (findings, exercise, mut all) = (desk.findings(), view.question.exercise, Vec::new());
    for member in view.targets() {
        let (student, record) = (&findings.students[member.student], &book.records[member.student]);
        let decide = |who, ruling| Decision::new(student, &findings.tasks, exercise, who, ruling);
        let earlier = lapsed(student, record, exercise);
        match form.get("say") {
            say @ ("keep" | "aula") if form.get("points").is_empty() => {
                let has_a_file =
                    earlier.iter().any(|decision| matches!(decision.ruling, Ruling::File(_)));
                let again = |decision: &&Decision| match say {
                    "keep" if has_a_file => decide(decision.member, decision.ruling.clone()),
                    "keep" => decide(
                        decision.member,
                        for_todays_files(&decision.ruling, student, exercise),
                    ),
                    _ => decide(decision.member, Ruling::NoPoints),
                };
                all.extend(earlier.iter().map(again));
            }
            _ => {
                let ruling = ruling(view, form)?;
                let has_points = Standing::of(student, record, exercise, None).points().is_some();
                // Points would hide the new answer. The page showed them.
                if has_points
                    && matches!(ruling, Some(Ruling::Right(_) | Ruling::Wrong(_) | Ruling::File(_)))
                {
                    all.push(decide(None, Ruling::NoPoints));
                }
                all.extend(ruling.map(|ruling| decide(None, ruling)));
            }
        }
        all.extend(comment(view, member, form).map(|text| decide(None, Ruling::Comment(text))));
    }
    Ok(all)
}

pub(super) fn basis(desk: &Desk, book: &Book, view: &View) -> String {
    let students: Vec<usize> = view.targets().iter().map(|member| member.student).collect();
    desk.basis(book, &students, &[view.question.exercise])
}

fn ruling(view: &View, form: &Form) -> Result<Option<Ruling>, String> {
    let question = view.question;
    let (of, causes) = (view.findings.points(question.exercise), question.causes.clone());
    let answer = match (form.get("say"), form.get("points")) {
        ("save", "") => return Ok(None),
        ("save", points) => return Ok(Some(Ruling::Points(number(points, 0.0, of)?, of))),
        ("file", "") => return Ok(Some(Ruling::File(form.get("title").into()))),
        ("right", "") => Answer::Right,
        ("wrong", "") => Answer::Wrong,
        ("seen", "") => Answer::Seen,
        ("usual", "") => question.usual().ok_or_else(|| form.stale())?,
        _ => {
            return Err(pick(
                "No se guardó: hay puntos escritos. Guárdelos con Enter, o bórrelos.",
                "Not saved: there are points typed. Save them with Enter, or clear them.",
            )
            .into());
        }
    };
    // These have no check to overrule.
    let is_all_or_nothing = question.exercise.is_none() || question.kind == Kind::Changed;
    Ok(Some(match answer {
        Answer::Right if is_all_or_nothing => Ruling::Points(of, of),
        Answer::Wrong if is_all_or_nothing => Ruling::Points(0.0, of),
        Answer::Right => Ruling::Right(causes),
        Answer::Wrong => Ruling::Wrong(causes),
        Answer::Points(share) => Ruling::Points(share * of, of),
        Answer::Seen | Answer::File => Ruling::Seen(causes),
    }))
}

/// An `earlier` ruling as it applies to the new files. A verdict is about all that aula finds in them.
pub(super) fn for_todays_files(
    earlier: &Ruling,
    student: &Entrant,
    exercise: Option<usize>,
) -> Ruling {
    let causes = || {
        let outcome = exercise.map(|at| &student.outcomes[at]);
        outcome
            .iter()
            .flat_map(|outcome| [outcome.causes(Verdict::Fail), outcome.causes(Verdict::Unsure)])
            .flatten()
            .collect()
    };
    match earlier {
        Ruling::Right(_) => Ruling::Right(causes()),
        Ruling::Wrong(_) => Ruling::Wrong(causes()),
        other => other.clone(),
    }
}

/// A member's new comment. One of theirs that the field did not show is added to, and never replaced.
fn comment(view: &View, member: &Member, form: &Form) -> Option<String> {
    let typed = form.find("comment").filter(|typed| *typed != in_one_line(view.comment()))?;
    Some(match member.comment == view.comment() {
        true => typed.into(),
        false => format!("{}\n{typed}", member.comment).trim().into(),
    })
}
