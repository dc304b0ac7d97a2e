use aula_course::Verdict::{self, Fail, Pass, Unsure};

use super::findings::Task;
use super::*;
use crate::report::{Judged, Outcome};

/// Each student has one exercise of two checks. The first holds, and the second is as given.
fn class(seconds: &[(Verdict, &str)]) -> Findings {
    let student = |(at, &(verdict, cause)): (usize, &(Verdict, &str))| {
        let second = Judged { cause: Some(cause.into()), ..Judged::new("b", "", verdict) };
        let checks = vec![Judged::new("a", "", Pass), second];
        let outcome = Outcome { checks, file: Some("a.py".into()), ..Outcome::default() };
        Entrant { name: format!("Ana {at}"), outcomes: vec![outcome], ..Entrant::default() }
    };
    Findings {
        scale: 10.0,
        tasks: vec![Task {
            weight: 1.0,
            file: "a.toml".into(),
            title: "A".into(),
            ..Task::default()
        }],
        students: seconds.iter().enumerate().map(student).collect(),
        ..Findings::default()
    }
}

fn given(findings: &Findings, ruling: Ruling) -> Decision {
    Decision::new(&findings.students[0], &findings.tasks, Some(0), None, ruling)
}

fn mark(findings: &Findings, decisions: &[Decision]) -> Option<f64> {
    let book = Book::new(findings, decisions);
    Score::of(findings, &findings.students[0], &book.records[0]).total.mark.on(10.0)
}

#[test]
fn a_group_is_those_who_did_the_same_in_every_case() {
    let mut findings = class(&[(Fail, "x"), (Unsure, "z"), (Unsure, "z"), (Unsure, "z")]);
    findings.students[1].outcomes[0].checks[1].pattern = "another".into();
    let found = questions(&findings, &Book::new(&findings, &[]));
    let found: Vec<_> = found
        .iter()
        .map(|question| (question.kind, question.waiting(), question.unseen()))
        .collect();
    assert_eq!(found, [(Kind::Doubt, 2, 0), (Kind::Doubt, 1, 0), (Kind::Fault, 0, 1)]);
}

#[test]
fn a_verdict_changes_only_the_checks_that_have_its_causes() {
    let (doubt, cause) = (class(&[(Unsure, "y")]), || vec!["y".to_string()]);
    assert_eq!(mark(&doubt, &[]), None);
    for (ruling, expected) in [
        (Ruling::Right(cause()), 10.0),
        (Ruling::Wrong(cause()), 5.0),
        (Ruling::Points(1.0, 4.0), 2.5),
    ] {
        assert_eq!(mark(&doubt, &[given(&doubt, ruling)]), Some(expected));
    }
    assert_eq!(mark(&class(&[(Fail, "x")]), &[given(&doubt, Ruling::Right(cause()))]), Some(5.0));
}

#[test]
fn an_exercise_is_known_by_its_file_and_then_by_its_title() {
    let mut findings = class(&[(Pass, "")]);
    let decisions = [given(&findings, Ruling::Points(1.0, 4.0))];
    for (file, title, is_found) in
        [("a.toml", "B", true), ("b.toml", "A", true), ("b.toml", "B", false)]
    {
        (findings.tasks[0].file, findings.tasks[0].title) = (file.into(), title.into());
        assert_eq!(Book::new(&findings, &decisions).strays.is_empty(), is_found);
    }
}

#[test]
fn a_decision_that_fits_two_students_fits_nobody() {
    let mut findings = class(&[(Pass, ""), (Pass, "")]);
    let decisions = [given(&findings, Ruling::Comment("Bien".into()))];
    for (student, id) in findings.students.iter_mut().zip(["1", "2"]) {
        (student.name, student.id) = ("Ana 0".into(), id.into());
    }
    assert_eq!(Book::new(&findings, &decisions).strays.len(), 1);
}

#[test]
fn a_number_is_never_used_again() {
    let new = || vec![given(&class(&[(Pass, "")]), Ruling::NoPoints)];
    let undone = Decisions::default().with(new()).without(|_| true);
    let Ok(file::Stored::Current(read)) = file::parse(&file::as_text(&undone)) else { panic!() };
    assert_eq!(read.with(new()).all[0].number, 2);
}
