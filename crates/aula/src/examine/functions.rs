//! Calls a student's functions, through one program that is built for all of them.

use aula_judge::own::function::{self, Caller, Source};
use aula_judge::own::{Flaw, Key, Refusal};
use aula_judge::{Check, Finding, Problem};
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
    let asked: Vec<_> =
        asked.filter(|function| checks.iter().any(|check| check.id == function.id)).collect();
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
    let numbers = project.constants().all;
    let source = Source { signatures: &signatures, code: &code, numbers: &numbers, program_passes };
    let with = |caller: Option<&Caller>| {
        asked.iter().map(|wanted| function::examine(caller, keys, wanted, &source)).collect()
    };
    let is_ours = |line: &_| project.is_added(line);
    let found = Student::build(&project.with_calls(&calls), setting).and_then(|student| {
        student.examined(
            |program| with(Some(&Caller { program, calls: &calls, is_ours: &is_ours })),
            shortcomings,
        )
    });
    for (function, finding) in asked.iter().zip(found.unwrap_or_else(|_| with(None))) {
        checks
            .iter_mut()
            .filter(|check| check.id == function.id)
            .for_each(|check| check.finding = finding.clone());
    }
    asked.iter().any(|function| signatures.iter().any(|signature| function.is_named(signature)))
}

/// Holds a model's own functions to its `key`, and tells the key which of them take sets.
/// A model need not have them.
pub(crate) fn of_the_model(
    key: &mut Key,
    project: &Project,
    setting: &Setting,
) -> Result<(), Refusal> {
    let signatures = project.signatures();
    let finding = |key: &Key, at: usize| {
        let mut checks = [Check::new(&key.spec.functions[at].id, None)];
        examine(&[Key { oracle: None, ..key.clone() }], project, setting, false, &mut checks);
        checks[0].finding.take()
    };
    for at in 0..key.spec.functions.len() {
        let has_it = signatures.iter().any(|signature| key.spec.functions[at].is_named(signature));
        let Some(with_lists) = has_it.then(|| finding(key, at)).flatten() else { continue };
        key.spec.functions[at].takes_sets = true;
        key.spec.functions[at].takes_sets = finding(key, at).is_none();
        if let (Problem::Proven(proof), false) =
            (with_lists.problem, key.spec.functions[at].takes_sets)
        {
            return Err(Refusal {
                flaw: Flaw::FailsItsFunction(proof.fault().clone()),
                dialogue: Vec::new(),
            });
        }
    }
    Ok(())
}
