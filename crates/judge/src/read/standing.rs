//! Notes how a wrong value stands in its reply, and what stood there in the other cases.

use super::found::Found;
use super::label::Naming;
use super::layout::Layout;
use super::page::{COUNTS, NEVER_CHANGES, Page};
use super::same::{Likeness, has_in_order, same};
use super::sight::Standing;
use super::sighting::{Place, Sighting, Spot};
use crate::spec::datum::Datum;

pub(crate) fn standing(layout: &Layout, page: usize, one: &Found, others: &[&Layout]) -> Standing {
    let free: Vec<&Found> =
        layout.found[page].iter().filter(|other| other.sighting.is_free).collect();
    Standing {
        right_there: (0..layout.pages.len())
            .filter(|&other| is_right_there(layout, other, one))
            .collect(),
        is_named: one.is_a_number() && layout.naming(page, one, others) == Naming::Plain,
        is_the_only_number: one.is_a_number() && one.sighting.is_free && free.len() == 1,
        is_spelled: false,
        is_partial: is_glued(&layout.pages[page], &one.sighting),
        is_anothers: !layout.left(page, others).iter().any(|left| std::ptr::eq(*left, one)),
        is_beside_right: free.iter().any(|other| other.is_right() && other.is_sound)
            || has_the_right_words(layout, page, one)
            || has_the_right_items(layout, page, one),
        has_the_right_digits: has_the_right_digits(layout, page, one),
    }
}

/// Whether a page has the right value at the place of this one, among the same words.
pub(crate) fn is_right_there(layout: &Layout, page: usize, one: &Found) -> bool {
    let is_shared = |place: &Place| place.is_worded() && one.sighting.places.contains(place);
    let mut right = layout.found[page].iter().filter(|other| other.is_right());
    right.any(|other| other.sighting.places.iter().any(is_shared))
}

/// Whether other digits touch it, as in `3'628'800` and `np.int64(8)`, or it follows `--`.
fn is_glued(page: &Page, sighting: &Sighting) -> bool {
    let is_tight = |gap: &str| !gap.contains(|c: char| c.is_whitespace() || c == '=');
    let spots: std::collections::HashSet<&Spot> = sighting.spots.iter().collect();
    sighting.spots.iter().any(|&(at, nth)| {
        let row = &page.rows[at];
        let touches = |other: usize| {
            other < row.values.len()
                && !spots.contains(&(at, other))
                && is_tight(row.gap(other.max(nth)))
        };
        nth < row.values.len()
            && (touches(nth + 1) || nth > 0 && touches(nth - 1) || row.gap(nth).ends_with("--"))
    })
}

/// Whether the words of the right text stand in order in the reply, and not all in the wrong one.
fn has_the_right_words(layout: &Layout, page: usize, wrong: &Found) -> bool {
    let parts: Vec<String> = match layout.wanted.dues[page] {
        Some(Datum::Text(parts)) => parts.clone(),
        Some(Datum::List(items)) if layout.wanted.has_words() => {
            items.iter().map(Datum::to_string).collect()
        }
        _ => return false,
    };
    let words = parts.iter().flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
    let words: Vec<String> = words.filter(|word| !word.is_empty()).map(String::from).collect();
    let rows = layout.pages[page].rows_for(layout.wanted.show).map(|(_, row)| &*row.raw);
    has_in_order(&words, &rows.collect::<Vec<_>>().join("\n"), &layout.margin)
        && !has_in_order(&words, &wrong.sighting.datum.to_string(), &layout.margin)
}

/// The same for the items of a list. Data that are only shown again do not count.
fn has_the_right_items(layout: &Layout, page: usize, wrong: &Found) -> bool {
    let Some(Datum::List(due)) = layout.wanted.dues[page] else { return false };
    let are_among = |mut items: std::slice::Iter<Datum>| {
        due.iter().all(|due| items.any(|item| same(due, item, &layout.margin) == Likeness::Same))
    };
    let echoes = layout.found[page].iter().map(|one| &one.sighting);
    let echoes = echoes.filter(|one| one.echoes & !(COUNTS | NEVER_CHANGES) != 0 && !one.is_free);
    let echoed: std::collections::HashSet<&Spot> = echoes.flat_map(|one| &one.spots).collect();
    let mut numbers = Vec::new();
    for (at, row) in layout.pages[page]
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.typed > 0 && !row.is_prompt)
    {
        let values = row.values.iter().enumerate().filter(|(nth, _)| !echoed.contains(&(at, *nth)));
        numbers.extend(values.map(|(_, value)| Datum::Number(value.number.clone())));
    }
    let Datum::List(seen) = &wrong.sighting.datum else { return false };
    are_among(numbers.iter()) && !are_among(seen.iter())
}

fn has_the_right_digits(layout: &Layout, page: usize, wrong: &Found) -> bool {
    let Some(due @ Datum::Number(_)) = layout.wanted.dues[page] else { return false };
    let Page { rows, reply, inputs, .. } = &layout.pages[page];
    let mut margin = layout.margin.clone().for_inputs(inputs);
    margin.program = wrong.sighting.precision;
    // The prompts and the menus that come before the reply hold no result.
    let rows = rows
        .iter()
        .enumerate()
        .filter(|(at, row)| at >= reply || !row.is_constant && !row.is_prompt);
    let numbers = rows.flat_map(|(_, row)| &row.values).map(|value| &value.number);
    numbers
        .flat_map(|number| [number.clone(), number.negated()])
        .any(|number| same(due, &Datum::Number(number), &margin) == Likeness::Same)
}
