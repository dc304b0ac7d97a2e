//! A list is read as one run of numbers: along a line, over several, or one in each of a kind of line.

use std::collections::{BTreeMap, BTreeSet};

use super::amount::{Comparison, Precision, parse};
use super::list_layouts::{LAST_OF_EACH_LINE, Run, gap_before, runs_in};
use super::model_numbers::spelled;
use super::{Judged, Runs, unreadable};
use crate::reading::numbers::Reading;
use crate::reading::values::{Kind, Value, values};

pub(super) fn judge(runs: &Runs) -> Vec<Judged> {
    let plain = runs.plain();
    let [with_commas, apart] =
        [Kind::Decimals, Kind::CommaSeparated].map(|kind| judge_as(runs, &plain, kind));
    std::cmp::max_by_key(with_commas, apart, |judged| {
        judged.iter().filter(|one| **one == Judged::Right).count()
    })
}

fn judge_as(runs: &Runs, plain: &[String], kind: Kind) -> Vec<Judged> {
    let comparison = Comparison::new(runs);
    let replies: Vec<Vec<Value>> = plain.iter().map(|reply| values(reply, kind)).collect();
    let all: Vec<Vec<Run>> =
        plain.iter().zip(&replies).map(|(reply, values)| runs_in(reply, values)).collect();
    let expected: Vec<Vec<Reading>> =
        runs.expected.iter().map(|list| parse(list.unwrap_or_default())).collect();
    let is_item = |at: usize, precision, value: &Value, due: Reading| {
        // The dash of a bullet is no sign.
        let is_bullet = due.value > 0.0
            && value.text.starts_with('-')
            && replies[at].iter().filter(|other| other.text.starts_with('-')).count() + 1
                >= expected[at].len()
            && expected.iter().flatten().all(|item| item.value >= 0.0);
        comparison.accepts(
            value,
            precision,
            Reading { value: if is_bullet { -due.value } else { due.value }, ..due },
            at,
        )
    };
    let is_list = |at: usize, items: &[&Value]| {
        let precision = Precision::of_values(items.iter().copied());
        items.len() == expected[at].len()
            && items
                .iter()
                .zip(&expected[at])
                .all(|(value, &due)| is_item(at, precision, value, due))
    };
    let is_right = |at: usize, run: &Run| {
        trimmings(run, &plain[at], &runs.cases[at].numbers()).iter().any(|items| is_list(at, items))
    };
    let mut proven = BTreeMap::<&str, usize>::new();
    for (at, run) in
        all.iter().enumerate().flat_map(|(at, runs)| runs.iter().map(move |run| (at, run)))
    {
        if expected[at].len() > 1 && is_right(at, run) {
            *proven.entry(&run.recipe).or_default() += 1;
        }
    }
    let spell =
        |run: &Run| run.items.iter().map(|value| &*value.text).collect::<Vec<_>>().join(" ");

    let judge_case = |at: usize| {
        let usual = all[at]
            .iter()
            .filter(|run| {
                proven.contains_key(&*run.recipe)
                    && (run.recipe != LAST_OF_EACH_LINE || !expected[at].is_empty())
            })
            .max_by_key(|run| proven[&*run.recipe]);
        if expected[at].is_empty() {
            return usual
                .filter(|run| spell(run) != "0")
                .map_or(Judged::RightlyAbsent, |run| runs.wrong(at, Some(spell(run))));
        } else if all[at].iter().any(|run| is_right(at, run)) {
            return Judged::Right;
        }
        let shared = |run: &&Run| {
            expected[at]
                .iter()
                .filter(|&&due| {
                    run.items.iter().any(|value| is_item(at, Precision::default(), value, due))
                })
                .count()
        };
        let nearest = usual.or(all[at]
            .iter()
            .rev()
            .max_by_key(shared)
            .filter(|run| 2 * shared(run) > expected[at].len().max(run.items.len())));
        // All its items may be there, in a layout that no run follows, or after a heading's number.
        let mut rest = replies[at].iter();
        let has_all = expected[at]
            .iter()
            .all(|&due| rest.any(|value| is_item(at, Precision::default(), value, due)));
        let follows_heading = |run: &Run| {
            gap_before(&plain[at], run.items[0]).trim_end().ends_with(char::is_alphabetic)
                && run.items[0].text != "0"
                && is_list(at, &run.items[1..])
        };
        // A run that is right in only a few replies may be so by chance.
        let is_chance =
            |run: &Run| proven.get(&*run.recipe).is_some_and(|&count| 4 * count < plain.len());
        match nearest {
            Some(run) if has_all && is_chance(run) => unreadable(),
            Some(run) if usual.is_some() || !follows_heading(run) => {
                runs.wrong(at, Some(spell(run)))
            }
            _ if has_all => unreadable(),
            _ => runs.wrong(at, None),
        }
    };
    (0..plain.len()).map(judge_case).collect()
}

/// A run as it is, and without an echo before it or its count or total after it.
fn trimmings<'a>(run: &'a Run, reply: &str, inputs: &[f64]) -> Vec<&'a [&'a Value]> {
    let number = |value: &Value| value.readings.first().map_or(f64::NAN, |reading| reading.value);
    let first = run.items[0];
    let is_echo = inputs.contains(&number(first))
        && gap_before(reply, first).trim_end().ends_with(char::is_alphabetic);
    let mut all = vec![&run.items[..]];
    all.extend(is_echo.then(|| &run.items[1..]));
    for items in all.clone() {
        if let [rest @ .., last] = items {
            let is_apart = rest.len() > 1
                && rest.iter().all(|item| item.line < last.line)
                && rest[0].line == rest[1].line;
            let sums_up = [rest.len() as f64, rest.iter().map(|item| number(item)).sum()]
                .contains(&number(last));
            all.extend((is_apart && sums_up).then_some(rest));
        }
    }
    all
}

/// The `count` lists of the model, in the order in which it prints them. They are blanked out.
pub(super) fn take_from_model(plain: &mut [String], count: usize) -> Vec<Vec<Option<String>>> {
    let mut lists = Vec::new();
    for _ in 0..count {
        // A model that writes `1,2,3` has some number with two commas in it.
        let has_commas = plain
            .iter()
            .flat_map(|reply| reply.split(|c: char| !c.is_ascii_digit() && c != ','))
            .any(|part| part.trim_matches(',').matches(',').count() > 1);
        let kind = if has_commas { Kind::CommaSeparated } else { Kind::Decimals };
        let replies: Vec<Vec<Value>> = plain.iter().map(|reply| values(reply, kind)).collect();
        let all: Vec<Vec<Run>> =
            plain.iter().zip(&replies).map(|(reply, values)| runs_in(reply, values)).collect();
        // The list is the run with the most different numbers in it, over all the cases.
        let mut variety = BTreeMap::<&str, (BTreeSet<(&str, usize)>, usize)>::new();
        for run in all.iter().flatten().filter(|run| run.recipe != LAST_OF_EACH_LINE) {
            let (items, total) = variety.entry(&run.recipe).or_default();
            items.extend(run.items.iter().enumerate().map(|(nth, value)| (&*value.text, nth)));
            *total += run.items.windows(2).filter(|pair| pair[0].text != pair[1].text).count();
        }
        // A column that only numbers the lines is the list if nothing else is.
        let counts_lines = |items: &BTreeSet<(&str, usize)>| {
            [0, 1]
                .iter()
                .any(|first| items.iter().all(|(text, nth)| *text == (nth + first).to_string()))
        };
        let best = variety
            .iter()
            .max_by_key(|(_, (items, total))| {
                (*total > 0 && !counts_lines(items), *total, items.len())
            })
            .map(|(recipe, _)| *recipe);
        let (mut list, mut position) = (Vec::new(), 0);
        for (reply, runs) in plain.iter_mut().zip(&all) {
            let run = runs
                .iter()
                .filter(|run| Some(&*run.recipe) == best)
                .max_by_key(|run| run.items.len());
            let items = run.map_or(&[][..], |run| &run.items);
            list.push(Some(items.iter().map(|value| spelled(value)).collect::<Vec<_>>().join(" ")));
            position = position.max(items.first().map_or(0, |first| first.span.start));
            // The other numbers in the lines of a table go with it.
            let is_table = items.len() > 1 && items[0].line != items[1].line
                || best.is_some_and(|recipe| recipe.starts_with("column"));
            for value in runs.iter().flat_map(|run| &run.items) {
                if items
                    .iter()
                    .any(|item| item.span == value.span || is_table && item.line == value.line)
                {
                    reply.replace_range(value.span.clone(), &" ".repeat(value.span.len()));
                }
            }
        }
        lists.push((position, list));
    }
    lists.sort_by_key(|(position, _)| *position);
    lists.into_iter().map(|(_, list)| list).collect()
}
