//! Calls a student's functions, through one program that is built for all of them.

use aula_judge::own::Key;
use aula_judge::own::function::{self, Caller, Source};
use aula_judge::{Check, Finding};
use aula_runner::{Project, Setting, Student};

/// Gives the `checks` of the exercise's functions their findings.
/// It tells whether the program has one of them by its name.
pub(super) fn examine(
    keys: &[Key],
    project: &Project,
    setting: &Setting,
    program_passes: bool,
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
    let texts =
        project.sources.iter().map(|source| project.language.without_comments(&source.text));
    let code: String = texts.collect();
    let source = Source { signatures: &signatures, code: &code, program_passes };
    let with = |caller: Option<&Caller>| {
        asked.iter().map(|own| function::examine(caller, keys, own, &source)).collect()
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
