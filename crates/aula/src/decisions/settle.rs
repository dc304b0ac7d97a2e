//! Applies a student's decisions to their marks.

use aula_course::{Mark, Verdict};

use super::questions::cause;
use super::{Decision, Entrant, Ruling, Task};
use crate::report::{Judged, Outcome};

/// What the decisions make of one student's work.
#[derive(Default)]
pub(crate) struct Settlement {
    /// The outcomes with the instructor's verdicts in place of aula's.
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) exercises: Vec<Given>,
    pub(crate) total: Given,
}

/// What the instructor has given an exercise, or the whole.
#[derive(Clone, Default)]
pub(crate) struct Given {
    /// In place of aula's. It is undecided where an answer must be given again.
    pub(crate) mark: Option<Mark>,
    /// A share of the scale to add.
    pub(crate) adjustment: f64,
    pub(crate) comments: Vec<String>,
}

/// The decisions on one exercise of a student's, or on their whole mark.
pub(super) struct Standing<'a> {
    /// Those that were taken on what aula sees now. Of two answers to a question, the last.
    valid: Vec<&'a Decision>,
    /// Whether the last one was taken on something else, and must be asked again.
    pub(super) has_changed: bool,
}

impl<'a> Standing<'a> {
    /// With a `member`, theirs follow those of their team.
    pub(super) fn of(
        student: &Entrant,
        tasks: &[Task],
        exercise: Option<usize>,
        own: &[&'a Decision],
        member: Option<u64>,
    ) -> Standing<'a> {
        let is_here = |own: &&Decision| {
            own.member.is_none_or(|id| Some(id) == member)
                && own.place(tasks) == Some(exercise)
                && !matches!(own.ruling, Ruling::File(_))
        };
        let mut valid: Vec<&Decision> = own.iter().copied().filter(is_here).collect();
        if valid.is_empty() {
            return Standing { valid, has_changed: false };
        }
        let seen = student.seen(exercise);
        // What was found right, and now passes, needs no second answer. Nor does what was left as it was.
        let passes = exercise.is_some_and(|at| student.outcomes[at].verdict() == Verdict::Pass);
        let is_harmless = |last: &Decision| {
            last.comment.is_empty()
                && (last.ruling == Ruling::Leave || last.ruling == Ruling::Right && passes)
        };
        let has_changed = valid.last().is_some_and(|last| last.seen != seen && !is_harmless(last));
        let all = valid.clone();
        valid.retain(|own| {
            own.seen == seen
                && !all.iter().any(|later| {
                    later.step > own.step
                        && (&later.cause, later.member) == (&own.cause, own.member)
                })
        });
        valid.sort_by_key(|own| own.member);
        Standing { valid, has_changed }
    }

    pub(super) fn answer_to(&self, cause: &str) -> Option<&'a Decision> {
        self.valid.iter().copied().rfind(|own| own.cause == cause)
    }

    /// The share of the points that was last given.
    pub(super) fn points(&self) -> Option<f64> {
        self.valid.iter().rev().find_map(|own| match own.ruling {
            Ruling::Points(points, of) => Some(points / of),
            _ => None,
        })
    }

    fn given(&self) -> Given {
        let adjustment = |own: &&Decision| {
            if let Ruling::Adjustment(points, of) = own.ruling { points / of } else { 0.0 }
        };
        Given {
            mark: if self.has_changed {
                Some(Verdict::Unsure.into())
            } else {
                self.points().map(Mark::exactly)
            },
            adjustment: self.valid.iter().map(adjustment).sum(),
            comments: self
                .valid
                .iter()
                .map(|own| own.comment.clone())
                .filter(|comment| !comment.is_empty())
                .collect(),
        }
    }
}

/// `own` are this student's decisions.
pub(crate) fn settle(
    student: &Entrant,
    tasks: &[Task],
    own: &[&Decision],
    member: Option<u64>,
) -> Settlement {
    let standing = |exercise| Standing::of(student, tasks, exercise, own, member);
    let mut settlement = Settlement { total: standing(None).given(), ..Settlement::default() };
    for (at, found) in student.outcomes.iter().enumerate() {
        let (standing, mut outcome) = (standing(Some(at)), found.clone());
        for verdict in [Verdict::Fail, Verdict::Unsure] {
            let is_about_it = |own: &&&Decision| match own.cause.starts_with("Fail") {
                true => Some(&own.cause) == cause(found, verdict).as_ref(),
                false => verdict == Verdict::Unsure,
            };
            let is_a_verdict =
                |own: &&&Decision| matches!(own.ruling, Ruling::Right | Ruling::Wrong);
            if let Some(decision) = standing.valid.iter().filter(is_a_verdict).rfind(is_about_it) {
                // Only the first fault was looked at, so one with another cause stays.
                let first = found.first(verdict).map(|check| &check.cause);
                let is_meant = |check: &Judged| {
                    check.verdict == verdict
                        && (verdict == Verdict::Unsure || Some(&check.cause) == first)
                };
                let meant: Vec<&str> = found
                    .required()
                    .filter(|check| is_meant(check))
                    .map(|check| &*check.id)
                    .collect();
                outcome.overrule(&meant, decision.ruling == Ruling::Right);
            }
        }
        settlement.outcomes.push(outcome);
        settlement.exercises.push(standing.given());
    }
    settlement
}
