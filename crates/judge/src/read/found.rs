//! Holds all that could be a result against the right value, and each place against all the runs.

use std::collections::HashMap;

use super::page::Page;
use super::same::{Likeness, Margin, same};
use super::sight::Wanted;
use super::sighting::{Place, Sighting, columns};
use crate::spec::datum::Datum;

/// A place is the result's if it is right once in so many runs, and more than once.
pub(crate) const STEADY: usize = 4;

/// A sighting, and how far it can be trusted.
pub(crate) struct Found {
    pub(crate) sighting: Sighting,
    pub(crate) likeness: Likeness,
    /// In how many runs its steadiest place is right.
    pub(crate) steadiness: usize,
    /// Whether it has a place that is never wrong.
    pub(crate) is_sound: bool,
    /// Whether every run has something in its wording and place.
    pub(crate) is_always_there: bool,
}

impl Found {
    pub(crate) fn is_right(&self) -> bool {
        self.likeness == Likeness::Same
    }

    pub(crate) fn is_a_number(&self) -> bool {
        matches!(self.sighting.datum, Datum::Number(_))
    }

    /// Whether it is `inf` or `nan`.
    pub(crate) fn is_not_a_number(&self) -> bool {
        self.is_a_number() && self.sighting.datum.value().is_none()
    }
}

pub(crate) fn weigh(
    all: Vec<Vec<Sighting>>,
    wanted: &Wanted,
    pages: &[Page],
    margin: &Margin,
) -> Vec<Vec<Found>> {
    let mut scores = HashMap::<Place, (usize, usize)>::new();
    let mut likenesses = Vec::new();
    for ((sightings, due), page) in all.iter().zip(&wanted.dues).zip(pages) {
        let mut margin = margin.clone().for_inputs(&page.inputs);
        for sighting in sightings {
            margin.program = sighting.precision;
            let likeness = due.map_or(Likeness::Differs, |due| same(due, &sighting.datum, &margin));
            likenesses.push(likeness);
            for place in sighting.places.iter().filter(|_| due.is_some()) {
                let (right, runs) = scores.entry(place.clone()).or_default();
                (*right, *runs) = (*right + usize::from(likeness == Likeness::Same), *runs + 1);
            }
        }
    }
    let columns = columns(&all);
    let mut likenesses = likenesses.into_iter();
    let mut found = |sighting: &Sighting| {
        // The 0 of "0 equivale a" is still the echo, though the result that it lacks would be 0 too.
        let is_the_echo = |place: &Place| {
            let is_usual = columns[place].is_echo() && 2 * columns[place].runs > pages.len();
            matches!(place, Place::FromStart(..) | Place::FromEnd(..))
                && is_usual
                && scores.get(place).is_some_and(|(right, runs)| 2 * right < *runs)
        };
        let places =
            if sighting.places.iter().any(is_the_echo) { &[] } else { &sighting.places[..] };
        let scores =
            || places.iter().filter_map(|place| Some((&columns[place], *scores.get(place)?)));
        // An echo or a fixed value is right now and then, by chance.
        let steady = scores().filter(|(column, (right, runs))| {
            right == runs || !column.repeats() && *right > 1 && STEADY * right >= *runs
        });
        Found {
            likeness: likenesses.next().unwrap_or(Likeness::Differs),
            steadiness: steady.map(|(_, (right, _))| right).max().unwrap_or(0),
            is_sound: scores().any(|(_, (right, runs))| right == runs),
            is_always_there: sighting
                .places
                .iter()
                .filter(|place| place.is_in_a_wording())
                .all(|place| columns[place].runs == pages.len()),
            sighting: sighting.clone(),
        }
    };
    all.iter().map(|sightings| sightings.iter().map(&mut found).collect()).collect()
}
