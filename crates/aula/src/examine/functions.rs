//! Calls a student's functions, through one program that is built for all of them.

use aula_judge::own::Key;
use aula_judge::own::function::{self, Caller};
use aula_judge::{Check, Finding};
use aula_runner::{Project, Setting, Student};

/// Gives the `checks` of the exercise's functions their findings, by the model that suits them best.
/// It tells whether the program has one of them by its name.
pub(super) fn examine(
    keys: &[Key],
    project: &Project,
    setting: &Setting,
    checks: &mut [Check],
) -> bool {
    let asked = keys.iter().take(1).flat_map(|key| &key.spec.functions);
    let asked: Vec<_> = asked.filter(|own| checks.iter().any(|check| check.id == own.id)).collect();
    if asked.is_empty() {
        return false;
    }
    let signatures = project.signatures();
    let calls = function::plan(&keys[0], &signatures);
    let shortcomings = |found: &Vec<Option<Finding>>| {
        found.iter().flatten().map(|finding| 1 + usize::from(finding.is_fault())).sum::<usize>()
    };
    let with = |caller: Option<&Caller>| {
        let by_model = |key| {
            asked.iter().map(|own| function::examine(caller, key, own, &signatures)).collect()
        };
        keys.iter().map(by_model).min_by_key(shortcomings).unwrap_or_default()
    };
    let is_ours = |line: &_| project.is_added(line);
    let found = Student::build(&project.with_calls(&calls), setting).and_then(|student| {
        student.examined(
            |program| with(Some(&Caller { program, calls: &calls, is_ours: &is_ours })),
            shortcomings,
        )
    });
    for (own, finding) in asked.iter().zip(found.unwrap_or_else(|_| with(None))) {
        checks
            .iter_mut()
            .filter(|check| check.id == own.id)
            .for_each(|check| check.finding = finding.clone());
    }
    asked.iter().any(|own| signatures.iter().any(|signature| own.is_named(signature)))
}
