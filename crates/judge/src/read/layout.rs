//! Learns where a program shows a result, and finds what stands there on each page.

use std::collections::{HashMap, HashSet};

use super::found::{Found, STEADY, weigh};
use super::kinds::{quote, sightings};
use super::label::{Name, Naming, naming};
use super::page::Page;
use super::same::Margin;
use super::sight::{ROW_START, Seen, Wanted};
use super::sighting::{Sighting, Spot, Wording};
use crate::spec::datum::Datum;
use crate::text;

pub(crate) struct Layout<'a> {
    pub(crate) wanted: &'a Wanted<'a>,
    name: Name,
    /// Its place among the statement's results.
    pub(crate) nth: usize,
    pub(crate) pages: &'a [Page],
    pub(crate) margin: Margin,
    /// What each page has that could be the result.
    pub(crate) found: Vec<Vec<Found>>,
    /// The place in `found` of what stands at the steadiest place of each page.
    chosen: Vec<Option<usize>>,
    /// Each wording in which the result was read right, with the pages on which it was.
    pub(crate) wordings: HashMap<Wording, Vec<usize>>,
}

impl<'a> Layout<'a> {
    pub(crate) fn learn(nth: usize, wanted: &'a Wanted<'a>, pages: &'a [Page]) -> Layout<'a> {
        let margin = Margin::new(wanted);
        let found = weigh(sightings(wanted, pages), wanted, pages, &margin);
        let chosen = found.iter().map(|on_page| steadiest(on_page)).collect();
        let (name, wordings) = (Name::new(&wanted.show.name), HashMap::new());
        let mut layout = Layout { wanted, name, nth, pages, margin, found, chosen, wordings };
        for page in 0..pages.len() {
            if let Some(right) = layout.steady(page).filter(|one| one.is_right()) {
                layout.wordings.entry(right.sighting.wording.clone()).or_default().push(page);
            }
        }
        layout
    }

    /// What stands where the right value steadily stands. Failing that, the value under the
    /// result's name, or else the only one that changes. The `others` are the other results.
    pub(crate) fn candidate(&self, page: usize, others: &[&Layout]) -> Option<&Found> {
        let one = (self.steady(page))
            .or_else(|| self.by_name(page, others))
            .or_else(|| self.only_one(page, others))?;
        let is_settled = one.is_right() || self.is_usual(&one.sighting.wording);
        Some(if is_settled { one } else { self.right_in_a_branch(page).unwrap_or(one) })
    }

    pub(crate) fn steady(&self, page: usize) -> Option<&Found> {
        self.chosen[page].map(|at| &self.found[page][at])
    }

    /// Whether the result stands in this wording. Among many runs, once may be chance.
    pub(crate) fn is_usual(&self, wording: &Wording) -> bool {
        self.wordings
            .get(wording)
            .is_some_and(|right| right.len() > 1 || self.pages.len() <= STEADY)
    }

    pub(crate) fn seen(&self, page: usize, one: &Found) -> Seen {
        let (page, Sighting { datum, spots, .. }) = (&self.pages[page], &one.sighting);
        let turns = spots.iter().map(|spot| page.rows[spot.0].turn).collect();
        let rows = spots
            .iter()
            .map(|spot| page.rows[spot.0].raw.chars().take(ROW_START).collect())
            .collect();
        Seen { datum: datum.clone(), quote: quote(page, &one.sighting), turns, rows }
    }

    /// How far the label of a value names this result.
    pub(crate) fn naming(&self, page: usize, one: &Found, others: &[&Layout]) -> Naming {
        let names: Vec<&Name> = others.iter().chain([&self]).map(|layout| &layout.name).collect();
        naming(&self.pages[page], one.sighting.spots[0], &self.name, &names)
    }

    /// The single numbers that are named at `least` so plainly.
    pub(crate) fn named(&self, page: usize, others: &[&Layout], least: Naming) -> Vec<&Found> {
        let numbers = self.found[page].iter().filter(|one| one.is_a_number());
        numbers.filter(|one| self.naming(page, one, others) >= least).collect()
    }

    /// What no other result has taken on a page.
    pub(crate) fn left(&self, page: usize, others: &[&Layout]) -> Vec<&Found> {
        let theirs = others.iter().filter_map(|other| other.steady(page));
        let taken: HashSet<&Spot> = theirs.flat_map(|one| &one.sighting.spots).collect();
        let is_left = |one: &&Found| one.sighting.spots.iter().all(|spot| !taken.contains(spot));
        self.found[page].iter().filter(is_left).collect()
    }

    fn by_name(&self, page: usize, others: &[&Layout]) -> Option<&Found> {
        let named = self.named(page, others, Naming::Qualified).into_iter();
        let rank =
            |one: &&Found| (one.is_right(), one.sighting.is_free, self.naming(page, one, others));
        named.filter(|one| one.sighting.is_free || rank(one).2 == Naming::Plain).max_by_key(rank)
    }

    /// The list that has most of the right items, or the only changing value that is left.
    fn only_one(&self, page: usize, others: &[&Layout]) -> Option<&Found> {
        let left = self.left(page, others);
        let free = || left.iter().copied().filter(|one| one.sighting.is_free);
        nearly(self.wanted.dues[page]?, &left).or_else(|| {
            let largest = free().max_by_key(|one| one.sighting.spots.len())?;
            let spots: HashSet<&Spot> = largest.sighting.spots.iter().collect();
            free()
                .flat_map(|one| &one.sighting.spots)
                .all(|spot| spots.contains(spot))
                .then_some(largest)
        })
    }

    /// A branch of a program may word the result otherwise, with another value at the usual place.
    fn right_in_a_branch(&self, page: usize) -> Option<&Found> {
        let last = self.found[page].last()?.sighting.spots.last();
        self.found[page].iter().find(|one| {
            one.is_right()
                && one.is_sound
                && (one.sighting.is_free || one.sighting.spots.last() == last)
        })
    }
}

fn steadiest(found: &[Found]) -> Option<usize> {
    let best = (0..found.len()).max_by_key(|&at| (found[at].steadiness, found[at].is_right()));
    best.filter(|&at| found[at].steadiness > 0)
}

/// Of the several ways to gather the same items, the one that has most of the right ones.
fn nearly<'f>(due: &Datum, found: &[&'f Found]) -> Option<&'f Found> {
    let twice_shared = |one: &Found| 2 * shared(due, &one.sighting.datum);
    let length = |one: &Found| one.sighting.datum.items().len();
    let closeness =
        |one: &&Found| (twice_shared(one) as isize - length(one) as isize, one.sighting.is_free);
    let closest = found.iter().copied().max_by_key(closeness);
    closest.filter(|one| {
        due.items().len() > 1 && twice_shared(one) > due.items().len().max(length(one))
    })
}

/// How many of the items that are due it has, in any order.
fn shared(due: &Datum, seen: &Datum) -> usize {
    let key = |item: &Datum| {
        item.value().map_or_else(|| text::plain(&item.to_string()), |value| format!("{value:.1}"))
    };
    let mut counts = HashMap::<String, usize>::new();
    seen.items().into_iter().for_each(|item| *counts.entry(key(item)).or_default() += 1);
    let has = |item: &&Datum| {
        counts
            .get_mut(&key(item))
            .and_then(|count| count.checked_sub(1).map(|less| *count = less))
            .is_some()
    };
    due.items().into_iter().filter(has).count()
}
