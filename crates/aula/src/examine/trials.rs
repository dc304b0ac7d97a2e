//! Tries a student's programs on the exercises, each pair once.

use std::collections::BTreeMap;
use std::time::Duration;

use aula_course::{Assignment, Exercise, Kind, Verdict};
use aula_judge::{Check, Doubt, Id, Problem, Program, own};
use aula_runner::{Obstacle, Project, Role, Student};

use super::{functions, names, wording};
use crate::report::Outcome;

/// Each built program may keep a process waiting, so only so many are kept.
const MAX_BUILT: usize = 12;

/// How much a program's behaviour says that it is an exercise's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Nothing,
    TakesItsInputs,
    /// Some check that counts holds, beyond running.
    PartlyRight,
    Right,
}

pub(super) struct Trial {
    pub(super) outcome: Outcome,
    pub(super) fit: Fit,
    pub(super) is_bad_cut: bool,
}

pub(super) struct Candidate {
    pub(super) project: Project,
    /// For each exercise, how much its name says that it is that one.
    pub(super) guesses: Vec<usize>,
    /// For a piece, the place of the whole file, if that is a program too.
    pub(super) whole: Option<usize>,
}

pub(super) struct Trials<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) programs: Vec<Candidate>,
    /// By the places of the program and of the exercise.
    pub(super) done: BTreeMap<(usize, usize), Trial>,
    built: BTreeMap<usize, Result<Student, Obstacle>>,
    timeout: Duration,
}

impl Candidate {
    pub(super) fn is_named(&self) -> bool {
        self.guesses.iter().any(|&guess| guess > 0)
    }
}

impl<'a> Trials<'a> {
    /// A program that was handed in twice is one program, with both names.
    pub(super) fn new(
        assignment: &'a Assignment,
        projects: Vec<Project>,
        timeout: Duration,
    ) -> Trials<'a> {
        let mut programs: Vec<Candidate> = Vec::new();
        let texts = |project: &Project| {
            project.sources.iter().map(|source| source.text.trim().to_string()).collect::<Vec<_>>()
        };
        for project in projects {
            let name = &project.main().name;
            let whole = programs.iter().position(|other| {
                other.project.main().name == *name
                    && !matches!(other.project.role, Role::Piece { .. })
            });
            let mut guesses = names::guesses(assignment, name);
            if let Role::Piece { label } = &project.role {
                let own =
                    names::guesses(assignment, &label.rsplit('/').collect::<Vec<_>>().join("/"));
                // In a file that is named for one exercise, numbered comments are its steps.
                if whole.is_some_and(|whole| programs[whole].is_named()) {
                    guesses.fill(0);
                } else if own.iter().any(|&guess| guess > 0) {
                    guesses = own;
                }
            }
            match programs.iter_mut().find(|other| texts(&other.project) == texts(&project)) {
                Some(twin) => {
                    twin.guesses.iter_mut().zip(guesses).for_each(|(old, new)| *old = new.max(*old))
                }
                None => programs.push(Candidate { project, guesses, whole }),
            }
        }
        Trials { assignment, programs, done: BTreeMap::new(), built: BTreeMap::new(), timeout }
    }

    /// Judges a program as an exercise's.
    pub(super) fn hold(&mut self, program: usize, exercise: usize) -> &Trial {
        if !self.done.contains_key(&(program, exercise)) {
            let (assignment, timeout) = (self.assignment, self.timeout);
            let own = &assignment.parts[exercise].exercise;
            let trial = if is_only_functions(own) {
                let project = &self.programs[program].project;
                judge(
                    own,
                    &Student::build(&project.with_calls(&[]), timeout),
                    Some(project),
                    timeout,
                )
            } else {
                self.build(program);
                judge(own, &self.built[&program], Some(&self.programs[program].project), timeout)
            };
            self.done.insert((program, exercise), trial);
        }
        &self.done[&(program, exercise)]
    }

    /// Whether a program passes an exercise. A case or two rule most wrong pairs out.
    pub(super) fn passes(&mut self, program: usize, exercise: usize) -> bool {
        let is_likely = self.programs[program].guesses[exercise] > 0 || self.programs.len() == 1;
        if !is_likely
            && !is_only_functions(&self.assignment.parts[exercise].exercise)
            && !self.done.contains_key(&(program, exercise))
        {
            self.build(program);
            let (Ok(student), exercise) =
                (&self.built[&program], &self.assignment.parts[exercise].exercise)
            else {
                return false;
            };
            if student
                .examined(|program| could_pass(exercise, program), |&could| usize::from(!could))
                != Ok(true)
            {
                return false;
            }
        }
        self.hold(program, exercise).fit == Fit::Right
    }

    fn build(&mut self, program: usize) {
        if self.built.len() == MAX_BUILT && !self.built.contains_key(&program) {
            self.built.pop_first();
        }
        self.built
            .entry(program)
            .or_insert_with(|| Student::build(&self.programs[program].project, self.timeout));
    }
}

fn is_only_functions(exercise: &Exercise) -> bool {
    exercise.own().is_some_and(|own| own.spec.is_only_functions)
}

fn could_pass(exercise: &Exercise, program: &dyn Program) -> bool {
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

pub(super) fn judge(
    exercise: &Exercise,
    student: &Result<Student, Obstacle>,
    project: Option<&Project>,
    timeout: Duration,
) -> Trial {
    if exercise.is_by_hand() {
        return Trial {
            outcome: wording::by_hand(exercise, project),
            fit: Fit::Nothing,
            is_bad_cut: false,
        };
    }
    let ids = exercise.ids();
    let examine = |program: &dyn Program| match &exercise.kind {
        Kind::BuiltIn { rules, .. } => aula_judge::examine(program, rules, &ids),
        Kind::Own(own) if own.spec.is_only_functions => {
            let finding = own::function::loads(program);
            ids.iter().map(|id| Check { id: id.clone(), finding: finding.clone() }).collect()
        }
        Kind::Own(own) => against_the_best_model(exercise, &own.keys, program),
    };
    let is_function = |check: &Check| {
        exercise.own().is_some_and(|own| own.spec.functions.iter().any(|one| one.id == check.id))
    };
    let shortcomings = |checks: &Vec<Check>| {
        let required = checks
            .iter()
            .zip(&exercise.checks)
            .filter(|(check, declared)| declared.is_required && !is_function(check));
        // A profile in which a program does not even run is not the one that it was written for.
        let gravity =
            |check: &Check| if check.id == Id::Runs.name() { exercise.checks.len() * 2 } else { 1 };
        required
            .filter_map(|(check, _)| {
                Some(gravity(check) * (1 + usize::from(check.finding.as_ref()?.is_fault())))
            })
            .sum()
    };
    let found = student.as_ref().map_err(Clone::clone).and_then(|student| {
        let mut checks = student.examined(examine, shortcomings)?;
        if let Some((own, project)) = exercise.own().zip(project) {
            functions::examine(&own.keys, project, timeout, &mut checks);
        }
        // Asking for a warning compiles the program again, and only a failure shows one.
        let warning = if shortcomings(&checks) > 0 { student.warning() } else { None };
        Ok((checks, warning))
    });
    let outcome = wording::outcome(exercise, &found, project);

    let wants_others = |check: &Check| {
        check
            .finding
            .as_ref()
            .is_some_and(|finding| finding.problem == Problem::Doubt(Doubt::OtherInputs))
    };
    let holds = |is_runs: bool| {
        outcome
            .required()
            .any(|check| check.verdict == Verdict::Pass && (check.id == Id::Runs.name()) == is_runs)
    };
    let fit = match &found {
        _ if outcome.verdict() == Verdict::Pass => Fit::Right,
        _ if holds(false) => Fit::PartlyRight,
        Ok((checks, _)) if holds(true) && !checks.iter().any(wants_others) => Fit::TakesItsInputs,
        _ => Fit::Nothing,
    };
    Trial { outcome, fit, is_bad_cut: matches!(found, Err(Obstacle::BadCut(_))) }
}
