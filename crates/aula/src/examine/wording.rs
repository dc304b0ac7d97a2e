//! Puts what the judge and the runner found into a report's words.

use aula_console::pick;
use aula_course::{Exercise, Verdict};
use aula_judge::{
    Cause, Check, Comparison, Crash, Doubt, Fault, Finding, Ground, PAUSE, Unread, without_escapes,
};
use aula_runner::{Obstacle, Project, Role};

use super::wrong_rows;
use crate::hash::{hash, hash_of_files, short_hash};
use crate::report::{Compared, Judged, Outcome, Unrun};
use crate::{screen, words};

/// A report keeps so many cases of a check, and so many characters of each reply.
const MAX_CASES: usize = 60;
const MAX_REPLY: usize = 600;

/// The checks, and what the compiler warned of.
pub(super) type Found = Result<(Vec<Check>, Option<Crash>), Obstacle>;

pub(super) fn outcome(exercise: &Exercise, found: &Found, project: Option<&Project>) -> Outcome {
    let mut outcome = match found {
        Ok((checks, warning)) => {
            let mut outcome = uniform(exercise, Verdict::Pass);
            for (judged, check) in outcome.checks.iter_mut().zip(checks) {
                judged.never_works = check.never_works && !exercise.has_weights;
                if let Some(finding) = &check.finding {
                    explain(judged, finding, project, warning.as_ref());
                }
            }
            outcome
        }
        Err(obstacle @ Obstacle::DoesNotCompile(errors)) => {
            let mut outcome = uniform(exercise, Verdict::Fail);
            for check in &mut outcome.checks {
                (check.message, check.place) = (
                    Some(words::obstacle(obstacle)),
                    errors.first().and_then(|error| error.place.clone()),
                );
            }
            outcome
        }
        Err(obstacle) => Outcome {
            is_of_this_machine: obstacle.is_of_this_machine(),
            ..not_run(exercise, words::obstacle(obstacle))
        },
    };
    if let Err(obstacle) = found {
        let cause = cause_of(obstacle);
        outcome.checks.iter_mut().for_each(|check| check.cause = Some(cause.into()));
    }
    name_the_program(&mut outcome, project);
    outcome
}

/// Decisions store these names, so they never change.
fn cause_of(obstacle: &Obstacle) -> &'static str {
    match obstacle {
        Obstacle::DoesNotCompile(_) => Ground::DoesNotBuild.into(),
        Obstacle::BadCut(_) => "bad-cut",
        Obstacle::Lacks(_) => "lacks-a-file",
        _ if obstacle.is_of_this_machine() => "this-machine",
        _ => "cannot-run",
    }
}

pub(super) fn by_hand(exercise: &Exercise, project: Option<&Project>) -> Outcome {
    let reason = pick("Este ejercicio se califica a mano.", "This exercise is marked by hand.");
    let mut outcome = unrun(exercise, Unrun::ByHand, reason.into());
    name_the_program(&mut outcome, project);
    outcome
}

fn name_the_program(outcome: &mut Outcome, project: Option<&Project>) {
    if let Some(project) = project {
        outcome.file = Some(project.main().name.clone());
        outcome.piece =
            if let Role::Piece { label } = &project.role { Some(label.clone()) } else { None };
        outcome.files = hash_of(project);
        outcome.sources = project.sources.iter().cloned().map(Into::into).collect();
    }
}

/// Decisions store it. A piece has more blank lines when another exercise of its file grows.
fn hash_of(project: &Project) -> String {
    let is_piece = matches!(project.role, Role::Piece { .. });
    let lines = project.sources.iter().flat_map(|source| source.text.split_inclusive('\n'));
    let sources: String = lines.filter(|line| !is_piece || *line != "\n").collect();
    let data: String = project.data.iter().map(|file| hash(&file.bytes)).collect();
    hash_of_files([hash(sources.as_bytes()), data])
}

fn unrun(exercise: &Exercise, why: Unrun, reason: String) -> Outcome {
    let mut outcome = Outcome { unrun: Some(why), ..not_run(exercise, reason) };
    outcome.checks.iter_mut().for_each(|check| check.cause = Some(why.cause().into()));
    outcome
}

/// For an exercise whose program was never questioned. Every check is unsure.
pub(super) fn not_run(exercise: &Exercise, reason: String) -> Outcome {
    Outcome { reason: Some(reason), ..uniform(exercise, Verdict::Unsure) }
}

pub(super) fn no_program(exercise: &Exercise, unread: &[aula_lms::Unread]) -> Outcome {
    unrun(exercise, Unrun::NoProgram, words::no_program(unread))
}

pub(crate) fn absent(exercise: &Exercise) -> Outcome {
    unrun(exercise, Unrun::NoProgram, pick("No se entregó nada.", "Nothing was handed in.").into())
}

/// For an exercise that has no program, beside files of these `names` that might be it.
pub(super) fn left_over(exercise: &Exercise, names: &[String]) -> Outcome {
    let why = if exercise.is_by_hand() { Unrun::ByHand } else { Unrun::LeftOver };
    unrun(exercise, why, words::left_over(names))
}

pub(super) fn not_handed_in(exercise: &Exercise) -> Outcome {
    let reason = pick("No se entregó este ejercicio.", "This exercise was not handed in.");
    let mut outcome = Outcome { reason: Some(reason.into()), ..uniform(exercise, Verdict::Fail) };
    outcome.checks.iter_mut().for_each(|check| {
        (check.message, check.cause) =
            (Some(reason.into()), Some(<&str>::from(Ground::NotHandedIn).into()));
    });
    outcome
}

fn uniform(exercise: &Exercise, verdict: Verdict) -> Outcome {
    let judged = |check: &aula_course::Check| Judged {
        is_required: check.is_required,
        weight: check.weight,
        ..Judged::new(&check.id, &check.title, verdict)
    };
    Outcome { checks: exercise.checks.iter().map(judged).collect(), ..Outcome::default() }
}

fn explain(
    check: &mut Judged,
    finding: &Finding,
    project: Option<&Project>,
    warning: Option<&Crash>,
) {
    let Cause { kind, showed, pattern } = finding.cause();
    check.cause = Some(format!("{kind} {}", short_hash(&showed)));
    check.pattern = short_hash(&pattern);
    check.cases = finding.cases.iter().take(MAX_CASES).map(compared).collect();
    check.dialogue = screen::turns(&finding.dialogue, &finding.marks);
    check.second_dialogue = screen::turns(&finding.second_dialogue, &finding.second_marks());
    check.verdict = if finding.is_fault() { Verdict::Fail } else { Verdict::Unsure };
    check.is_unknown_reply =
        matches!(finding.problem.doubt(), Some(Doubt::Unread(Unread::UnknownAnswer(_))));
    let mut message = words::problem(&finding.problem);
    if let Some(fault) = finding.problem.fault() {
        // A right program may crash on an older version than its student's.
        let costs_marks =
            check.is_required && finding.is_fault() && matches!(fault, Fault::Crashed(_));
        if let Some(version) =
            project.filter(|_| costs_marks).and_then(|project| project.language.version())
        {
            message += &format!(" ({})", version.name);
        }
        check.hint = words::hint(fault, project, warning.filter(|_| check.is_required));
        if let Fault::WrongResult(wrong) = fault {
            wrong_rows::mark(&mut check.dialogue, wrong);
        }
        check.place = match fault {
            Fault::Crashed(Crash { place, .. }) | Fault::Hangs(place) => place.clone(),
            _ => None,
        };
    }
    check.message = Some(message);
}

fn compared(case: &Comparison) -> Compared {
    let reply = without_escapes(&case.reply).replace(['\r', PAUSE], "");
    let short = |text: &str| text.trim_matches('\n').trim_end().chars().take(MAX_REPLY).collect();
    Compared {
        inputs: case.inputs.clone(),
        due: short(&case.due),
        reply: short(&reply),
        holds: case.holds,
    }
}
