//! For each kind of result, all that could be one on a page. None of them says which is.

pub(crate) mod figure;
pub(crate) mod list;
pub(crate) mod number;
pub(crate) mod phrase;
pub(crate) mod table;
pub(crate) mod words;

use super::page::Page;
use super::sight::Wanted;
use super::sighting::{Sighting, compare};
use crate::spec::datum::{Datum, Shape};

/// The sightings of each page.
pub(crate) fn sightings(wanted: &Wanted, pages: &[Page]) -> Vec<Vec<Sighting>> {
    let show = wanted.show;
    let each = |find: &dyn Fn(&Page) -> Vec<Sighting>| pages.iter().map(find).collect();
    let mut all = match show.shape {
        Shape::List if wanted.has_words() => each(&words::find),
        _ if show.is_list() => list::find(pages),
        Shape::Date => each(&|page| number::dates(page, show)),
        Shape::Text { .. } | Shape::Numeral => phrase::find(wanted, pages),
        Shape::Figure => figure::find(wanted, pages),
        Shape::Table => table::find(wanted, pages),
        Shape::Words(_) => each(&|_| Vec::new()),
        Shape::Number | Shape::Digits | Shape::List => each(&|page| number::find(page, show)),
    };
    compare(&mut all, pages);
    all
}

/// All that stands at a sighting's place. That of a number goes on over the digits beside it.
pub(crate) fn quote(page: &Page, sighting: &Sighting) -> String {
    let (Datum::Number(_), Some(&(row, nth))) = (&sighting.datum, sighting.spots.first()) else {
        return sighting.datum.to_string();
    };
    let row = &page.rows[row];
    let is_joined = |nth: &usize| row.gap(*nth).chars().all(|c| " .,/'-".contains(c));
    let first = (1..=nth).rev().take_while(is_joined).last().map_or(nth, |joined| joined - 1);
    let last = (nth + 1..row.values.len()).take_while(is_joined).last().unwrap_or(nth);
    let start = row.values[first].span.start;
    let signed = row.plain[..start]
        .trim_end_matches('.')
        .strip_suffix('-')
        .filter(|_| row.values[first].number.digits.starts_with('-'));
    row.plain[signed.map_or(start, str::len)..row.values[last].span.end].into()
}
