//! Names a classic mistake, where every wrong value is just what that mistake would give.

use super::{Read, Repeat};
use crate::decide::Trial;
use crate::reading::Sight;
use crate::reading::numbers::numbers;
use crate::{Datum, Line, Mistake, Shape, Show};

/// Two numbers that are this close are the same to one decimal.
const ROUNDING: f64 = 0.051;
/// A value is the neighbouring case's if it is this many times nearer to that than to its own.
const NEARER: f64 = 3.0;

/// A slip at a boundary spoils one case in so many at most.
const AT_MOST: usize = 3;

/// A case in which a result was wrong, and what it showed.
type Miss<'a> = (&'a Trial<'a>, Option<&'a Datum>);

pub(super) fn name(reads: &[Read], show: &Show, trials: &[Trial]) -> Option<Mistake> {
    let miss = |trial| match Trial::miss(trial, show) {
        Some(seen) => Some((trial, seen.map(|seen| &seen.datum))),
        None => {
            if let Sight::SameAs(other) = trial.sight {
                Some((trial, trials[*other].due))
            } else {
                None
            }
        }
    };
    let misses: Vec<Miss> =
        trials.iter().filter(|trial| trial.due.is_some()).filter_map(miss).collect();
    let is_never_right = !trials.iter().any(|trial| trial.sight.is_right());
    let all = |test: &dyn Fn(&Miss) -> bool| !misses.is_empty() && misses.iter().all(test);
    let all_numbers = |test: &dyn Fn(f64, f64, &[f64]) -> bool| {
        all(&|(trial, shown)| {
            trial
                .due
                .and_then(Datum::value)
                .zip(shown.and_then(Datum::value))
                .is_some_and(|(due, shown)| test(due, shown, &inputs(trial)))
        })
    };
    let end: Option<f64> = reads.iter().find_map(|read| {
        if let Repeat::Until(end) = &read.repeat { end.parse().ok() } else { None }
    });
    let counts_the_end = |due: f64, shown: f64, inputs: &[f64]| {
        let count = inputs.len() as f64;
        let wrong_ways =
            |end: f64| [end, due + 1.0, due + end, (due * (count - 1.0) + end) / count];
        end.is_some_and(|end| wrong_ways(end).iter().any(|value| (value - shown).abs() < ROUNDING))
    };
    // A largest or a smallest value that is always the ending one looks like a fixed number.
    let shows_the_end = |(trial, shown): &Miss| {
        let reply: String =
            trial.dialogue.iter().skip(trial.answered).filter_map(Line::printed).collect();
        let is_an_input =
            trial.due.and_then(Datum::value).is_some_and(|due| inputs(trial).contains(&due));
        shown.is_none()
            && is_an_input
            && numbers(&reply).iter().any(|number| number.as_decimal().parse().ok() == end)
    };
    // With an ending value of 0, two mistakes look the same.
    let or_the_zero =
        |mistake| Some(if end == Some(0.0) { Mistake::ZeroAtEitherEnd } else { mistake });

    match &show.shape {
        _ if show.repeats => None,
        Shape::Words(answers)
            if answers.len() == 2
                && is_never_right
                && trials.iter().all(|trial| matches!(trial.sight, Sight::Seen(_))) =>
        {
            Some(Mistake::SwappedAnswers)
        }
        Shape::Number
            if all_numbers(&|due, shown, inputs| shown == 0.0 && inputs.contains(&due)) =>
        {
            or_the_zero(Mistake::StartsAtZero)
        }
        Shape::Number
            if all_numbers(&|due, shown, _| due.trunc() == shown || due.floor() == shown) =>
        {
            Some(Mistake::WholeDivision)
        }
        Shape::Number if all(&shows_the_end) => or_the_zero(Mistake::CountsTheEnd),
        Shape::Number if all_numbers(&counts_the_end) => Some(Mistake::CountsTheEnd),
        Shape::Number | Shape::Words(_)
            if AT_MOST * misses.len() <= trials.len()
                && all(&|miss| is_on_the_other_side(miss, trials)) =>
        {
            Some(Mistake::Boundary)
        }
        _ => None,
    }
}

fn inputs(trial: &Trial) -> Vec<f64> {
    trial.inputs.iter().filter_map(|line| line.parse().ok()).collect()
}

/// Whether it shows what is right for the case next to this one, across a boundary.
fn is_on_the_other_side((trial, shown): &Miss, all: &[Trial]) -> bool {
    let own = inputs(trial);
    all.iter().any(|other| {
        let theirs = inputs(other);
        let distance: f64 = own.iter().zip(&theirs).map(|(own, theirs)| (own - theirs).abs()).sum();
        let is_like_theirs = match [*shown, trial.due, other.due].map(|datum| datum?.value()) {
            [Some(shown), Some(due), Some(theirs)] => {
                NEARER * (shown - theirs).abs() < (shown - due).abs()
            }
            _ => shown
                .map_or(other.due.is_some_and(Datum::is_nothing), |shown| Some(shown) == other.due),
        };
        theirs.len() == own.len() && distance > 0.0 && distance <= 1.0 && is_like_theirs
    })
}
