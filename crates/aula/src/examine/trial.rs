//! Judges one program as one exercise's.

use aula_course::{Exercise, Kind, Verdict};
use aula_judge::{Check, Crash, Doubt, Fault, Id, Problem, Program, own};
use aula_runner::{Obstacle, Project, Role, Setting, Student};

use super::{functions, wording};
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

/// A program is judged against one model throughout: the one that gives it the best mark.
fn against_the_best_model(
    exercise: &Exercise,
    keys: &[own::Key],
    program: &dyn Program,
) -> Vec<Check> {
    let loss = |found: &own::Examination| {
        let required =
            found.checks.iter().zip(&exercise.checks).filter(|(_, declared)| declared.is_required);
        let lost = required.filter_map(|(check, declared)| {
            Some(declared.weight * (1.0 + f64::from(check.finding.as_ref()?.is_fault())))
        });
        ((1000.0 * lost.sum::<f64>()) as u64, found.misses)
    };
    let mut found = Vec::new();
    for key in keys {
        found.push(own::examine(program, key, &exercise.ids()));
        if found.iter().any(|found| found.misses == 0) {
            break;
        }
    }
    found.into_iter().min_by_key(loss).map_or(Vec::new(), |found| found.checks)
}

/// The checks, and what the compiler warned of.
pub(super) type Found = Result<(Vec<Check>, Option<Crash>), Obstacle>;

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
    let mut has_its_function = false;
    let found = student.as_ref().map_err(Clone::clone).and_then(|student| {
        let mut checks = student.examined(
            |program| examine(exercise, program),
            |checks| shortcomings(exercise, checks),
        )?;
        if let Some((own, (project, setting))) = exercise.own().zip(source) {
            has_its_function = functions::examine(&own.keys, project, setting, &mut checks);
        }
        if let Some(piece) = project.filter(|own| matches!(own.role, Role::Piece { .. })) {
            excuse_a_lost_call(piece, &mut checks);
        }
        // Asking for a warning compiles the program again, and only a failure shows one.
        let warning = if shortcomings(exercise, &checks) > 0 { student.warning() } else { None };
        Ok((checks, warning))
    });
    weigh(exercise, &found, project, has_its_function)
}

fn examine(exercise: &Exercise, program: &dyn Program) -> Vec<Check> {
    let ids = exercise.ids();
    match &exercise.kind {
        Kind::BuiltIn { rules, .. } => aula_judge::examine(program, rules, &ids),
        Kind::Own(own) if own.spec.is_only_functions => {
            let finding = own::function::loads(program);
            ids.into_iter().map(|id| Check { id, finding: finding.clone() }).collect()
        }
        Kind::Own(own) => against_the_best_model(exercise, &own.keys, program),
    }
}

/// How badly the main program does. A fault counts twice as much as a doubt.
fn shortcomings(exercise: &Exercise, checks: &[Check]) -> usize {
    let is_function = |check: &Check| {
        exercise.own().is_some_and(|own| own.spec.functions.iter().any(|one| one.id == check.id))
    };
    // A profile in which a program does not even run is not the one that it was written for.
    let gravity =
        |check: &Check| if check.id == Id::Runs.name() { exercise.checks.len() * 2 } else { 1 };
    let all = checks.iter().zip(&exercise.checks);
    all.filter(|(check, declared)| declared.is_required && !is_function(check))
        .filter_map(|(check, _)| {
            Some(gravity(check) * (1 + usize::from(check.finding.as_ref()?.is_fault())))
        })
        .sum()
}

/// The piece of a file that has a function may lack the lines that read its arguments.
fn excuse_a_lost_call(piece: &Project, checks: &mut [Check]) {
    let problems = checks.iter_mut().filter_map(|check| Some(&mut check.finding.as_mut()?.problem));
    let mut unasked = problems.filter(|problem| **problem == Fault::NeverAsks.into()).peekable();
    if unasked.peek().is_some() && !piece.signatures().is_empty() {
        unasked.for_each(|problem| *problem = Doubt::NeverCalled.into());
    }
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
    let has = |problem: Problem| findings().any(|finding| finding.problem == problem);
    let fit = if outcome.required().all(|check| check.verdict == Verdict::Pass) {
        Fit::Right
    } else if holds(false) || has_its_function {
        Fit::PartlyRight
    } else if holds(true) && !has(Doubt::OtherInputs.into()) && !is_only_functions(exercise) {
        Fit::TakesItsInputs
    } else {
        Fit::Nothing
    };
    Trial {
        fit,
        marks: mark.range(1000.0).map(|mark| mark as u32),
        is_unjudged: !mark.is_decided() && (fit > Fit::Nothing || found.is_err()),
        may_hold_more: fit == Fit::Nothing && !mark.is_decided() || has(Fault::AsksOn.into()),
        is_bad_cut: matches!(found, Err(Obstacle::BadCut(_))),
        outcome,
    }
}
