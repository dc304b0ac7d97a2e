//! Each number of a reply, in all its places. The games read theirs from here too.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use crate::program::Line;
use crate::read::page::Page;
use crate::read::sighting::{Place, Sighting, Spot, Wording, keep_last_places, number_off};
use crate::spec::datum::{Datum, Show};
use crate::text;

/// Of more numbers than this at each end of rows that are alike, those in the middle are working.
const AT_EACH_END: usize = 200;

pub(crate) fn find(page: &Page, show: &Show) -> Vec<Sighting> {
    let kept = near_an_end(page, show);
    let mut found = Vec::new();
    for (at, row) in page.rows_for(show) {
        let (mut word, mut since_word) = (Rc::<str>::from(""), 0);
        let values = row.values.iter().enumerate();
        for (nth, value) in values.filter(|(nth, _)| kept.contains(&(at, *nth))) {
            if let Some(last) = text::words(row.gap(nth)).next_back() {
                (word, since_word) = (last.trim_end_matches('s').into(), 0);
            }
            let clause =
                text::clauses(row.gap(nth)).map(text::shape).rfind(|shape| !shape.is_empty());
            let mut places = vec![
                Place::FromBottom { rows: page.rows.len() - at - 1, nth },
                Place::AfterWord { word: word.clone(), nth: since_word },
            ];
            places.extend(clause.map(|clause| Place::AfterClause(clause.into())));
            since_word += 1;
            let datum = Datum::Number(value.number.clone());
            let sighting = Sighting::new(datum, vec![(at, nth)], Wording::of(row, nth));
            found.push(Sighting { places, echoes: page.echoes(row, &value.number), ..sighting });
        }
    }
    number_off(&mut found);
    // In "la suma de 1, 2 y 3 es 6", the result keeps its place from the row's end.
    for sighting in &mut found {
        let count = page.rows[sighting.row()].values.len();
        if let Some(Place::FromEnd(Wording { nth, .. }, _)) = sighting.places.last_mut() {
            *nth = count - *nth - 1;
        }
    }
    found
}

/// A result may stand between two long traces, so each kind of row is cut short apart.
fn near_an_end(page: &Page, show: &Show) -> HashSet<Spot> {
    let mut alike = HashMap::<(&str, bool), Vec<Spot>>::new();
    for (at, row) in page.rows_for(show) {
        let spots = (0..row.values.len()).map(|nth| (at, nth));
        alike.entry((&row.wording, row.is_constant)).or_default().extend(spots);
    }
    let first = alike.values().flat_map(|spots| spots.iter().take(AT_EACH_END));
    let last = alike.values().flat_map(|spots| spots.iter().rev().take(AT_EACH_END));
    first.chain(last).copied().collect()
}

/// Every three numbers in a row that end in a year, known by the places of the first.
pub(crate) fn dates(page: &Page, show: &Show) -> Vec<Sighting> {
    const LAST_DAY: f64 = 31.0;
    let date = |parts: &[Sighting]| {
        let items: Vec<&Datum> = parts.iter().map(|part| &part.datum).collect();
        let values: Vec<f64> = items.iter().filter_map(|item| item.value()).collect();
        matches!(values[..], [day, month, year] if day.max(month) < year && year > LAST_DAY).then(
            || Sighting {
                echoes: page.echoes_of_all(&items),
                spots: parts.iter().map(|part| part.spots[0]).collect(),
                datum: Datum::List(items.into_iter().cloned().collect()),
                ..parts[0].clone()
            },
        )
    };
    find(page, show).windows(3).filter_map(date).collect()
}

/// The whole numbers of one reply, each in all its places.
pub(crate) fn by_place(reply: &str) -> BTreeMap<Place, i64> {
    let page = Page::new(&[Line::Printed(reply.into())], 0..1, 0, &[]);
    let mut found = find(&page, &Show::default());
    keep_last_places(&mut found);
    let places = |Sighting { datum, places, .. }| {
        let Datum::Number(number) = datum else { return None };
        // In a game, `1.500` is money.
        let reading = number.readings.iter().min_by_key(|reading| reading.decimals)?;
        let whole = (reading.value.fract() == 0.0).then_some(reading.value as i64)?;
        Some(places.into_iter().map(move |place| (place, whole)))
    };
    found.into_iter().filter_map(places).flatten().collect()
}

/// The same, each only by the word that it follows.
pub(crate) fn by_word(reply: &str) -> BTreeMap<Place, i64> {
    let mut all = by_place(reply);
    all.retain(|place, _| matches!(place, Place::AfterWord { .. }));
    all
}

/// The whole number in one place of a reply.
pub(crate) fn whole_at(reply: &str, place: &Place) -> Option<i64> {
    by_place(reply).get(place).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_found_by_its_word_and_its_place_after_it() {
        let found = by_word("cafe: 9\ncafe: 350/1.500 ml\n1 - 0");
        let at = |word: &str, nth| found[&Place::AfterWord { word: word.into(), nth }];
        assert_eq!([at("cafe", 0), at("cafe", 1), at("", 0), at("", 1)], [350, 1500, 1, 0]);
    }

    #[test]
    fn a_result_keeps_a_place_however_many_values_come_before_it() {
        let [short, long] = ["la suma de 4 es 4", "la suma de 1, 2, 3 es 6"].map(by_place);
        let is_shared = |(place, value): (&Place, &i64)| *value == 4 && long.get(place) == Some(&6);
        assert_eq!(short.iter().filter(|&entry| is_shared(entry)).count(), 3);
    }
}
