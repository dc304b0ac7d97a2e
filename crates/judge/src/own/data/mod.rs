//! Judges a program that makes its own data, by giving those to the model.

mod find;

use std::collections::BTreeMap;

use super::attempt::{Attempt, Played, play_all};
use super::habits::Habits;
use super::inputs::{self, Inputs, is_a_size};
use super::play::{ENDS, Run, pages, play};
use super::{Case, Key, Oracle, Read, Repeat};
use crate::finding::Outcome;
use crate::reading::page::{self, Page};
use crate::reading::{Sight, model};
use crate::{Datum, Doubt, Program, Shape, Topic};
use find::{Made, find, shape_of};

/// The program is run so many times, each with another seed.
const RUNS: usize = 36;
/// The first few of those have the same inputs, which shows what changes with the seed alone.
const ALIKE: usize = 6;

pub(super) fn attempt(program: &dyn Program, key: &Key, habits: &Habits) -> Outcome<Attempt> {
    let reads = &key.spec.reads;
    let is_usable =
        |case: &&Case| case.check.is_none() && inputs::split(reads, &case.lines).is_some();
    let cases =
        std::iter::repeat_n(&key.cases[0], ALIKE).chain(key.cases.iter().filter(is_usable).cycle());
    let cases: Vec<Case> = cases.take(RUNS).cloned().collect();
    let seed = |at: usize| at as u64 + 1;
    let mut runs = play_all(program, key, &cases, habits, seed);
    let first = runs[0].clone();
    let broken = runs.iter().find_map(|run| run.breakdown().cloned());
    if first.breakdown().is_none() && runs.iter().all(|run| run.ending != ENDS) {
        return Err(first.finding(Doubt::OtherInputs));
    }
    let Some(oracle) = &key.oracle else {
        return Err(broken.unwrap_or(first.finding(Doubt::NeedsTheModel)));
    };
    let unread = first.finding(Doubt::Unreadable(Topic::Data)).marking_from(0);
    let data_of = |runs: &[Run]| {
        find(reads, habits, runs).ok_or_else(|| first.breakdown().unwrap_or(&unread).clone())
    };

    // With the same seed and an input taken from its data, a search does find something.
    let (made, mut has_replayed) = (data_of(&runs)?, false);
    for (at, made) in made.iter().enumerate().skip(ALIKE).step_by(2) {
        if let Some(lines) =
            made.as_ref().and_then(|made| with_an_item(reads, habits, &cases[at], &made.inputs, at))
        {
            runs[at] = play(program, reads, &lines, habits, seed(at));
            has_replayed = true;
        }
    }
    let made = if has_replayed { data_of(&runs)? } else { made };
    let attempt = against_the_model(key, oracle, runs, made)
        .ok_or_else(|| first.finding(Doubt::UndeclaredData).marking_from(0))?;
    // A run that broke before it showed its data has no case, and is a fault all the same.
    match broken.filter(|_| attempt.played.iter().all(|played| played.run.breakdown().is_none())) {
        Some(finding) => Err(finding),
        None => Ok(attempt),
    }
}

/// Reads each run that showed its data as if those had been typed, if the model takes them.
fn against_the_model(
    key: &Key,
    oracle: &Oracle,
    runs: Vec<Run>,
    made: Vec<Option<Made>>,
) -> Option<Attempt> {
    let reads = &key.spec.reads;
    let with_data = |(run, made): (Run, Option<Made>)| {
        made.map(|made| (Run { lines: inputs::lines(reads, &made.inputs), ..run }, made))
    };
    let (runs, made): (Vec<Run>, Vec<Made>) =
        runs.into_iter().zip(made).filter_map(with_data).unzip();
    let cases = results(key, oracle, &runs)?;
    let page = |(run, made): (&Run, &Made)| {
        let Page { inputs, series, .. } = run.page(reads);
        Page { inputs, series, ..made.page.clone() }
    };
    let mut pages: Vec<Page> = runs.iter().zip(&made).map(page).collect();
    page::compare(&mut pages, &key.spec.shows);
    let mut attempt = Attempt::read(key, &cases, runs, &pages);
    for (played, made) in attempt.played.iter_mut().zip(&made) {
        played.excuse = excuse(key, played, made).or(played.excuse.take());
    }
    Some(attempt)
}

/// Why a fault on these data would prove nothing.
fn excuse(key: &Key, played: &Played, made: &Made) -> Option<Doubt> {
    let is_in_range =
        |(read, lines): (&Read, &Vec<String>)| lines.iter().all(|line| read.values.has(line));
    let is_declared = key.spec.reads.iter().zip(&made.inputs).all(is_in_range);
    let mut dues =
        played.case.results.iter().flatten().flat_map(Datum::items).filter_map(Datum::value);
    let overflows = dues.any(|value| value.abs() > i32::MAX.into());
    let lacks_a_result =
        played.results.iter().any(|(sight, outcome)| *sight == Sight::Silent && outcome.is_err());
    if made.has_other_size || !is_declared && (overflows || played.run.breakdown().is_some()) {
        Some(Doubt::UndeclaredData)
    } else {
        (lacks_a_result && could_be_a_result(key)).then_some(Doubt::Unreadable(Topic::Data))
    }
}

/// Whether what was taken for the data may be a result, in a program that never shows its data.
fn could_be_a_result(key: &Key) -> bool {
    let mut made = key.spec.reads.iter().filter(|read| !read.is_typed);
    made.any(|read| {
        key.spec.shows.iter().any(|show| {
            show.shape == shape_of(read) || show.is_list() && shape_of(read) == Shape::List
        })
    })
}

/// A result that is right on the program's own data is proved only if those called for each answer.
pub(super) fn covers(attempt: &Attempt, key: &Key, show: usize) -> Outcome {
    let (reads, declared) = (&key.spec.reads, &key.spec.shows[show]);
    let is_a_series_of_one = |lines: &[String]| {
        inputs::split(reads, lines).is_some_and(|own| {
            reads
                .iter()
                .zip(own)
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
    habits: &Habits,
    case: &Case,
    made: &Inputs,
    turn: usize,
) -> Option<Vec<String>> {
    let data = (0..reads.len()).find(|&at| {
        !habits.order.contains(&at) && reads[at].repeat != Repeat::ONCE && !made[at].is_empty()
    })?;
    let sought = habits.order.iter().copied().rfind(|&at| {
        reads[at].repeat == Repeat::ONCE && !is_a_size(reads, at) && reads[at].unit().is_some()
    })?;
    let mut own = inputs::split(reads, &case.lines)?;
    let last = made[data].len() - 1;
    own[sought] = vec![made[data][[0, last, turn % (last + 1)][turn / 2 % 3]].clone()];
    Some(inputs::lines(reads, &own))
}

/// What the model gives for the lines of each run, unless it does not take them.
fn results(key: &Key, oracle: &Oracle, runs: &[Run]) -> Option<Vec<Case>> {
    let mut own = BTreeMap::<&[String], Run>::new();
    oracle.model.as_ref()?.lend(&mut |model| {
        for run in runs {
            own.entry(&run.lines).or_insert_with(|| {
                play(model, &key.spec.reads, &run.lines, &Habits::declared(&key.spec.reads), 0)
            });
        }
    });
    let all: Vec<&Run> = runs
        .iter()
        .map(|run| own.get(&*run.lines).filter(|own| own.ending == oracle.runs[0].ending))
        .collect::<Option<_>>()?;
    let found =
        model::read(&key.spec.shows, &pages(&key.spec, all.into_iter().chain(&*oracle.runs)))
            .ok()?;
    let case = |(at, run): (usize, &Run)| Case {
        lines: run.lines.clone(),
        results: found.iter().map(|own| own[at].clone()).collect(),
        ..Case::default()
    };
    Some(runs.iter().enumerate().map(case).collect())
}
