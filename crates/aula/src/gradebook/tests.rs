use aula_course::Verdict::{self, Fail, Pass, Unsure};

use super::*;
use crate::report::Judged;

/// Each student has one exercise of two checks. The first holds, and the second is as given.
fn class(seconds: &[(Verdict, &str)]) -> Marking {
    let check = |id: &str, verdict, cause: &str| Judged::new(id, "", verdict).caused_by(cause);
    let student = |(at, &(verdict, cause)): (usize, &(Verdict, &str))| {
        let checks = vec![check("a", Pass, ""), check("b", verdict, cause)];
        let outcome = Outcome { checks, file: Some("a.py".into()), ..Outcome::default() };
        Entrant {
            name: format!("s{at}"),
            seen: vec![seen(&outcome, "")],
            outcomes: vec![outcome],
            ..Entrant::default()
        }
    };
    Marking {
        tasks: vec![Task::default()],
        students: seconds.iter().enumerate().map(student).collect(),
        ..Marking::default()
    }
}

fn answer(marking: &Marking, student: usize, cause: &str, ruling: Ruling) -> Decision {
    let own = &marking.students[student];
    Decision {
        student: own.name.clone(),
        exercise: Some((1, String::new())),
        cause: cause.into(),
        seen: own.seen(Some(0)),
        ruling,
        ..Decision::default()
    }
}

fn mark(marking: &Marking, decisions: &[&Decision]) -> Option<f64> {
    let settled = settle(&marking.students[0], &marking.tasks, decisions, None);
    settled.exercises[0].mark.unwrap_or(settled.outcomes[0].mark()).on(10.0)
}

#[test]
fn the_question_that_settles_most_comes_first_and_a_fault_needs_no_answer() {
    let marking = class(&[(Fail, "x"), (Unsure, "y"), (Unsure, "z"), (Unsure, "z"), (Pass, "")]);
    let found: Vec<_> =
        questions(&marking, &[]).iter().map(|own| (own.kind, own.waiting())).collect();
    assert_eq!(found, [(Kind::Doubt, 2), (Kind::Doubt, 1), (Kind::Fault, 0)]);
}

#[test]
fn a_fault_that_most_share_is_put_first_as_suspect() {
    let marking = class(&[(Unsure, "y"), (Fail, "x"), (Fail, "x"), (Fail, "x"), (Fail, "x")]);
    assert!(questions(&marking, &[])[0].is_suspect);
}

#[test]
fn a_ruling_changes_only_the_checks_that_it_is_about() {
    let doubt = class(&[(Unsure, "y")]);
    assert_eq!(mark(&doubt, &[]), None);
    for (ruling, expected) in
        [(Ruling::Right, 10.0), (Ruling::Wrong, 5.0), (Ruling::Points(1.0, 4.0), 2.5)]
    {
        assert_eq!(mark(&doubt, &[&answer(&doubt, 0, "Unsure: y", ruling)]), Some(expected));
    }
    let fault = class(&[(Fail, "x")]);
    assert_eq!(mark(&fault, &[&answer(&fault, 0, "Fail: x", Ruling::Right)]), Some(10.0));
}

#[test]
fn a_decision_on_something_else_is_asked_again_and_offered_to_a_late_student() {
    let before = class(&[(Unsure, "y")]);
    let decisions = [answer(&before, 0, "Unsure: y", Ruling::Right)];
    let changed = class(&[(Fail, "x"), (Unsure, "y")]);
    assert_eq!(mark(&changed, &[&decisions[0]]), None);
    let asked = questions(&changed, &decisions);
    assert_eq!(asked.iter().map(Question::waiting).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(asked[0].earlier, Some(&decisions[0]));
    assert_eq!(mark(&class(&[(Pass, "")]), &[&decisions[0]]), Some(10.0));
}
