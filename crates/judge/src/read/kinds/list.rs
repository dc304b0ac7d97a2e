//! The ways in which the numbers of a list may be laid out: along a row, or one in each of many.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use crate::read::page::{NEAR, NEVER_CHANGES, ONE_INPUT, Page, Row, vary};
use crate::read::sighting::{
    Column, Cut, Gathering, Pick, Place, Sighting, Spot, Wording, columns, number_off,
};
use crate::spec::datum::Datum;
use crate::text;
use crate::text::vocabulary::everyday;

pub(crate) fn find(pages: &[Page]) -> Vec<Vec<Sighting>> {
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
        found.extend(each_row(page, &idle, &single, vary(pages)));
        found.extend(along_rows(page));
        let is_fixed = |&(row, nth): &Spot| fixed.contains(&Wording::of(&page.rows[row], nth));
        found
            .iter_mut()
            .filter(|one| one.spots.iter().all(is_fixed))
            .for_each(|one| one.echoes |= NEVER_CHANGES);
    }
    all
}

/// The values that are the same in every row of their wording, however many rows a run has.
fn fixed_columns(pages: &[Page]) -> HashSet<Wording> {
    let mut only = HashMap::<Wording, (Option<&str>, usize)>::new();
    for row in pages.iter().flat_map(|page| &page.rows).filter(|row| !row.wording.is_empty()) {
        for (nth, value) in row.values.iter().enumerate() {
            let (digits, rows) =
                only.entry(Wording::of(row, nth)).or_insert((Some(&value.number.digits), 0));
            (*digits, *rows) =
                (digits.filter(|digits| **digits == *value.number.digits), *rows + 1);
        }
    }
    only.into_iter()
        .filter(|(_, (digits, rows))| digits.is_some() && *rows >= pages.len() && vary(pages))
        .map(|(wording, _)| wording)
        .collect()
}

fn list(page: &Page, spots: Vec<Spot>, wording: Wording) -> Sighting {
    let value = |&(row, nth): &Spot| (&page.rows[row], &page.rows[row].values[nth].number);
    let item = |spot| Datum::Number(value(spot).1.clone());
    let datum = Datum::List(spots.iter().map(item).collect());
    let each =
        spots.iter().map(value).fold(u64::MAX, |all, (row, number)| all & page.echoes(row, number));
    let echoes = each & ONE_INPUT | page.echoes_of_all(&datum.items());
    Sighting { echoes, ..Sighting::new(datum, spots, wording) }
}

fn at_place(page: &Page, spots: Vec<Spot>, how: Gathering, wording: Wording) -> Sighting {
    let (row, nth) = spots[0];
    let sighting = list(page, spots, Wording::of(&page.rows[row], nth));
    Sighting { places: vec![Place::Gathered(how, wording)], ..sighting }
}

/// One item in each row of a wording, or one after each mention of a word.
fn gathered(page: &Page) -> Vec<Sighting> {
    let mut groups = BTreeMap::<(Gathering, Wording), Vec<Spot>>::new();
    for (at, row) in page.rows.iter().enumerate() {
        let mut add = |how, wording, nth| groups.entry((how, wording)).or_default().push((at, nth));
        for nth in 0..row.values.len() {
            if nth < NEAR {
                add(Gathering::Column, Wording::of(row, nth), nth);
            }
            text::words(row.gap(nth))
                .next_back()
                .into_iter()
                .for_each(|word| add(Gathering::AfterWord, Wording::new(word, 0), nth));
        }
        for (run, values) in runs_in(row).into_iter().enumerate() {
            values.for_each(|nth| add(Gathering::Rows, Wording::of(row, run), nth));
        }
    }
    groups.into_iter().map(|((how, wording), spots)| at_place(page, spots, how, wording)).collect()
}

/// One item in each row, whatever its words: the turns of a menu, or items with notes or labels.
fn each_row(
    page: &Page,
    idle: &HashSet<Wording>,
    single: &HashSet<Rc<str>>,
    inputs_vary: bool,
) -> Vec<Sighting> {
    let rows =
        || page.rows.iter().enumerate().filter(|(_, row)| !row.is_prompt && !row.values.is_empty());
    let live = |(at, row): (usize, &Row)| {
        (0..row.values.len())
            .rfind(|&nth| !idle.contains(&Wording::of(row, nth)))
            .map(|nth| (at, nth))
    };
    let last = |(at, row): (usize, &Row)| (at, row.values.len() - 1);
    let in_reply = || rows().filter(|(at, _)| *at >= page.reply);
    let labels: HashSet<&str> = in_reply().map(|(_, row)| &*row.wording).collect();
    let repeated = rows().filter(|(_, row)| inputs_vary && !single.contains(&row.wording));
    // A closing sentence does not lengthen rows that are alike.
    let labelled = in_reply().filter(|_| labels.len() == in_reply().count());
    let ways: [(Pick, Vec<Spot>); 2] = [
        (Pick::OfRepeatedRows, repeated.filter_map(live).collect()),
        (Pick::OfLabelledRows, labelled.map(last).collect()),
    ];
    let ways = ways.into_iter().filter(|(_, spots)| !spots.is_empty());
    ways.map(|(pick, spots)| at_place(page, spots, Gathering::EachRow(pick), Wording::default()))
        .collect()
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

/// Each run of a row: alone, and with the bare rows under it.
fn along_rows(page: &Page) -> Vec<Sighting> {
    let mut found = Vec::new();
    for (at, row) in page.rows.iter().enumerate() {
        let runs = runs_in(row);
        let is_inside = goes_on(page, at) && page.rows[at - 1].wording.is_empty();
        for (nth, run) in runs.iter().enumerate() {
            let mut add = |cut: Cut, spots: &[Spot]| {
                found.push(list(page, spots.to_vec(), Wording { cut, ..Wording::of(row, nth) }));
            };
            let mut spots: Vec<Spot> = run.clone().map(|value| (at, value)).collect();
            if spots.len() > 1 || !is_inside {
                add(Cut::Plain, &spots);
            }
            if is_inside {
                continue;
            }
            for below in (at + 1..).take_while(|&next| nth + 1 == runs.len() && goes_on(page, next))
            {
                spots.extend((0..page.rows[below].values.len()).map(|value| (below, value)));
            }
            add(Cut::Long, &spots);
        }
    }
    found.sort_by_key(|one| one.wording.cut);
    number_off(&mut found);
    found
}

/// Whether a row has only more items of the one above it.
fn goes_on(page: &Page, at: usize) -> bool {
    let Some((row, above)) = page.rows.get(at).zip(page.rows[..at].last()) else { return false };
    let is_joined = text::words(row.gap(0)).take(1).any(|word| text::is_among(word, everyday::AND));
    (row.wording.is_empty() || is_joined)
        && runs_in(row).len() == 1
        && row.turn == above.turn
        && !above.values.is_empty()
}
