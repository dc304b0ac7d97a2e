//! Names a classic mistake, where every wrong value is just what that mistake would give.

use super::Judged;
use super::amount::parse;
use crate::own::{Case, Repeat, Shape, Spec};
use crate::{Fault, Mistake};

/// Two numbers that are this close are the same to one decimal.
const ROUNDING: f64 = 0.051;

/// A case in which a result was wrong.
struct Miss<'a> {
    case: &'a Case,
    reply: &'a str,
    expected: &'a str,
    shown: &'a str,
}

/// A value that is always another result's right one was not meant for this result.
pub(super) fn drop_others_values(judged: &mut [Judged], cases: &[Case]) {
    let is_of = |other: usize| {
        judged.iter().zip(cases).all(|(judged, case)| match judged {
            Judged::Wrong(Fault::WrongResult { shown: Some(shown), .. }, _) => {
                let [shown, due] = [shown, case.results[other].as_deref().unwrap_or_default()]
                    .map(|text| text.parse::<f64>().ok());
                shown.zip(due).is_some_and(|(shown, due)| (shown - due).abs() < ROUNDING)
            }
            _ => true,
        })
    };
    let wrong = judged.iter().filter(|one| matches!(one, Judged::Wrong(..))).count();
    if 2 * wrong > cases.len()
        && (0..cases[0].results.len()).any(is_of)
        && cases[0].results.len() > 1
    {
        for one in judged {
            if let Judged::Wrong(Fault::WrongResult { shown, expected: Some(_), .. }, _) = one {
                *shown = None;
            }
        }
    }
}

/// Adds the mistake to each wrong result of the one at `show`.
pub(super) fn name(
    judged: &mut [Judged],
    spec: &Spec,
    cases: &[Case],
    show: usize,
    replies: &[String],
) {
    let misses =
        judged.iter().zip(cases).zip(replies).filter_map(|((judged, case), reply)| match judged {
            Judged::Wrong(Fault::WrongResult { expected: Some(expected), shown, .. }, _) => {
                Some(Miss { case, reply, expected, shown: shown.as_deref().unwrap_or_default() })
            }
            _ => None,
        });
    let misses: Vec<Miss> = misses.collect();
    let is_never_right = !judged.contains(&Judged::Right);
    let all = |test: &dyn Fn(&Miss) -> bool| misses.iter().all(test);
    let numbers = |test: &dyn Fn(f64, f64, &[f64]) -> bool| {
        all(
            &|miss| matches!((miss.expected.parse(), miss.shown.parse()), (Ok(due), Ok(shown)) if test(due, shown, &miss.case.numbers())),
        )
    };
    let end: Option<f64> = spec.reads.iter().find_map(|read| {
        if let Repeat::Until(end) = &read.repeat { end.parse().ok() } else { None }
    });
    let counts_the_end = |due: f64, shown: f64, inputs: &[f64]| {
        let count = inputs.len() as f64;
        end.is_some_and(|end| {
            [end, due + 1.0, due + end, (due * (count - 1.0) + end) / count]
                .iter()
                .any(|value| (value - shown).abs() < ROUNDING)
        })
    };

    // A largest or a smallest value that is always the ending one looks like a fixed number.
    let shows_the_end = |miss: &Miss| {
        let (inputs, shown) = (miss.case.numbers(), parse(miss.reply));
        let is_beside = |end: f64, due: f64| {
            inputs.iter().all(|&input| input == end || (input - due) * (end - due) <= 0.0)
                && inputs.contains(&due)
        };
        end.zip(miss.expected.parse().ok()).is_some_and(|(end, due)| {
            is_beside(end, due) && shown.iter().any(|number| number.value == end)
        })
    };

    let found = match &spec.shows[show].shape {
        Shape::Words(answers)
            if answers.len() == 2 && is_never_right && all(&|miss| !miss.shown.is_empty()) =>
        {
            Some(Mistake::SwappedAnswers)
        }
        Shape::Number if numbers(&|due, shown, _| due.trunc() == shown || due.floor() == shown) => {
            Some(Mistake::WholeDivision)
        }
        // With an ending value of 0, these two mistakes look the same.
        Shape::Number if numbers(&|due, shown, inputs| shown == 0.0 && inputs.contains(&due)) => {
            Some(if end == Some(0.0) { Mistake::ZeroAtEitherEnd } else { Mistake::StartsAtZero })
        }
        Shape::Number if all(&|miss| miss.shown.is_empty() && shows_the_end(miss)) => {
            Some(if end == Some(0.0) { Mistake::ZeroAtEitherEnd } else { Mistake::CountsTheEnd })
        }
        Shape::Number if numbers(&counts_the_end) => Some(Mistake::CountsTheEnd),
        Shape::Number | Shape::Words(_)
            if !is_never_right && all(&|miss| is_on_the_other_side(miss, cases, show)) =>
        {
            Some(Mistake::Boundary)
        }
        _ => None,
    };
    for one in judged {
        if let Judged::Wrong(Fault::WrongResult { mistake, expected: Some(_), .. }, _) = one {
            *mistake = found;
        }
    }
}

/// Whether it shows what is right for the case next to this one, across a boundary.
fn is_on_the_other_side(miss: &Miss, cases: &[Case], show: usize) -> bool {
    let inputs = miss.case.numbers();
    cases.iter().any(|other| {
        let theirs = other.numbers();
        let distance: f64 =
            inputs.iter().zip(&theirs).map(|(own, theirs)| (own - theirs).abs()).sum();
        let result = other.results[show].as_deref().unwrap_or_default();
        let is_like_theirs = match [miss.shown, miss.expected, result].map(str::parse::<f64>) {
            [Ok(shown), Ok(due), Ok(theirs)] => 3.0 * (shown - theirs).abs() < (shown - due).abs(),
            _ => miss.shown == result,
        };
        theirs.len() == inputs.len()
            && distance > 0.0
            && distance <= 1.0
            && is_like_theirs
            && !miss.shown.is_empty()
    })
}
