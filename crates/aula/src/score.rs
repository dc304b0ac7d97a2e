//! A student's marks: aula's, and what the instructor's decisions and corrections make of them.

use aula_course::corrections::{Correction, corrected};
use aula_course::{Assignment, Mark, Verdict};

use crate::decisions::{Given, Settlement};
use crate::report::Outcome;

pub(crate) struct Score {
    pub(crate) exercises: Vec<Marked>,
    pub(crate) total: Marked,
}

/// The mark of an exercise, or of the whole.
pub(crate) struct Marked {
    pub(crate) automatic: Mark,
    pub(crate) mark: Mark,
    pub(crate) comment: Option<String>,
}

impl Score {
    pub(crate) fn automatic(assignment: &Assignment, outcomes: &[Outcome]) -> Score {
        Score::new(assignment, outcomes, &Settlement::default(), &[])
    }

    /// `corrections` are this student's. A mark among them wins over a decision.
    pub(crate) fn new(
        assignment: &Assignment,
        found: &[Outcome],
        settled: &Settlement,
        corrections: &[&Correction],
    ) -> Score {
        let marked = |exercise: Option<usize>, automatic: Mark, before: Mark, given: &Given| {
            let own =
                || corrections.iter().copied().filter(|correction| correction.exercise == exercise);
            let comments = given.comments.iter().chain(own().map(|correction| &correction.comment));
            let comments: Vec<&str> =
                comments.map(String::as_str).filter(|comment| !comment.is_empty()).collect();
            let is_typed = corrections
                .iter()
                .any(|own| own.mark.is_some() && (exercise.is_none() || own.exercise == exercise));
            let decided =
                given.mark.filter(|_| !is_typed).unwrap_or(before).moved_by(given.adjustment);
            Marked {
                automatic,
                mark: corrected(decided, own(), assignment.scale),
                comment: (!comments.is_empty()).then(|| comments.join("\n")),
            }
        };
        let of_exercise = |(at, outcome): (usize, &Outcome)| {
            let given = settled.exercises.get(at).cloned().unwrap_or_default();
            marked(
                Some(at),
                outcome.mark(),
                settled.outcomes.get(at).unwrap_or(outcome).mark(),
                &given,
            )
        };
        let exercises: Vec<Marked> = found.iter().enumerate().map(of_exercise).collect();
        let mean = |mark: fn(&Marked) -> Mark| {
            Mark::mean(
                exercises.iter().map(mark).zip(assignment.parts.iter().map(|part| part.weight)),
            )
        };
        let total = marked(
            None,
            mean(|exercise| exercise.automatic),
            mean(|exercise| exercise.mark),
            &settled.total,
        );
        Score { exercises, total }
    }

    /// Where the instructor has given a mark, no doubt is left to show. Full marks leave no fault either.
    pub(crate) fn close_doubts(&self, outcomes: &mut [Outcome]) {
        for (outcome, own) in outcomes.iter_mut().zip(&self.exercises) {
            let marked = if own.mark.is_decided() { own } else { &self.total };
            let (Some(mark), true) = (marked.mark.on(1000.0), marked.is_corrected()) else {
                continue;
            };
            let best = if own.mark.is_decided() { outcome.mark() } else { self.total.automatic }
                .range(1000.0)[1];
            let is_open = |verdict: Verdict| {
                verdict == Verdict::Unsure
                    || verdict == Verdict::Fail && mark == 1000.0 && own.is_corrected()
            };
            let open: Vec<String> = outcome
                .required()
                .filter(|check| is_open(check.verdict))
                .map(|check| check.id.clone())
                .collect();
            outcome.overrule(&open.iter().map(String::as_str).collect::<Vec<_>>(), mark >= best);
        }
    }
}

impl Marked {
    pub(crate) fn is_corrected(&self) -> bool {
        self.mark != self.automatic
    }
}
