//! The model's figures, tables and lists: the fullest places that share no item.

use std::collections::{HashMap, HashSet};

use super::candidates::{Results, candidates};
use crate::read::page::{Page, Row, vary};
use crate::read::sighting::{Cut, Gathering, Pick, Place, Sighting, Spot, Wording, columns};
use crate::spec::datum::{Datum, Shape, Show};

/// What stands at one place, on each page.
type Block<'a> = Vec<Option<&'a Sighting>>;

struct Search<'a> {
    show: &'a Show,
    pages: &'a [Page],
    /// Whether several results of this kind are declared.
    has_fellows: bool,
    /// Whether single numbers are declared too.
    has_numbers: bool,
    /// Whether a bare row has several numbers.
    has_long_rows: bool,
}

/// The `shows` are of one kind, and in the order of the page. They are blanked out of the pages.
pub(crate) fn take(shows: &[&Show], pages: &mut [Page], has_numbers: bool) -> Vec<Results> {
    let show = shows[0];
    let all = sightings(show, pages);
    let mut rows = pages.iter().flat_map(|page| &page.rows);
    let has_long_rows = rows.any(Row::is_several_numbers);
    let search = Search { show, pages, has_fellows: shows.len() > 1, has_numbers, has_long_rows };
    let mut taken = if show.is_list() {
        row_numbers(&all, pages, shows.len() > 1)
    } else {
        vec![HashSet::new(); pages.len()]
    };
    let mut blocks: Vec<Block> = shows.iter().map(|_| search.fullest(&all, &mut taken)).collect();

    let shown_on = |page: &usize| blocks.iter().filter(|block| block[*page].is_some()).count();
    let example = (0..pages.len()).rev().max_by_key(shown_on).unwrap_or(0);
    blocks.sort_by_key(|block| block[example].map_or((usize::MAX, 0), |one| one.spots[0]));
    for (at, (page, taken)) in pages.iter_mut().zip(&taken).enumerate() {
        blank_out(show, page, blocks.iter().filter_map(|block| block[at]), taken);
    }
    let empty = show.is_list().then(|| Datum::List(Vec::new()));
    let datum = |one: &Option<&Sighting>| one.map(|one| one.datum.clone()).or(empty.clone());
    blocks.iter().map(|block| block.iter().map(datum).collect()).collect()
}

/// A list is one of words if the model shows no number. So is a table, if no row has two numbers
/// and every page has words that change.
fn sightings(show: &Show, pages: &[Page]) -> Vec<Vec<Sighting>> {
    let all = candidates(show, pages, None);
    if show.shape == Shape::List {
        let is_a_result = |(found, page): (&Vec<Sighting>, &Page)| {
            let mut rows = found.iter().flat_map(|one| &one.spots).map(|spot| &page.rows[spot.0]);
            rows.any(|row| !row.is_prompt && !row.is_constant)
        };
        let word = Datum::List(vec![Datum::of("word")]);
        return if all.iter().zip(pages).any(is_a_result) {
            all
        } else {
            candidates(show, pages, Some(&word))
        };
    }
    let has_rows = |one: &Sighting| matches!(&one.datum, Datum::Table(rows) if rows.iter().any(|row| row.len() > 1));
    let is_worded = |(_, row): (usize, &Row)| {
        !row.is_constant && !row.is_prompt && row.raw.contains(char::is_alphabetic)
    };
    let is_of_words = show.shape == Shape::Table
        && !all.iter().flatten().any(has_rows)
        && pages.iter().all(|page| page.rows_for(show).any(is_worded));
    let word = Datum::Table(vec![vec![Datum::of("word")]]);
    if is_of_words { candidates(show, pages, Some(&word)) } else { all }
}

impl Search<'_> {
    /// The place that has most items which are not `taken` yet. They are taken then.
    fn fullest<'s>(&self, all: &'s [Vec<Sighting>], taken: &mut [HashSet<Spot>]) -> Block<'s> {
        let (mut worths, mut order) = (HashMap::<&Place, (usize, usize)>::new(), Vec::new());
        for ((sightings, page), taken) in all.iter().zip(self.pages).zip(&*taken) {
            let is_left = |one: &&Sighting| {
                one.spots.iter().all(|spot| !taken.contains(spot))
                    && !one.spots.iter().all(|spot| page.rows[spot.0].is_prompt)
            };
            for one in sightings.iter().filter(is_left) {
                let (changing, any) = self.worth(one, page);
                for place in one.places.iter().filter(|place| self.allows(place)) {
                    order.extend((!worths.contains_key(place)).then_some(place));
                    let sum = worths.entry(place).or_default();
                    *sum = (sum.0 + changing, sum.1 + any);
                }
            }
        }
        let best = order.into_iter().rev().max_by_key(|place| worths[place]);
        let is_there = |one: &&Sighting| best.is_some_and(|best| one.places.contains(best));
        let block: Block = all.iter().map(|sightings| sightings.iter().find(is_there)).collect();
        for (taken, one) in taken.iter_mut().zip(&block) {
            taken.extend(one.iter().flat_map(|one| &one.spots));
        }
        block
    }

    /// By its items that change, and then by all. One long block is worth more than its two halves.
    fn worth(&self, one: &Sighting, page: &Page) -> (usize, usize) {
        let counts = |spot: &&Spot| self.show.is_list() || !page.rows[spot.0].is_constant;
        let size = one.spots.iter().filter(counts).count();
        // Lone numbers are more likely to be results of their own.
        let changes = one.is_free && (size > 1 || !self.has_numbers);
        (if changes { (2 * size).saturating_sub(1) } else { 0 }, size + 1)
    }

    /// A place that gathers widely could take the items of another result.
    fn allows(&self, place: &Place) -> bool {
        let is_alone = !self.has_fellows && !self.has_numbers;
        match place {
            Place::Gathered(Gathering::EachRow(pick), _) => match pick {
                Pick::OfRepeatedRows => self.show.repeats && !self.has_fellows,
                Pick::OfLabelledRows => is_alone,
            },
            Place::Gathered(Gathering::Rows, wording) => {
                self.show.repeats || !wording.words.is_empty() || is_alone
            }
            Place::FromStart(wording, _) | Place::FromEnd(wording, _)
                if wording.cut == Cut::Long =>
            {
                self.show.shape == Shape::Figure || is_alone || !self.has_long_rows
            }
            _ => true,
        }
    }
}

/// The other numbers in the rows of a block go with it. A list along one row leaves them.
fn blank_out<'s>(
    show: &Show,
    page: &mut Page,
    found: impl Iterator<Item = &'s Sighting>,
    taken: &HashSet<Spot>,
) {
    let is_down_rows = |place: &Place| {
        matches!(place, Place::Gathered(Gathering::Column | Gathering::EachRow(_), _))
    };
    let fills_rows = |one: &&Sighting| {
        !show.is_list()
            || one.spots.iter().any(|spot| spot.0 != one.row())
            || one.places.iter().any(is_down_rows)
    };
    let rows: HashSet<usize> =
        found.filter(fills_rows).flat_map(|one| &one.spots).map(|spot| spot.0).collect();
    *page = page.without(&|spot| taken.contains(&spot) || rows.contains(&spot.0));
    for &at in rows.iter().filter(|_| !show.is_list()) {
        page.rows[at] = page.rows[at].with_text(String::new(), String::new());
    }
}

/// The numbers that only count the rows of a list which has another column.
/// A count that is the same in every run may be a result: one of several lists, or the first divisor.
fn row_numbers(all: &[Vec<Sighting>], pages: &[Page], has_fellows: bool) -> Vec<HashSet<Spot>> {
    let columns = columns(all);
    let of_page = |(sightings, page): (&Vec<Sighting>, &Page)| {
        let is_a_count = |one: &&Sighting| {
            let is_an_index = one.spots.len() > 1 && !has_fellows;
            let is_first_column = |place: &Place| {
                matches!(place, Place::Gathered(Gathering::Column, Wording { nth: 0, .. }))
                    && columns[place].counts()
                    && (is_an_index || !columns[place].is_fixed())
            };
            one.places.iter().any(is_first_column) && (one.spots.len() > 1 || vary(pages))
        };
        let has_more =
            |one: &&Sighting| one.spots.iter().all(|spot| page.rows[spot.0].values.len() > 1);
        sightings
            .iter()
            .filter(is_a_count)
            .filter(has_more)
            .flat_map(|one| one.spots.clone())
            .collect()
    };
    all.iter().zip(pages).map(of_page).collect()
}
