//! Learns where a program shows a result, and reads it there.
//!
//! A result stands where the right value steadily stands. Failing that, it is the value under the
//! result's name, or else the only one that changes and is no echo.

mod contradiction;

use std::collections::{HashMap, HashSet};

use super::found::{Found, STEADY, weigh};
use super::kinds::{quote, sightings};
use super::label::{Naming, naming};
use super::page::{ALL_INPUTS, Page};
use super::same::{Likeness, Margin, same};
use super::sighting::{Sighting, Spot, Wording};
use super::vocabulary::everyday;
use super::{Agreement, Seen, Sight, Wanted, text};
use crate::{Datum, Doubt, Shape, Topic};

/// An `if` that should be an `else if` shows a result this many times at most. More are a trace.
const MOST_SLIPS: usize = 3;

pub(super) struct Layout<'a> {
    pub(super) wanted: &'a Wanted<'a>,
    /// Its place among the statement's results.
    pub(super) nth: usize,
    pages: &'a [Page],
    margin: Margin,
    /// What each page has that could be the result.
    found: Vec<Vec<Found>>,
    /// The place in `found` of what stands at the steadiest place of each page.
    chosen: Vec<Option<usize>>,
    /// The wordings in which the result was read right.
    wordings: HashSet<Wording>,
    /// Whether a wording that repeats is working that leads to the result.
    is_traced: bool,
    /// The place of the input that the result always equals, as in a swap.
    input: Option<usize>,
}

impl<'a> Layout<'a> {
    pub(super) fn learn(nth: usize, wanted: &'a Wanted<'a>, pages: &'a [Page]) -> Layout<'a> {
        let margin = Margin::new(wanted);
        let found = weigh(sightings(wanted, pages), wanted, pages, &margin);
        let steadiest = |own: &Vec<Found>| {
            let best = (0..own.len()).max_by_key(|&at| (own[at].steadiness, own[at].is_right()));
            best.filter(|&at| own[at].steadiness > 0)
        };
        let chosen: Vec<Option<usize>> = found.iter().map(steadiest).collect();
        let right = || {
            found
                .iter()
                .zip(&chosen)
                .filter_map(|(own, at)| Some((own, &own[(*at)?])))
                .filter(|(_, one)| one.is_right())
        };
        // What was right just once, among many runs, may have been so by chance.
        let sure = right().filter(|(_, one)| one.steadiness > 1 || pages.len() <= STEADY);
        let wordings = sure.map(|(_, one)| one.sighting.wording.clone()).collect();
        let alike = |own: &'_ [Found], one: &Found| {
            own.iter()
                .filter(|other| {
                    other.sighting.wording == one.sighting.wording && !other.sighting.is_gathered()
                })
                .map(Found::is_right)
                .collect::<Vec<_>>()
        };
        let is_traced = wanted.show.shape != Shape::Figure
            && right().all(|(own, one)| alike(own, one).last() == Some(&true))
            && right().any(|(own, one)| alike(own, one).len() > MOST_SLIPS);
        let input = contradiction::input_that_is_due(wanted, pages);
        Layout { wanted, nth, pages, margin, found, chosen, wordings, is_traced, input }
    }

    /// The `others` are the layouts of the program's other results.
    pub(super) fn read(&self, page: usize, others: &[&Layout]) -> Sight {
        let taken: HashSet<&Spot> = others
            .iter()
            .filter_map(|other| other.steady(page))
            .flat_map(|one| &one.sighting.spots)
            .collect();
        let is_left = |one: &&Found| one.sighting.spots.iter().all(|spot| !taken.contains(spot));
        let left: Vec<&Found> = self.found[page].iter().filter(is_left).collect();
        let (steady, due) = (self.steady(page), self.wanted.dues[page]);
        let named = |least| self.named(page, others, least);

        if let Some(right) = steady.filter(|one| one.is_right()) {
            let is_as_typed = others.iter().any(|other| self.is_as_typed(page, right, other));
            return self
                .contradiction(page, right, &left, others)
                .or(is_as_typed.then_some(Sight::Unread(Doubt::AsTyped)))
                .unwrap_or_else(|| self.seen(page, right));
        } else if self.wanted.show.may_be_silent(due) {
            return self.where_nothing_is_due(page, &named(Naming::Plain), others);
        }
        let by_name = || {
            named(Naming::Plain)
                .pop()
                .or_else(|| named(Naming::Qualified).into_iter().rfind(|one| one.sighting.is_free))
        };
        match steady.or_else(by_name).or_else(|| self.only_one(page, &left, others)) {
            Some(one) if !one.is_right() && self.may_be_elsewhere(page, one, &left) => unread(),
            Some(one) => self.seen(page, self.right_in_a_branch(page, one).unwrap_or(one)),
            None if left.iter().any(|one| one.sighting.is_free) || self.is_in_words(page) => {
                unread()
            }
            None => Sight::Silent,
        }
    }

    fn steady(&self, page: usize) -> Option<&Found> {
        self.chosen[page].map(|at| &self.found[page][at])
    }

    fn seen(&self, page: usize, one: &Found) -> Sight {
        let agreement = match one.likeness {
            Likeness::Same => Agreement::Right,
            Likeness::Differs => Agreement::Wrong,
            Likeness::Unclear => return unread(),
        };
        let (page, Sighting { datum, spots, .. }) = (&self.pages[page], &one.sighting);
        let turns = spots.iter().map(|spot| page.rows[spot.0].turn).collect();
        Sight::Seen(Seen {
            datum: datum.clone(),
            quote: quote(page, &one.sighting),
            turns,
            agreement,
        })
    }

    fn naming(&self, page: usize, one: &Found, others: &[&Layout]) -> Naming {
        let names: Vec<&str> =
            others.iter().chain([&self]).map(|layout| &*layout.wanted.show.name).collect();
        match (&one.sighting.datum, self.wanted.show.repeats) {
            (Datum::Number(_), false) => {
                naming(&self.pages[page], one.sighting.spots[0], &self.wanted.show.name, &names)
            }
            _ => Naming::None,
        }
    }

    fn named(&self, page: usize, others: &[&Layout], least: Naming) -> Vec<&Found> {
        self.found[page].iter().filter(|one| self.naming(page, one, others) >= least).collect()
    }

    /// Words or nothing may stand for a 0 or an empty list, and must where a result is left out.
    fn where_nothing_is_due(&self, page: usize, named: &[&Found], others: &[&Layout]) -> Sight {
        let (found, due) = (&self.found[page], self.wanted.dues[page]);
        let is_in_its_words = |one: &&Found| self.wordings.contains(&one.sighting.wording);
        let is_no_number = |one: &&Found| matches!(&one.sighting.datum, Datum::Number(number) if number.readings.is_empty());
        let shown = self
            .steady(page)
            .filter(is_in_its_words)
            .or(named.last().copied())
            .or(found.iter().find(is_no_number));
        let says_none = |one: &Found| self.says_none(page, one);
        let has_error = self.pages[page].has_error();
        let denies = |one: &Found| {
            text::mentions(&self.pages[page].rows[one.sighting.row()].plain, everyday::NOTHING)
        };
        match shown.filter(|one| !says_none(one)) {
            // Beside another result, it may be the working that leads to that one.
            Some(_)
                if due.is_none()
                    && named.is_empty()
                    && others.iter().any(|other| other.wanted.dues[page].is_some()) =>
            {
                unread()
            }
            Some(one) if due.is_none() && has_error && one.sighting.echoes & ALL_INPUTS != 0 => {
                unread()
            }
            Some(one) => self.seen(page, one),
            None if due.is_none() => Sight::Silent,
            None if has_error
                || self
                    .steady(page)
                    .is_some_and(|one| one.sighting.is_free && !says_none(one) && !denies(one)) =>
            {
                unread()
            }
            None => Sight::Silent,
        }
    }

    /// Whether what stands where nothing is due is only a way to say so.
    fn says_none(&self, page: usize, one: &Found) -> bool {
        let (datum, dues) = (&one.sighting.datum, &self.wanted.dues);
        if let Datum::Text(_) = datum {
            // A message is the same for other inputs, or says no. A text would come of the inputs.
            let has_it = |other: usize| {
                self.pages[other].inputs != self.pages[page].inputs
                    && self.found[other].iter().any(|own| own.sighting.datum == *datum)
            };
            let plain = text::plain(&datum.to_string());
            let is_typed = self.pages[page].inputs.iter().any(|input| text::plain(input) == plain);
            let is_a_sentence = text::words(&plain).count() > 1 && !is_typed;
            return is_a_sentence
                && (text::mentions(&plain, everyday::NOT) || (0..dues.len()).any(has_it));
        }
        // A model that never says 0 of a count has words for it.
        let counts = self.margin.is_whole && dues.iter().flatten().all(|due| !due.is_nothing());
        datum.items().iter().map(|item| item.value()).eq([Some(0.0)])
            && if dues[page].is_some() { self.wanted.show.shape == Shape::List } else { counts }
    }

    /// The only changing value of its kind that no other result has.
    fn only_one<'f>(
        &self,
        page: usize,
        left: &[&'f Found],
        others: &[&Layout],
    ) -> Option<&'f Found> {
        let due = self.wanted.dues[page]?;
        let is_theirs = |one: &Found| {
            others.iter().any(|other| other.naming(page, one, &[self]) > Naming::None)
        };
        let free: Vec<&Found> =
            left.iter().copied().filter(|one| one.sighting.is_free && !is_theirs(one)).collect();
        let size = |one: &&Found| one.sighting.spots.len();
        let Some(largest) = free.iter().copied().max_by_key(size) else {
            // With nothing else, the data shown again stand where a list or a table is due.
            let in_reply =
                left.iter().copied().filter(|one| one.sighting.row() >= self.pages[page].reply);
            let echo =
                in_reply.max_by_key(size).filter(|one| size(one) > 1 && due.items().len() > 1);
            return nearly(due, left).or(echo);
        };
        let spots: HashSet<&Spot> = largest.sighting.spots.iter().collect();
        let is_alone =
            free.iter().flat_map(|one| &one.sighting.spots).all(|spot| spots.contains(spot));
        // A single run does not show what is fixed, so there the length of a list tells.
        let is_as_long =
            |one: &&Found| self.pages.len() == 1 && size(one) > 2 && size(one) == due.items().len();
        nearly(due, left)
            .or(self.in_the_statements_order(page, &free, others))
            .or(is_alone.then_some(largest))
            .or(free.iter().copied().rfind(is_as_long))
    }

    /// Where as many values are `free` as results have no place yet, they go in order.
    fn in_the_statements_order<'f>(
        &self,
        page: usize,
        free: &[&'f Found],
        others: &[&Layout],
    ) -> Option<&'f Found> {
        let is_lost = |layout: &&&Layout| {
            layout.wanted.show.shape == self.wanted.show.shape && layout.chosen[page].is_none()
        };
        let lost = || others.iter().filter(is_lost);
        let earlier = lost().filter(|layout| layout.nth < self.nth).count();
        (lost().count() + 1 == free.len()).then(|| free[earlier])
    }

    /// A branch of a program may word the result otherwise, with another value at the usual place.
    fn right_in_a_branch(&self, page: usize, one: &Found) -> Option<&Found> {
        let is_in_its_words = self.wordings.contains(&one.sighting.wording);
        let is_last = |other: &Found| {
            other.sighting.spots.last()
                == self.found[page].last().and_then(|last| last.sighting.spots.last())
        };
        self.found[page].iter().find(|other| {
            other.is_right()
                && other.is_sound
                && (other.sighting.is_free || is_last(other))
                && !is_in_its_words
        })
    }

    /// Whether the right value may be in the reply, laid out in a way that was not followed.
    fn may_be_elsewhere(&self, page: usize, wrong: &Found, left: &[&Found]) -> bool {
        let Some(due) = self.wanted.dues[page] else { return false };
        if self.right_in_a_branch(page, wrong).is_some() {
            return false;
        } else if wrong.steadiness > 0 {
            return left.iter().any(|one| one.is_right() && one.is_sound && one.steadiness > 1);
        }
        // A list may have all its items, with some of them outside what was gathered.
        let free =
            left.iter().filter(|one| one.sighting.is_free && self.pages.len() > 1).chain([&wrong]);
        let mut items: Vec<(&Spot, &Datum)> = free
            .flat_map(|one| one.sighting.spots.iter().zip(one.sighting.datum.items()))
            .collect();
        items.sort_by_key(|(spot, _)| *spot);
        items.dedup_by_key(|(spot, _)| *spot);
        let mut rest = items.into_iter();
        let is_there =
            |due: &&Datum| rest.any(|(_, item)| same(due, item, &self.margin) == Likeness::Same);
        matches!(due, Datum::List(_))
            && shared(due, &wrong.sighting.datum) < due.items().len()
            && due.items().iter().all(is_there)
    }

    /// Whether a small number may be written out, as in "una vocal".
    fn is_in_words(&self, page: usize) -> bool {
        let due = self.wanted.dues[page]
            .and_then(Datum::value)
            .filter(|due| *due > 0.0 && due.fract() == 0.0);
        let words = due.and_then(|due| everyday::NUMBERS.get(due as usize));
        let mut rows =
            self.pages[page].rows_for(self.wanted.show).filter(|(_, row)| !row.is_constant);
        words.is_some_and(|words| rows.any(|(_, row)| text::mentions(&row.plain, words)))
    }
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

fn unread() -> Sight {
    Sight::Unread(Doubt::Unreadable(Topic::Result))
}
