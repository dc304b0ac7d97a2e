//! A list of words or letters: along a row, after its label, or one in each row.

use crate::read::page::Page;
use crate::read::sighting::{Cut, Sighting, Spot, Wording, number_off};
use crate::spec::datum::Datum;
use crate::text;

pub(super) fn find(page: &Page) -> Vec<Sighting> {
    let rows =
        || page.rows.iter().enumerate().filter(|(_, row)| !row.is_prompt && !row.is_constant);
    let mut found = Vec::new();
    for (at, row) in rows() {
        let (label, items) = items(&row.raw);
        let wording = Wording::new(text::shape(&text::plain(label)), 0);
        found.extend(list(items.into_iter().map(|item| (at, item)), page, wording));
    }
    // One in each row, perhaps after a number or a bullet.
    let last_words = rows().filter_map(|(at, row)| match items(&row.raw).1[..] {
        [item] => Some((at, item)),
        _ => None,
    });
    let last_words: Vec<(usize, &str)> = last_words.collect();
    for stretch in last_words.chunk_by(|a, b| a.0 + 1 == b.0) {
        found.extend(list(
            stretch.iter().copied(),
            page,
            Wording { cut: Cut::Long, ..Wording::default() },
        ));
    }
    number_off(&mut found);
    found
}

/// A row's label, and its items. Commas part them if it has any, and otherwise spaces.
pub(crate) fn items(row: &str) -> (&str, Vec<&str>) {
    let (label, rest) =
        row.split_at(row.find(['[', '{', '(']).or(row.rfind(':').map(|at| at + 1)).unwrap_or(0));
    let has_commas = rest.contains([',', ';', '|']);
    let parts =
        rest.split(|c: char| if has_commas { ",;|".contains(c) } else { c.is_whitespace() });
    let parts = parts
        .flat_map(|part| part.split(" y "))
        .map(|part| part.trim_matches(|c: char| !c.is_alphanumeric()));
    (label, parts.filter(|part| part.contains(char::is_alphabetic)).collect())
}

fn list<'a>(
    items: impl Iterator<Item = (usize, &'a str)>,
    page: &Page,
    wording: Wording,
) -> Option<Sighting> {
    // The places of a row's words come after those of its numbers.
    let item = |(nth, (at, item)): (usize, (usize, &str))| {
        ((at, page.rows[at].values.len() + nth), Datum::of(item))
    };
    let (spots, items): (Vec<Spot>, Vec<Datum>) = items.enumerate().map(item).unzip();
    (!spots.is_empty()).then(|| Sighting::new(Datum::List(items), spots, wording))
}
