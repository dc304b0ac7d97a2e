//! Judges a program that makes its own data, by giving those to the model.

mod find;

use super::attempt::{Attempt, Played, play_all};
use super::doubt::Doubt;
use super::ending::breakdown;
use super::fault::Topic;
use super::finding::Outcome;
use crate::program::{Program, Unclean};
use crate::read::page;
use crate::read::page::Page;
use crate::spec::datum::{Datum, Shape};
use crate::spec::inputs;
use crate::spec::inputs::{Inputs, Read, Repeat, is_a_size};
use crate::spec::key::{Case, Key, Oracle};
use crate::talk::run::{ENDS, Run, play};
use crate::talk::way::Way;
use find::{ALIKE, Made, find};

/// The program is run so many times, each with another seed.
const RUNS: usize = 36;
pub(crate) fn attempt(program: &dyn Program, key: &Key, way: &Way) -> Outcome<Attempt> {
    let reads = &key.spec.reads;
    let is_usable =
        |case: &&Case| case.check.is_none() && inputs::split(reads, &case.lines).is_some();
    let cases =
        std::iter::repeat_n(&key.cases[0], ALIKE).chain(key.cases.iter().filter(is_usable).cycle());
    let cases: Vec<Case> = cases.take(RUNS).cloned().collect();
    let seed = |at: usize| at as u64 + 1;
    let mut runs = play_all(program, key, &cases, way, seed);
    let first = runs[0].clone();
    let broken = runs.iter().find_map(|run| breakdown(reads, run, &runs));
    if first.breakdown().is_none() && runs.iter().all(|run| run.ending != ENDS) {
        return Err(first.finding(Doubt::OtherInputs));
    }
    let Some(oracle) = &key.oracle else {
        return Err(broken.unwrap_or(first.finding(Doubt::NeedsTheModel)));
    };
    let unread = first.finding(Doubt::Unreadable(Topic::Data)).marking_from(0);
    let unread = breakdown(reads, &first, &runs).unwrap_or(unread);
    let data_of = |runs: &[Run]| find(reads, way, runs).ok_or_else(|| unread.clone());

    // With the same seed and an input taken from its data, a search does find something.
    let (made, mut has_replayed) = (data_of(&runs)?, false);
    for (at, made) in made.iter().enumerate().skip(ALIKE).step_by(2) {
        if let Some(lines) =
            made.as_ref().and_then(|made| with_an_item(reads, way, &cases[at], &made.inputs, at))
        {
            runs[at] = play(program, reads, &lines, way, seed(at));
            has_replayed = true;
        }
    }
    let made = if has_replayed { data_of(&runs)? } else { made };
    let attempt = against_the_model(key, &**oracle, runs, made)
        .ok_or_else(|| first.finding(Doubt::Unclean(Unclean::UndeclaredData)).marking_from(0))?;
    // A run that broke before it showed its data has no case, and is a fault all the same.
    match broken.filter(|_| attempt.played.iter().all(|played| played.run.breakdown().is_none())) {
        Some(finding) => Err(finding),
        None => Ok(attempt),
    }
}

/// Reads each run that showed its data as if those had been typed, if the model takes them.
fn against_the_model(
    key: &Key,
    oracle: &dyn Oracle,
    runs: Vec<Run>,
    made: Vec<Option<Made>>,
) -> Option<Attempt> {
    let reads = &key.spec.reads;
    let with_data = |(run, made): (Run, Option<Made>)| {
        made.map(|made| (Run { lines: inputs::lines(reads, &made.inputs), ..run }, made))
    };
    let (runs, made): (Vec<Run>, Vec<Made>) =
        runs.into_iter().zip(made).filter_map(with_data).unzip();
    let cases = oracle.answer(&runs.iter().map(|run| run.lines.clone()).collect::<Vec<_>>())?;
    let page = |(run, made): (&Run, &Made)| {
        let Page { inputs, series, .. } = run.page(reads);
        Page { inputs, series, ..made.page.clone() }
    };
    let mut pages: Vec<Page> = runs.iter().zip(&made).map(page).collect();
    page::compare(&mut pages, &key.spec.shows);
    let mut attempt = Attempt::read(key, &cases, runs, &pages);
    for (played, made) in attempt.played.iter_mut().zip(&made) {
        played.run.unclean = unclean(key, played, made);
    }
    Some(attempt)
}

/// Why a run on these data cannot convict.
fn unclean(key: &Key, played: &Played, made: &Made) -> Option<Unclean> {
    let is_in_range =
        |(read, lines): (&Read, &Vec<String>)| lines.iter().all(|line| read.values.has(line));
    let is_declared = key.spec.reads.iter().zip(&made.inputs).all(is_in_range);
    let dues = || played.case.results.iter().flatten();
    let overflows = dues()
        .flat_map(Datum::items)
        .filter_map(Datum::value)
        .any(|value| value.abs() > i32::MAX.into());
    if made.has_other_size || !is_declared && (overflows || played.run.breakdown().is_some()) {
        Some(Unclean::UndeclaredData)
    } else {
        made.inputs
            .iter()
            .any(|items| dues().any(|due| may_hang_on_a_tie(items, due)))
            .then_some(Unclean::Tie)
    }
}

/// Which of two equal items is meant can change a position or a name, but no sum and no table.
fn may_hang_on_a_tie(items: &[String], due: &Datum) -> bool {
    let distinct: std::collections::HashSet<&String> = items.iter().collect();
    let could_be_a_position =
        |value: f64| value.fract() == 0.0 && (0.0..=items.len() as f64).contains(&value);
    distinct.len() < items.len()
        && !matches!(due, Datum::Table(_) | Datum::Figure(_))
        && due.items().iter().all(|item| item.value().is_none_or(could_be_a_position))
}

/// A result that is right on the program's own data is proved only if those called for each answer.
pub(crate) fn covers(attempt: &Attempt, key: &Key, show: usize) -> Outcome {
    let (reads, declared) = (&key.spec.reads, &key.spec.shows[show]);
    let is_a_series_of_one = |lines: &[String]| {
        inputs::split(reads, lines).is_some_and(|typed| {
            reads
                .iter()
                .zip(typed)
                .any(|(read, lines)| read.repeat != Repeat::ONCE && lines.len() == 1)
        })
    };
    let counted = attempt.played.iter().filter(|played| !is_a_series_of_one(&played.case.lines));
    let dues: Vec<&Datum> = counted
        .filter_map(|played| played.case.results[show].as_ref())
        .flat_map(Datum::items)
        .collect();
    let lacking = match &declared.shape {
        _ if !key.spec.has_own_data() || attempt.played[0].case == key.cases[0] => None,
        Shape::Words(_) => declared.answer_not_among(&dues).map(Some),
        _ => dues.is_empty().then_some(None),
    };
    lacking.map_or(Ok(()), |answer| Err(attempt.played[0].run.finding(Doubt::NeverDue { answer })))
}

/// The case with each lone typed number that follows the data changed for one of their items.
fn with_an_item(
    reads: &[Read],
    way: &Way,
    case: &Case,
    made: &Inputs,
    turn: usize,
) -> Option<Vec<String>> {
    let data = (0..reads.len()).find(|&at| {
        !way.order.contains(&at) && reads[at].repeat != Repeat::ONCE && !made[at].is_empty()
    })?;
    let sought = way.order.iter().copied().rfind(|&at| {
        reads[at].repeat == Repeat::ONCE && !is_a_size(reads, at) && reads[at].unit().is_some()
    })?;
    let mut own = inputs::split(reads, &case.lines)?;
    let last = made[data].len() - 1;
    own[sought] = vec![made[data][[0, last, turn % (last + 1)][turn / 2 % 3]].clone()];
    Some(inputs::lines(reads, &own))
}
