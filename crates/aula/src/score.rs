//! A student's marks: aula's, and what the instructor's corrections make of them.

use aula_course::corrections::{Correction, corrected};
use aula_course::{Assignment, Mark};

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
    /// `corrections` are this student's.
    pub(crate) fn new(
        assignment: &Assignment,
        outcomes: &[Outcome],
        corrections: &[&Correction],
    ) -> Score {
        let marked = |exercise: Option<usize>, automatic: Mark, before: Mark| {
            let own =
                || corrections.iter().copied().filter(|correction| correction.exercise == exercise);
            let comments: Vec<&str> = own()
                .map(|correction| &*correction.comment)
                .filter(|comment| !comment.is_empty())
                .collect();
            Marked {
                automatic,
                mark: corrected(before, own(), assignment.scale),
                comment: (!comments.is_empty()).then(|| comments.join("\n")),
            }
        };
        let exercises: Vec<Marked> = outcomes
            .iter()
            .enumerate()
            .map(|(at, outcome)| marked(Some(at), outcome.mark(), outcome.mark()))
            .collect();
        let mean = |mark: fn(&Marked) -> Mark| {
            Mark::mean(
                exercises.iter().map(mark).zip(assignment.parts.iter().map(|part| part.weight)),
            )
        };
        let total =
            marked(None, mean(|exercise| exercise.automatic), mean(|exercise| exercise.mark));
        Score { exercises, total }
    }
}

impl Marked {
    pub(crate) fn is_corrected(&self) -> bool {
        self.mark != self.automatic
    }
}
