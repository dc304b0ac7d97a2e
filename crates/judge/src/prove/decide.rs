//! Turns how a result was read into a pass, a proof or a question.

use super::doubt::Doubt;
use super::fault::{Fault, Mistake, WrongResult};
use super::finding::{Finding, Outcome, Problem};
use super::proof;
use super::trial::Trial;
use crate::read::same::{Likeness, Margin, same};
use crate::read::sight::{Seen, Sight};
use crate::spec::datum::{Datum, Show};

/// How one of all the `trials` of a result came out.
pub(crate) fn decide(
    show: &Show,
    trials: &[Trial],
    at: usize,
    mistake: Option<Mistake>,
) -> Outcome {
    let trial = &trials[at];
    if trial.sight.holds() {
        return Ok(());
    }
    let fault = wrong_result(show, trial.inputs, trial.due, trial.sight, mistake);
    let proof = (trial.clean().ok().filter(|_| !trial.may_suit_another_model))
        .and_then(|clean| proof::of_a_result(clean, show, trial, trials, &fault));
    let problem =
        proof.map_or_else(|| Problem::Question(doubt(trial), Some(fault)), Problem::Proven);
    let finding = Finding::new(problem, trial.dialogue).marking_from(trial.answered);
    Err(match trial.sight.miss().flatten().and_then(|seen| first_wrong_turn(show, trial, seen)) {
        Some(turn) => finding.marking([turn + 1]),
        None => finding,
    })
}

pub(crate) fn wrong_result(
    show: &Show,
    inputs: &[String],
    due: Option<&Datum>,
    sight: &Sight,
    mistake: Option<Mistake>,
) -> Fault {
    Fault::WrongResult(Box::new(WrongResult {
        name: show.name.clone(),
        inputs: inputs.into(),
        expected: due.cloned(),
        shown: sight.miss().flatten().map(|seen| (seen.datum.clone(), seen.quote.clone())),
        is_beside_right: matches!(sight, Sight::Wrong(_, standing) if standing.is_beside_right),
        mistake: mistake.filter(|_| due.is_some() && sight.miss().is_some()),
    }))
}

/// Why there is no proof.
fn doubt(trial: &Trial) -> Doubt {
    match (trial.sight, trial.clean()) {
        (Sight::Unread(unread), _) if trial.sight.miss().is_none() => Doubt::Unread(unread.clone()),
        (_, Err(why)) => Doubt::Unclean(why),
        _ if trial.may_suit_another_model => Doubt::OtherModel,
        (Sight::Unread(unread), _) => Doubt::Unread(unread.clone()),
        _ => Doubt::Unproven,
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
