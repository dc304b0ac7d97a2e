//! The ways in which the numbers of a list may be laid out: along a row, or one in each of many.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use crate::Datum;
use crate::reading::numbers::Reading;
use crate::reading::page::{NEVER_CHANGES, Page, Row, vary};
use crate::reading::sighting::{
    Column, Gathering, Place, Sighting, Spot, Wording, columns, number_off,
};
use crate::reading::text;
use crate::reading::vocabulary::everyday;

pub(super) fn find(pages: &[Page]) -> Vec<Vec<Sighting>> {
    let mut all: Vec<Vec<Sighting>> = pages.iter().map(gathered).collect();
    // A column that counts, echoes or never changes is a menu's or a prompt's.
    let fixed = fixed_columns(pages);
    let is_idle = |(place, column): (&Place, Column)| match place {
        Place::Gathered(Gathering::Column, wording) if column.repeats() => Some(wording.clone()),
        _ => None,
    };
    let idle: HashSet<Wording> =
        columns(&all).into_iter().filter_map(is_idle).chain(fixed.clone()).collect();
    let once = |wording: &Rc<str>| {
        pages.iter().all(|page| page.rows.iter().filter(|row| row.wording == *wording).count() == 1)
    };
    let single: HashSet<Rc<str>> = pages
        .iter()
        .take(1)
        .flat_map(|page| &page.rows)
        .map(|row| row.wording.clone())
        .collect::<HashSet<_>>()
        .into_iter()
        .filter(once)
        .collect();
    for (page, found) in pages.iter().zip(&mut all) {
        found.extend(
            each_row(page, &idle, &single)
                .into_iter()
                .filter(|one| vary(pages) || !one.places.iter().any(is_of_live_rows)),
        );
        found.extend(along_rows(page));
        let is_fixed = |&(row, nth): &Spot| fixed.contains(&(page.rows[row].wording.clone(), nth));
        found
            .iter_mut()
            .filter(|one| one.spots.iter().all(is_fixed))
            .for_each(|one| one.echoes |= NEVER_CHANGES);
    }
    all
}

fn is_of_live_rows(place: &Place) -> bool {
    matches!(place, Place::Gathered(Gathering::EachRow, (_, 0 | 1)))
}

/// The values that are the same in every row of their wording, however many rows a run has.
fn fixed_columns(pages: &[Page]) -> HashSet<Wording> {
    let mut only = HashMap::<Wording, (Option<&str>, usize)>::new();
    for row in pages.iter().flat_map(|page| &page.rows).filter(|row| !row.wording.is_empty()) {
        for (nth, value) in row.values.iter().enumerate() {
            let (digits, rows) =
                only.entry((row.wording.clone(), nth)).or_insert((Some(&value.number.digits), 0));
            (*digits, *rows) = (digits.filter(|digits| *digits == value.number.digits), *rows + 1);
        }
    }
    only.into_iter()
        .filter(|(_, (digits, rows))| digits.is_some() && *rows >= pages.len() && vary(pages))
        .map(|(wording, _)| wording)
        .collect()
}

fn list(page: &Page, spots: Vec<Spot>, wording: Wording) -> Sighting {
    let value = |&(row, nth): &Spot| (&page.rows[row], &page.rows[row].values[nth].number);
    // The dash of a bullet is no sign.
    let has_bullets =
        spots.len() > 1 && spots.iter().skip(1).all(|spot| value(spot).1.digits.starts_with('-'));
    let item = |spot| {
        let mut number = value(spot).1.clone();
        let unsigned =
            number.readings.first().map(|own| Reading { value: own.value.abs(), ..*own });
        number.readings.extend(unsigned.filter(|_| {
            has_bullets || spots.len() == 1 && value(spot).0.plain.trim_start().starts_with('-')
        }));
        Datum::Number(number)
    };
    let datum = Datum::List(spots.iter().map(item).collect());
    let each =
        spots.iter().map(value).fold(u64::MAX, |all, (row, number)| all & page.echoes(row, number));
    let echoes = each & u64::MAX >> 16 | page.echoes_of_all(&datum.items());
    Sighting { echoes, ..Sighting::new(datum, spots, wording) }
}

fn at_place(page: &Page, spots: Vec<Spot>, how: Gathering, wording: Wording) -> Sighting {
    let (row, nth) = spots[0];
    let sighting = list(page, spots, (page.rows[row].wording.clone(), nth));
    Sighting { places: vec![Place::Gathered(how, wording)], ..sighting }
}

/// One item in each row of a wording, or one beside each mention of a word.
fn gathered(page: &Page) -> Vec<Sighting> {
    let mut groups = BTreeMap::<(Gathering, Wording), Vec<Spot>>::new();
    for (at, row) in page.rows.iter().enumerate() {
        let mut add = |how, wording, nth| groups.entry((how, wording)).or_default().push((at, nth));
        for nth in 0..row.values.len() {
            add(Gathering::Column, (row.wording.clone(), nth), nth);
            text::words(row.gap(nth))
                .next_back()
                .into_iter()
                .for_each(|word| add(Gathering::AfterWord, (word.into(), 0), nth));
            text::words(row.gap(nth + 1))
                .take(1)
                .for_each(|word| add(Gathering::BeforeWord, (word.into(), 0), nth));
        }
        for (run, values) in runs_in(row).into_iter().enumerate() {
            values.for_each(|nth| add(Gathering::Rows, (row.wording.clone(), run), nth));
        }
    }
    groups.into_iter().map(|((how, wording), spots)| at_place(page, spots, how, wording)).collect()
}

/// One item in each row, whatever its words: the turns of a menu, or items with notes or labels.
fn each_row(page: &Page, idle: &HashSet<Wording>, single: &HashSet<Rc<str>>) -> Vec<Sighting> {
    let rows =
        || page.rows.iter().enumerate().filter(|(_, row)| !row.is_prompt && !row.values.is_empty());
    let live = |(at, row): (usize, &Row)| {
        (0..row.values.len())
            .rfind(|&nth| !idle.contains(&(row.wording.clone(), nth)))
            .map(|nth| (at, nth))
    };
    let last = |(at, row): (usize, &Row)| (at, row.values.len() - 1);
    let in_reply = || rows().filter(|(at, _)| *at >= page.reply);
    let starts_with_number = |(_, row): &(usize, &Row)| !row.gap(0).contains(char::is_alphabetic);
    let labels: HashSet<&str> = in_reply().map(|(_, row)| &*row.wording).collect();
    let ways: [Vec<Spot>; 5] = [
        rows().filter(|(_, row)| !single.contains(&row.wording)).filter_map(live).collect(),
        rows().filter_map(live).collect(),
        in_reply().filter(starts_with_number).map(|(at, _)| (at, 0)).collect(),
        in_reply().filter(starts_with_number).map(last).collect(),
        // A closing sentence does not lengthen rows that are alike.
        in_reply().filter(|_| labels.len() == in_reply().count()).map(last).collect(),
    ];
    let ways = ways.into_iter().enumerate().filter(|(_, spots)| !spots.is_empty());
    ways.map(|(way, spots)| at_place(page, spots, Gathering::EachRow, ("".into(), way))).collect()
}

/// The stretches of a row's values that only separators part.
fn runs_in(row: &Row) -> Vec<std::ops::Range<usize>> {
    let separates = |gap: &str| {
        let is_link = ["<=", ">=", "->", "=>"].contains(&gap.trim_end_matches('-').trim());
        let opens = gap.contains(['[', '{']) && !gap.contains([']', '}']);
        is_link
            || !gap.contains([':', '='])
                && !opens
                && text::words(gap).all(|word| text::is_among(word, everyday::AND))
    };
    let starts: Vec<usize> =
        (0..row.values.len()).filter(|&nth| nth == 0 || !separates(row.gap(nth))).collect();
    let ends = starts.iter().skip(1).copied().chain([row.values.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// Each run of a row: alone, with the bare rows under it, and without its heading or its total.
fn along_rows(page: &Page) -> Vec<Sighting> {
    let goes_on = |at: usize| {
        let Some((row, above)) = page.rows.get(at).zip(page.rows[..at].last()) else {
            return false;
        };
        let is_joined =
            text::words(row.gap(0)).take(1).any(|word| text::is_among(word, everyday::AND));
        (row.wording.is_empty() || is_joined)
            && runs_in(row).len() == 1
            && row.turn == above.turn
            && !above.values.is_empty()
    };
    let mut ways: [Vec<Sighting>; 4] = Default::default();
    for (at, row) in page.rows.iter().enumerate() {
        let runs = runs_in(row);
        for (nth, run) in runs.iter().enumerate() {
            let mut add = |way: usize, spots: &[Spot]| {
                let sighting = list(page, spots.to_vec(), (row.wording.clone(), 4 * nth + way));
                ways[way].push(sighting);
            };
            let mut spots: Vec<Spot> = run.clone().map(|value| (at, value)).collect();
            let is_inside = goes_on(at) && page.rows[at - 1].wording.is_empty();
            if spots.len() > 1 || !is_inside {
                add(0, &spots);
            }
            if is_inside {
                continue;
            }
            let below = (at + 1..).take_while(|&below| nth + 1 == runs.len() && goes_on(below));
            spots.extend(below.flat_map(|below| {
                (0..page.rows[below].values.len()).map(move |value| (below, value))
            }));
            add(1, &spots);
            let word = text::words(row.gap(run.start))
                .next_back()
                .filter(|word| row.gap(run.start).trim_end().ends_with(word));
            let is_echo = page.echoes(row, &row.values[run.start].number) != 0;
            if spots.len() > 1
                && word.is_some_and(|word| {
                    is_echo || text::is_among(word, everyday::BEFORE_A_PLAIN_NUMBER)
                })
            {
                add(2, &spots[1..]);
            }
            if let [rest @ .., last] = &spots[..] {
                let value = |&(row, nth): &Spot| {
                    page.rows[row].values[nth].number.readings.first().map_or(0.0, |own| own.value)
                };
                let sums_up =
                    [rest.len() as f64, rest.iter().map(value).sum()].contains(&value(last));
                if run.len() > 1 && last.1 == 0 && sums_up {
                    add(3, rest);
                }
            }
        }
    }
    ways.iter_mut().for_each(|found| number_off(found));
    ways.concat()
}
