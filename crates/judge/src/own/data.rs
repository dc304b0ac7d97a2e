//! A program that makes its own data: finds them in what it prints, and gives them to the model.
//!
//! The data are found by their shape and place, and never by whether the results then agree.

use std::collections::{BTreeMap, HashSet};

use super::attempt::{Attempt, play_all};
use super::habits::Habits;
use super::inputs::{self, Inputs, is_a_size};
use super::play::{ENDS, Run, pages, play};
use super::{Case, Count, Key, Oracle, Read, Repeat, Values};
use crate::finding::Outcome;
use crate::reading::page::{self, Notation, Page};
use crate::reading::sighting::{Place, Sighting, columns};
use crate::reading::spelling::Spellings;
use crate::reading::{Sight, model};
use crate::{Datum, Doubt, Program, Shape, Show, Topic};

/// The program is run so many times, each with another seed.
const RUNS: usize = 36;
/// The first few of those have the same inputs, which shows what changes with the seed alone.
const ALIKE: usize = 6;
/// Fewer values than this, in another size than the declared one, may be anything.
const FEWEST_VALUES: usize = 4;

/// What one run read and made, and its page without what it made.
#[derive(Clone)]
struct Made {
    inputs: Inputs,
    page: Page,
    has_other_size: bool,
}

pub(super) fn attempt(program: &dyn Program, key: &Key, habits: &Habits) -> Outcome<Attempt> {
    let reads = &key.spec.reads;
    let usable = key
        .cases
        .iter()
        .filter(|case| case.check.is_none() && inputs::split(reads, &case.lines).is_some());
    let mut cases: Vec<Case> = std::iter::repeat_n(&key.cases[0], ALIKE)
        .chain(usable.cycle())
        .take(RUNS)
        .cloned()
        .collect();
    let mut runs = play_all(program, key, &cases, habits, |at| at as u64 + 1);
    cases.truncate(runs.len());
    let first = runs[0].clone();
    let broken = runs.iter().find_map(|run| run.breakdown().cloned());
    let lost = || {
        broken
            .clone()
            .filter(|_| first.breakdown().is_some())
            .unwrap_or_else(|| first.finding(Doubt::Unreadable(Topic::Data)).marking_from(0))
    };
    if first.breakdown().is_none() && runs.iter().all(|run| run.ending != ENDS) {
        return Err(first.finding(Doubt::OtherInputs));
    }
    let Some(oracle) = &key.oracle else {
        return Err(broken.clone().unwrap_or(first.finding(Doubt::NeedsTheModel)));
    };
    let mut made = find(reads, habits, &runs).ok_or_else(lost)?;

    // With the same seed and an input taken from its data, a search does find something.
    for (at, own) in made.iter().enumerate().skip(ALIKE).step_by(2) {
        if let Some(lines) =
            own.as_ref().and_then(|own| with_an_item(reads, habits, &cases[at], &own.inputs, at))
        {
            runs[at] = play(program, reads, &lines, habits, at as u64 + 1);
        }
    }
    made = find(reads, habits, &runs).ok_or_else(lost)?;
    let (mut runs, made): (Vec<Run>, Vec<Made>) =
        runs.into_iter().zip(made).filter_map(|(run, made)| Some((run, made?))).unzip();
    runs.iter_mut()
        .zip(&made)
        .for_each(|(run, made)| run.lines = inputs::lines(reads, &made.inputs));

    let cases = results(key, oracle, &runs)
        .ok_or_else(|| first.finding(Doubt::UndeclaredData).marking_from(0))?;
    let page = |(run, made): (&Run, &Made)| {
        let Page { inputs, series, .. } = run.page(reads);
        Page { inputs, series, ..made.page.clone() }
    };
    let mut pages: Vec<Page> = runs.iter().zip(&made).map(page).collect();
    page::compare(&mut pages, &key.spec.shows);
    let mut attempt = Attempt::read(key, &cases, runs, &pages);
    for (played, made) in attempt.played.iter_mut().zip(&made) {
        let is_declared = reads
            .iter()
            .zip(&made.inputs)
            .all(|(read, lines)| lines.iter().all(|line| read.values.has(line)));
        let overflows = played
            .case
            .results
            .iter()
            .flatten()
            .flat_map(Datum::items)
            .filter_map(Datum::value)
            .any(|value| value.abs() > i32::MAX.into());
        if made.has_other_size || !is_declared && (overflows || played.run.breakdown().is_some()) {
            played.excuse = Some(Doubt::UndeclaredData);
        } else if played
            .results
            .iter()
            .any(|(sight, outcome)| *sight == Sight::Silent && outcome.is_err())
            && could_be_a_result(key)
        {
            played.excuse = Some(Doubt::Unreadable(Topic::Data));
        }
    }
    // A run that broke before it showed its data has no case, and is a fault all the same.
    match broken.filter(|_| attempt.played.iter().all(|played| played.run.breakdown().is_none())) {
        Some(finding) => Err(finding),
        None => Ok(attempt),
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
        Shape::Words(answers) => {
            let is_lacking = |answer: &&Vec<String>| {
                !(dues.contains(&&Datum::Answer(answer[0].clone()))
                    || declared.repeats && answer[0].is_empty())
            };
            answers.iter().find(is_lacking).map(|answer| Some(answer[0].clone()))
        }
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

fn shape_of(read: &Read) -> Shape {
    match read.repeat {
        Repeat::ONCE => Shape::Number,
        Repeat::Grid(..) => Shape::Table,
        _ => Shape::List,
    }
}

/// The data of each run. One that broke down may have none.
fn find(reads: &[Read], habits: &Habits, runs: &[Run]) -> Option<Vec<Option<Made>>> {
    let changes = runs.iter().take(ALIKE).any(|run| run.dialogue != runs[0].dialogue);
    let is_made =
        |at: &usize| !reads[*at].is_typed && !is_a_size(reads, *at) && !habits.order.contains(at);
    [None, Some(Notation::CommasApart), Some(Notation::DigitsApart)].into_iter().find_map(
        |notation| {
            let start = |run: &Run| {
                let mut inputs = inputs::split(reads, &run.lines)?;
                // A size that it was not given is the program's to choose.
                (0..reads.len())
                    .filter(|at| is_a_size(reads, *at) && !habits.order.contains(at))
                    .for_each(|at| inputs[at].clear());
                let page = Page::new(&run.dialogue, 0..run.dialogue.len(), run.answered, &[]);
                let inputs_typed = inputs::join(reads, &inputs, &habits.order)
                    .into_iter()
                    .map(|(_, line)| line)
                    .collect();
                let page = Page {
                    inputs: inputs_typed,
                    ..notation.map_or(page.clone(), |notation| page.rewritten(notation))
                };
                Some(Made { inputs, page, has_other_size: false })
            };
            let mut all: Vec<Option<Made>> = runs.iter().map(start).collect();
            (0..reads.len())
                .filter(is_made)
                .try_for_each(|at| take(reads, at, runs, &mut all, changes))?;
            let is_whole = |made: &Made| made.inputs.iter().all(|lines| !lines.is_empty());
            all.iter()
                .flatten()
                .all(is_whole)
                .then_some(all)
                .filter(|all| all.iter().any(Option::is_some))
        },
    )
}

/// Takes one input out of the pages: the first place that every run has, in the declared shape.
fn take(
    reads: &[Read],
    at: usize,
    runs: &[Run],
    all: &mut [Option<Made>],
    changes: bool,
) -> Option<()> {
    if let Values::OneOf(options) = &reads[at].values {
        return take_word(options, at, all);
    }
    let pages: Vec<Page> = all
        .iter()
        .map(|made| made.as_ref().map_or(Page::default(), |made| made.page.clone()))
        .collect();
    let mut found: Vec<Vec<Sighting>> = vec![Vec::new(); pages.len()];
    let flat = matches!(reads[at].repeat, Repeat::Grid(..)).then_some(Shape::List);
    for (page, made) in
        all.iter().enumerate().filter_map(|(page, made)| Some((page, made.as_ref()?)))
    {
        // Two matrices may have nothing between them, so the height of one is given.
        let height =
            reads[at].repeat.counts().first().and_then(|rows| rows.of(&made.inputs)).unwrap_or(0);
        let show = Show { shape: shape_of(&reads[at]), is_early: true, ..Show::default() };
        found[page] = model::candidates(
            &show,
            &pages[page..=page],
            Some(&Datum::Table(vec![Vec::new(); height])),
        )
        .concat();
    }
    let chosen = choose(reads, at, runs, all, &found, changes).or_else(|| {
        found = model::candidates(&Show { shape: flat?, ..Show::default() }, &pages, None);
        choose(reads, at, runs, all, &found, changes)
    })?;
    for (made, own) in all.iter_mut().zip(&found) {
        let one = own.iter().find(|one| one.places.contains(&chosen));
        *made = made.take().zip(one).and_then(|(mut made, one)| {
            let (sizes, is_declared) = sizes(reads, at, &made.inputs, &one.datum)?;
            for (count, size) in reads[at].repeat.counts().into_iter().zip(sizes) {
                if let Count::Input(input) = count {
                    made.inputs[input] = vec![size.to_string()];
                }
            }
            let line = |item: &Datum| {
                if let Datum::Number(number) = item { number.digits.clone() } else { String::new() }
            };
            made.inputs[at] = one.datum.items().into_iter().map(line).collect();
            let spots: HashSet<_> = one.spots.iter().collect();
            Some(Made {
                page: made.page.without(&|spot| spots.contains(&spot)),
                has_other_size: made.has_other_size || !is_declared,
                ..made
            })
        });
    }
    Some(())
}

fn choose(
    reads: &[Read],
    at: usize,
    runs: &[Run],
    all: &[Option<Made>],
    found: &[Vec<Sighting>],
    changes: bool,
) -> Option<Place> {
    let whole: Vec<usize> = (0..all.len())
        .filter(|&page| all[page].is_some() && runs[page].breakdown().is_none())
        .collect();
    let whole = if whole.is_empty() { vec![0] } else { whole };
    let (columns, mut places) = (columns(found), Vec::new());
    for one in &found[whole[0]] {
        for place in one
            .places
            .iter()
            .filter(|place| place.is_in_a_wording() || reads[at].repeat == Repeat::ONCE)
        {
            let there = |page: &usize| {
                Some(&found[*page].iter().find(|own| own.places.contains(place))?.datum)
            };
            let Some(data) = whole.iter().map(there).collect::<Option<Vec<&Datum>>>() else {
                continue;
            };
            let fits = whole
                .iter()
                .zip(&data)
                .map(|(page, datum)| sizes(reads, at, &all[*page].as_ref()?.inputs, datum));
            let Some(fits) = fits.collect::<Option<Vec<_>>>() else { continue };
            let is_drawn = data.iter().take(ALIKE).any(|datum| *datum != data[0]);
            let is_alone = reads[at].repeat != Repeat::ONCE
                && data.iter().all(|datum| datum.items().len() == 1);
            let is_plausible =
                reads[at].repeat != Repeat::ONCE || reads[at].values.has(&one.datum.to_string());
            if !is_alone
                && if changes { is_drawn } else { !columns[place].is_echo() && is_plausible }
            {
                let is_declared = fits.iter().all(|(_, is_declared)| *is_declared);
                let is_given = reads[at].repeat.counts().iter().all(|count| {
                    all[whole[0]].as_ref().is_some_and(|made| count.of(&made.inputs).is_some())
                });
                places.push((
                    (is_given && !is_declared, one.spots[0], std::cmp::Reverse(one.spots.len())),
                    place,
                ));
            }
        }
    }
    // Among several numbers that never change, nothing tells a lone value from a banner's.
    let is_unclear = !changes
        && reads[at].repeat == Repeat::ONCE
        && places.iter().any(|(rank, _)| rank.1 != places[0].0.1);
    places
        .into_iter()
        .min_by_key(|(rank, _)| *rank)
        .filter(|_| !is_unclear)
        .map(|(_, place)| place.clone())
}

/// The sizes of some data, if the model can take them, and whether they are the declared ones.
fn sizes(reads: &[Read], at: usize, inputs: &Inputs, datum: &Datum) -> Option<(Vec<usize>, bool)> {
    let (counts, length) = (reads[at].repeat.counts(), datum.items().len());
    let sizes = match (datum, &counts[..]) {
        (Datum::Table(rows), [height, width]) => {
            let is_even = rows.iter().all(|row| row.len() == rows[0].len())
                && (height != width || rows.len() == rows[0].len());
            Some(vec![rows.len(), rows[0].len()]).filter(|_| is_even)?
        }
        (_, [height, width]) => Some(vec![height.of(inputs)?, width.of(inputs)?])
            .filter(|sizes| sizes[0] * sizes[1] == length)?,
        _ => vec![length],
    };
    let is_declared =
        counts.iter().zip(&sizes).all(|(count, size)| match (count.of(inputs), count) {
            (None, Count::Input(input)) => reads[*input].values.has(&size.to_string()),
            (known, _) => known == Some(*size),
        });
    let is_read = counts
        .iter()
        .zip(&sizes)
        .all(|(count, size)| matches!(count, Count::Input(_)) || *count == Count::Fixed(*size));
    let has_values = datum.items().iter().all(|item| item.value().is_some());
    (has_values && (is_declared || is_read && length >= FEWEST_VALUES))
        .then_some((sizes, is_declared))
}

/// A choice that the program makes is the first one that it names in a row which changes.
fn take_word(options: &[Vec<String>], at: usize, all: &mut [Option<Made>]) -> Option<()> {
    let spellings = Spellings::new(options);
    let rows =
        |made: &Made| made.page.rows.iter().map(|row| row.plain.clone()).collect::<HashSet<_>>();
    let constant = all.iter().flatten().map(rows).reduce(|all, own| &all & &own)?;
    for made in all.iter_mut().flatten() {
        let named = |row: &page::Row| {
            Some(spellings.mentions(&row.plain))
                .filter(|own| own.len() == 1 && !constant.contains(&row.plain))
        };
        let (row, mention) =
            made.page.rows.iter_mut().find_map(|row| named(row).map(|own| (row, own)))?;
        made.inputs[at] = vec![options[mention[0].answer][0].clone()];
        row.is_constant = true;
    }
    Some(())
}
