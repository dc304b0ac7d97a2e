//! A list is read as one run of numbers: along a line, over several, or one in each of a kind of line.

use std::collections::{BTreeMap, BTreeSet};

use super::amount::{Comparison, Precision, parse};
use super::model_numbers::spelled;
use super::{Judged, Runs, unreadable};
use crate::reading::numbers::Reading;
use crate::reading::text;
use crate::reading::values::{Kind, Value, values};
use crate::reading::vocabulary::everyday;

/// Some values of a reply that could be a list.
#[derive(Clone)]
struct Run<'a> {
    /// How they were put together, and where they start. It is the same from reply to reply.
    recipe: String,
    items: Vec<&'a Value>,
}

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
            .filter(|run| proven.contains_key(&*run.recipe))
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
        match nearest {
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

/// What stands before a value in its line.
fn gap_before<'a>(reply: &'a str, value: &Value) -> &'a str {
    reply[..value.span.start].rsplit('\n').next().unwrap_or_default()
}

fn runs_in<'a>(reply: &str, values: &'a [Value]) -> Vec<Run<'a>> {
    let nth_in_line = |at: usize| {
        values[..at].iter().rev().take_while(|other| other.line == values[at].line).count()
    };
    let gap = |at: usize| {
        &reply[at.checked_sub(1).map_or(0, |last| values[last].span.end.min(values[at].span.start))
            ..values[at].span.start]
    };
    let separates = |gap: &str| {
        !gap.contains([':', '=', '>', '[', '{'])
            && text::words(gap).all(|word| text::is_among(word, everyday::AND))
    };

    // Along a line.
    let mut rows: Vec<Run> = Vec::new();
    for (at, value) in values.iter().enumerate() {
        match rows.last_mut().filter(|_| {
            nth_in_line(at) > 0
                && (separates(gap(at))
                    || gap(at).contains([']', '}']) && !gap(at).contains(char::is_alphabetic))
        }) {
            Some(row) => row.items.push(value),
            None => rows.push(Run {
                recipe: format!("row {} {}", nth_in_line(at), value.wording),
                items: vec![value],
            }),
        }
    }
    // Over several lines. A row under words may be their number, or the start of the list.
    let mut runs: Vec<Run> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let first = row.items[0];
        let last = at.checked_sub(1).and_then(|before| rows[before].items.last());
        let is_bare = first.wording.is_empty();
        let goes_on = last.is_some_and(|last| {
            is_bare
                && first.line == last.line + 1
                && separates(&reply[last.span.end..first.span.start])
        });
        if !goes_on {
            open.clear();
        }
        open.iter().for_each(|&run| runs[run].items.extend(&row.items));
        if !goes_on || last.is_some_and(|last| !last.wording.is_empty()) {
            let is_heading = !is_bare
                && row.items.len() == 1
                && !gap_before(reply, first).trim_end().ends_with([':', '=']);
            // The number of a line such as `Total: 6` stands apart from the rows under it too.
            runs.extend((!is_bare && row.items.len() == 1).then(|| row.clone()));
            if !is_heading {
                open.push(runs.len());
                runs.push(row.clone());
            }
        }
    }
    // One in each line of a wording, or one beside each mention of a word.
    let mut groups = BTreeMap::<String, Vec<&Value>>::new();
    for (at, value) in values.iter().enumerate() {
        let after = reply[value.span.end..]
            .split(|c: char| c == '\n' || c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        let before = text::words(gap(at).rsplit('\n').next().unwrap_or_default()).next_back();
        let is_alone_and_bare = value.wording.is_empty() && nth_in_line(at) == 0;
        let recipes = [
            (!is_alone_and_bare).then(|| format!("column {} {}", nth_in_line(at), value.wording)),
            before.map(|word| format!("after {word}")),
            text::words(after).next().map(|word| format!("before {word}")),
        ];
        recipes
            .into_iter()
            .flatten()
            .for_each(|recipe| groups.entry(recipe).or_default().push(value));
    }
    runs.extend(groups.into_iter().map(|(recipe, items)| Run { recipe, items }));
    runs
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
        for run in all.iter().flatten() {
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
