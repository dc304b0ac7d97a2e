//! Names a classic mistake, where every wrong value is just what that mistake would give.

use super::fault::Mistake;
use super::trial::Trial;
use crate::program::Line;
use crate::read::sight::Sight;
use crate::spec::datum::{Datum, Shape, Show};
use crate::spec::inputs::{Read, Repeat};
use crate::text::numbers::numbers;

/// Two numbers that are this close are the same to one decimal.
const ROUNDING: f64 = 0.051;
/// A value is the neighbouring case's if it is this many times nearer to that than to its own.
const NEARER: f64 = 3.0;

/// A slip at a boundary spoils one case in so many at most.
const AT_MOST: usize = 3;

/// A case in which a result was wrong, and what it showed.
type Miss<'a> = (&'a Trial<'a>, Option<&'a Datum>);

pub(crate) fn name<'a>(reads: &[Read], show: &Show, trials: &'a [Trial<'a>]) -> Option<Mistake> {
    let miss = |trial: &'a Trial<'a>| Some((trial, trial.sight.miss()?.map(|seen| &seen.datum)));
    let misses: Vec<Miss> =
        trials.iter().filter(|trial| trial.due.is_some()).filter_map(miss).collect();
    let is_always_wrong = trials.iter().all(|trial| matches!(trial.sight, Sight::Wrong(..)));
    let at_a_boundary = || {
        let is_rare = AT_MOST * misses.len() <= trials.len();
        (is_rare && misses.iter().all(|miss| is_on_the_other_side(miss, trials)))
            .then_some(Mistake::Boundary)
    };
    match &show.shape {
        _ if show.repeats || misses.is_empty() => None,
        Shape::Words(answers) if answers.len() == 2 && is_always_wrong => {
            Some(Mistake::SwappedAnswers)
        }
        Shape::Words(_) => at_a_boundary(),
        Shape::Number => in_a_number(reads, &misses).or_else(at_a_boundary),
        _ => None,
    }
}

fn in_a_number(reads: &[Read], misses: &[Miss]) -> Option<Mistake> {
    let always = |test: &dyn Fn(f64, f64, &[f64]) -> bool| {
        misses.iter().all(|(trial, shown)| {
            let values = trial.due.and_then(Datum::value).zip(shown.and_then(Datum::value));
            values.is_some_and(|(due, shown)| test(due, shown, &inputs(trial)))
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
    // With an ending value of 0, two mistakes look the same.
    let or_the_zero =
        |mistake| Some(if end == Some(0.0) { Mistake::ZeroAtEitherEnd } else { mistake });

    if always(&|due, shown, inputs| shown == 0.0 && inputs.contains(&due)) {
        or_the_zero(Mistake::StartsAtZero)
    } else if always(&|due, shown, _| due.trunc() == shown || due.floor() == shown) {
        Some(Mistake::WholeDivision)
    } else if misses.iter().all(|miss| shows_the_end(miss, end)) {
        or_the_zero(Mistake::CountsTheEnd)
    } else {
        always(&counts_the_end).then_some(Mistake::CountsTheEnd)
    }
}

/// A largest or a smallest value that is always the ending one looks like a fixed number.
fn shows_the_end((trial, shown): &Miss, end: Option<f64>) -> bool {
    let reply: String =
        trial.dialogue.iter().skip(trial.answered).filter_map(Line::printed).collect();
    let is_an_input =
        trial.due.and_then(Datum::value).is_some_and(|due| inputs(trial).contains(&due));
    shown.is_none()
        && is_an_input
        && numbers(&reply).iter().any(|number| number.as_decimal().parse().ok() == end)
}

fn inputs(trial: &Trial) -> Vec<f64> {
    trial.inputs.iter().filter_map(|line| line.parse().ok()).collect()
}

/// Whether it shows what is right for the case next to this one, across a boundary.
fn is_on_the_other_side((trial, shown): &Miss, all: &[Trial]) -> bool {
    let own = inputs(trial);
    all.iter().any(|other| {
        let theirs = inputs(other);
        let distance: f64 =
            own.iter().zip(&theirs).map(|(value, theirs)| (value - theirs).abs()).sum();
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
