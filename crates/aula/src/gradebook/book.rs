//! Finds the student and the exercise of each decision, among today's.

use std::collections::HashMap;

use aula_console::is_same_person;

use super::decision::{Decision, ExerciseName};
use super::findings::{Entrant, Findings, Task};

/// A student's decisions, the oldest first, each with its exercise's place.
pub(crate) type Record<'a> = Vec<(Option<usize>, &'a Decision)>;

pub(crate) struct Book<'a> {
    /// In the order of the students.
    pub(crate) records: Vec<Record<'a>>,
    /// What was given to a student, a member or an exercise that is no longer there.
    pub(crate) strays: Vec<&'a Decision>,
}

impl<'a> Book<'a> {
    pub(crate) fn new(findings: &Findings, decisions: &'a [Decision]) -> Book<'a> {
        let mut records = vec![Record::new(); findings.students.len()];
        let mut strays: Vec<&Decision> = Vec::new();
        let mut owners = HashMap::new();
        for decision in decisions {
            let owner = *owners
                .entry((&decision.student, &decision.id, decision.team))
                .or_insert_with(|| owner(&findings.students, decision));
            let has_the_member = |&at: &usize| {
                let members = &findings.students[at].members;
                decision.member.is_none_or(|id| members.iter().any(|(number, _)| *number == id))
            };
            let exercise = match &decision.exercise {
                Some(name) => place(&findings.tasks, name).map(Some),
                None => Some(None),
            };
            match owner.filter(has_the_member).zip(exercise) {
                Some((student, exercise)) => records[student].push((exercise, decision)),
                None => {
                    strays.retain(|earlier| !replaces(decision, earlier));
                    strays.extend(decision.ruling.gives_something().then_some(decision));
                }
            }
        }
        Book { records, strays }
    }
}

fn replaces(later: &Decision, earlier: &Decision) -> bool {
    (&later.student, &later.id, later.member, &later.exercise)
        == (&earlier.student, &earlier.id, earlier.member, &earlier.exercise)
        && later.ruling.replaces(&earlier.ruling)
}

/// A student is known by their number, or else by their name. A decision that fits two fits nobody.
fn owner(students: &[Entrant], decision: &Decision) -> Option<usize> {
    let is_named = |student: &Entrant| is_same_person(&student.name, &decision.student);
    let has_the_number = |student: &Entrant| !decision.id.is_empty() && student.id == decision.id;
    let tests: [&dyn Fn(&Entrant) -> bool; 4] = [
        &|student| student.id == decision.id && student.name == decision.student,
        &|student| has_the_number(student) && is_named(student),
        &|student| has_the_number(student) && student.is_team == decision.team,
        &|student| (student.id.is_empty() || decision.id.is_empty()) && is_named(student),
    ];
    let those = |fits: &dyn Fn(&Entrant) -> bool| {
        (0..students.len()).filter(|&at| fits(&students[at])).collect::<Vec<_>>()
    };
    let found = tests.into_iter().map(those).find(|found| !found.is_empty())?;
    (found.len() == 1).then(|| found[0])
}

/// An exercise is known by its file, and then by its title. Two variants of one of the ten have
/// both alike, and go by their numbers.
fn place(tasks: &[Task], name: &ExerciseName) -> Option<usize> {
    let likeness = |at: &usize| (tasks[*at].file == name.file, tasks[*at].title == name.title);
    let alike = (0..tasks.len()).filter(|at| likeness(at) != (false, false));
    alike.max_by_key(|at| (likeness(at), std::cmp::Reverse((at + 1).abs_diff(name.number))))
}
