//! Judges one program as one exercise's.

use aula_course::{Exercise, Kind, Verdict};
use aula_judge::{Asked, Check, Doubt, Fault, Id, Program, own, shortcomings};
use aula_runner::{Obstacle, Project, Setting, Student};

use super::functions;
use super::wording::{self, Found};
use crate::report::Outcome;

/// How much a program's behaviour says that it is an exercise's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Nothing,
    TakesItsInputs,
    /// Some check that counts holds, beyond running, or it has a function of the name demanded.
    PartlyRight,
    Right,
}

/// What was found. Pairing goes by all but the `outcome`, which is the same in words.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) outcome: Outcome,
    pub(super) fit: Fit,
    /// The lowest and the highest mark that it may come to, in thousandths.
    pub(super) marks: [u32; 2],
    /// Whether it could not be run, or took the inputs and could not be read.
    pub(super) is_unjudged: bool,
    /// Whether it does more than the exercise, as two that were not cut apart would.
    pub(super) may_hold_more: bool,
    pub(super) is_bad_cut: bool,
}

pub(super) fn is_only_functions(exercise: &Exercise) -> bool {
    exercise.own().is_some_and(|own| own.spec.is_only_functions)
}

pub(super) fn could_pass(exercise: &Exercise, program: &dyn Program) -> bool {
    let Some(own) = exercise.own() else { return true };
    // An exercise whose first results were left out of the mark cannot be ruled out by them.
    own.spec.shows.iter().any(|show| exercise.checks.iter().all(|check| check.id != show.id))
        || own.keys.iter().any(|key| own::could_be(program, key))
}

pub(super) fn judge(
    exercise: &Exercise,
    student: &Result<Student, Obstacle>,
    source: Option<(&Project, &Setting)>,
) -> Trial {
    let project = source.map(|(project, _)| project);
    if exercise.is_by_hand() {
        return Trial {
            outcome: wording::by_hand(exercise, project),
            fit: Fit::Nothing,
            marks: [0, 1000],
            is_unjudged: false,
            may_hold_more: false,
            is_bad_cut: false,
        };
    }
    let (mut has_its_function, asked) = (false, asked(exercise));
    let numbers = project.map_or(Vec::new(), |project| project.constants().all);
    let examine = |program: &dyn Program| examine(exercise, program, &numbers);
    let found = student.as_ref().map_err(Clone::clone).and_then(|student| {
        let mut checks = student.examined(examine, |checks| shortcomings(checks, &asked))?;
        let may_be_lucky = shortcomings(&checks, &asked) == 0 && !is_only_functions(exercise);
        if let Some(junk) = may_be_lucky.then(|| student.examined_with_junk(examine)).flatten() {
            checks = checks
                .into_iter()
                .zip(&junk)
                .map(|(check, junk)| check.unless_by_luck(junk))
                .collect();
        }
        if let Some((own, (project, setting))) = exercise.own().zip(source) {
            let passes = !own.spec.is_only_functions && shortcomings(&checks, &asked) == 0;
            has_its_function = functions::examine(&own.keys, project, setting, passes, &mut checks);
        }
        // Asking for a warning compiles the program again, and only a failure shows one.
        let warning = if shortcomings(&checks, &asked) > 0 { student.warning() } else { None };
        Ok((checks, warning))
    });
    weigh(exercise, &found, project, has_its_function)
}

fn examine(exercise: &Exercise, program: &dyn Program, numbers: &[f64]) -> Vec<Check> {
    let ids = exercise.ids();
    match &exercise.kind {
        Kind::BuiltIn { rules, .. } => aula_judge::examine(program, rules, &ids),
        Kind::Own(own) if own.spec.is_only_functions => {
            let finding = own::function::loads(program);
            ids.iter().map(|id| Check::new(id, finding.clone())).collect()
        }
        Kind::Own(own) => own::examine(program, &own.keys, &asked(exercise), numbers),
    }
}

/// The checks of the main program count by their weights. Its functions are called apart.
fn asked(exercise: &Exercise) -> Vec<Asked> {
    let functions = exercise.own().map_or(&[][..], |own| &own.spec.functions);
    let asked = |check: &aula_course::Check| {
        let counts = check.is_required && functions.iter().all(|function| function.id != check.id);
        // A check of no weight still decides whether the program passes.
        let weight = if counts { check.weight.max(f64::MIN_POSITIVE) } else { 0.0 };
        Asked { id: check.id.clone(), weight }
    };
    exercise.checks.iter().map(asked).collect()
}

fn weigh(
    exercise: &Exercise,
    found: &Found,
    project: Option<&Project>,
    has_its_function: bool,
) -> Trial {
    let outcome = wording::outcome(exercise, found, project);
    let mark = outcome.mark();
    let holds = |is_runs: bool| {
        let mut passed = outcome.required().filter(|check| check.verdict == Verdict::Pass);
        passed.any(|check| (check.id == Id::Runs.name()) == is_runs)
    };
    let findings =
        || found.iter().flat_map(|(checks, _)| checks).filter_map(|check| check.finding.as_ref());
    let wants_others =
        findings().any(|finding| finding.problem.doubt() == Some(&Doubt::OtherInputs));
    let has = |fault: Fault| findings().any(|finding| finding.problem.fault() == Some(&fault));
    let fit = if outcome.required().all(|check| check.verdict == Verdict::Pass) {
        Fit::Right
    } else if holds(false) || has_its_function {
        Fit::PartlyRight
    } else if holds(true) && !wants_others && !is_only_functions(exercise) {
        Fit::TakesItsInputs
    } else {
        Fit::Nothing
    };
    Trial {
        fit,
        marks: mark.range(1000.0).map(|mark| mark as u32),
        is_unjudged: !mark.is_decided() && (fit > Fit::Nothing || found.is_err()),
        may_hold_more: fit == Fit::Nothing && !mark.is_decided() && !has(Fault::NeverAsks)
            || has(Fault::AsksOn),
        is_bad_cut: matches!(found, Err(Obstacle::BadCut(_))),
        outcome,
    }
}
