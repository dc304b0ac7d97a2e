//! Turns what was read into a verdict. No other code makes a fault of a result, and this makes one
//! only of a value that was seen, or of silence.

use crate::finding::Outcome;
use crate::reading::same::{Likeness, Margin, same};
use crate::reading::{Agreement, Seen, Sight};
use crate::{Datum, Fault, Finding, Line, Mistake, Problem, Show};

/// One case of one result: what was typed, what was due, and how it was read.
pub(crate) struct Trial<'a> {
    pub(crate) inputs: &'a [String],
    pub(crate) due: Option<&'a Datum>,
    pub(crate) sight: &'a Sight,
    /// The run, up to the reply that matters.
    pub(crate) dialogue: &'a [Line],
    /// The place in it at which that reply starts.
    pub(crate) answered: usize,
}

impl Trial<'_> {
    /// What it shows in place of the right value, which is `None` for silence.
    pub(crate) fn miss(&self, show: &Show) -> Option<Option<&Seen>> {
        match self.sight {
            Sight::Seen(seen) if seen.agreement() != Agreement::Right => Some(Some(seen)),
            Sight::Silent if !show.may_be_silent(self.due) => Some(None),
            _ => None,
        }
    }

    /// A problem whose proof is the reply.
    pub(crate) fn finding(&self, problem: impl Into<Problem>) -> Finding {
        Finding::new(problem, self.dialogue).marking_from(self.answered)
    }
}

/// How one of all the `trials` of a result came out.
pub(crate) fn decide(
    show: &Show,
    trials: &[Trial],
    at: usize,
    mistake: Option<Mistake>,
) -> Outcome {
    let trial = &trials[at];
    let (name, inputs) = (show.name.clone(), trial.inputs.to_vec());
    match (trial.sight, trial.miss(show)) {
        (Sight::Unread(doubt), _) => Err(trial.finding(doubt.clone())),
        (Sight::SameAs(other), _) => {
            let expected =
                [trial, &trials[*other]].map(|own| own.due.map_or(String::new(), Datum::to_string));
            Err(trial
                .finding(Fault::SameReply { inputs, expected })
                .beside(trials[*other].dialogue))
        }
        (_, None) => Ok(()),
        (_, Some(seen)) => {
            let finding = trial.finding(Fault::WrongResult(Box::new(crate::WrongResult {
                name,
                inputs,
                expected: trial.due.cloned(),
                shown: seen.map(|seen| (seen.datum.clone(), seen.quote.clone())),
                is_beside_right: seen
                    .is_some_and(|seen| seen.agreement() == Agreement::WrongBesideRight),
                mistake: mistake.filter(|_| trial.due.is_some()),
            })));
            Err(match seen.and_then(|seen| first_wrong_turn(show, trial, seen)) {
                Some(turn) => finding.marking([turn + 1]),
                None => finding,
            })
        }
    }
}

/// In a result that is spread over the run, such as a menu's, the reply that went wrong.
fn first_wrong_turn(show: &Show, trial: &Trial, seen: &Seen) -> Option<usize> {
    let margin = Margin::of_one(show, trial.due?, &seen.datum);
    let (due, shown) = (trial.due?.items(), seen.datum.items());
    let right = due
        .iter()
        .zip(&shown)
        .take_while(|(due, shown)| same(due, shown, &margin) == Likeness::Same);
    seen.turns
        .get(right.count())
        .copied()
        .filter(|_| seen.turns.iter().any(|turn| *turn < trial.answered))
}
