//! Something that could be a result, and the places by which it is known from run to run.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::page::{COUNTS, Page, Row, vary};
use super::same::Precision;
use crate::spec::datum::Datum;

/// Fewer runs than this may agree by chance.
const ENOUGH_RUNS: usize = 3;

#[derive(Clone)]
pub(crate) struct Sighting {
    pub(crate) datum: Datum,
    /// Where each of its items starts.
    pub(crate) spots: Vec<Spot>,
    /// It has several, since a reply may vary in several ways.
    pub(crate) places: Vec<Place>,
    /// The words around it, which a second value of the same result would share.
    pub(crate) wording: Wording,
    /// A bit for each way in which it repeats the inputs.
    pub(crate) echoes: u64,
    /// Whether it changes from run to run, and is no echo.
    pub(crate) is_free: bool,
    pub(crate) precision: Precision,
}

/// A row of a page, and the place of a value in it.
pub(crate) type Spot = (usize, usize);

/// The words of a row, and which of its values is meant.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Wording {
    pub(crate) words: Rc<str>,
    pub(crate) nth: usize,
    pub(crate) cut: Cut,
}

/// A result of many parts may end in several places, and each is tried.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Cut {
    #[default]
    Plain,
    /// With the rows under it, whether or not a blank line comes between.
    Long,
    /// Without a label before each of its rows.
    Unlabelled,
    /// As many rows as the right table has.
    ByHeight,
    /// All its rows, from between the prompts.
    Spread,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    /// The `nth` value of the row that is so many `rows` from the last.
    FromBottom { rows: usize, nth: usize },
    /// The `nth` value after the last mention of a word.
    AfterWord { word: Rc<str>, nth: usize },
    /// The last value that follows just these words.
    AfterClause(Rc<str>),
    /// In this wording, with so many like it before.
    FromStart(Wording, usize),
    /// In this wording, with so many like it after. Its value is counted from the row's end too.
    FromEnd(Wording, usize),
    /// The items that are gathered in this way, from rows of this wording.
    Gathered(Gathering, Wording),
}

/// How the items of a list, or the rows of a table or a figure, are put together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gathering {
    /// One from each row of a wording.
    Column,
    /// All that the rows of a wording have.
    Rows,
    AfterWord,
    /// One from each row, whatever its wording.
    EachRow(Pick),
}

/// Which value of which rows makes a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pick {
    /// The last that changes, in the rows that do not come just once in every run.
    OfRepeatedRows,
    /// The last, in a reply whose rows each have a label of their own.
    OfLabelledRows,
}

/// What stands at one place, over all the runs.
pub(crate) struct Column<'a> {
    pub(crate) runs: usize,
    echoes: u64,
    /// Its value, for as long as it has had only one.
    only: Option<&'a Datum>,
}

impl Wording {
    pub(crate) fn new(words: impl Into<Rc<str>>, nth: usize) -> Wording {
        Wording { words: words.into(), nth, cut: Cut::Plain }
    }

    pub(crate) fn of(row: &Row, nth: usize) -> Wording {
        Wording::new(row.wording.clone(), nth)
    }
}

impl Sighting {
    pub(crate) fn new(datum: Datum, spots: Vec<Spot>, wording: Wording) -> Sighting {
        let (places, precision) = (Vec::new(), Precision::of([&datum]));
        Sighting { datum, spots, places, wording, echoes: 0, is_free: true, precision }
    }

    pub(crate) fn is_gathered(&self) -> bool {
        self.places.iter().any(|place| matches!(place, Place::Gathered(..)))
    }

    /// How many runs have something in its wording.
    pub(crate) fn runs(&self, columns: &HashMap<&Place, Column>) -> usize {
        let places = self.places.iter().filter(|place| place.is_in_a_wording());
        places.map(|place| columns[place].runs).max().unwrap_or(0)
    }

    pub(crate) fn row(&self) -> usize {
        self.spots.first().map_or(0, |spot| spot.0)
    }

    pub(crate) fn last_row(&self) -> usize {
        self.spots.last().map_or(0, |spot| spot.0)
    }

    pub(crate) fn overlaps(&self, other: &Sighting) -> bool {
        self.row() <= other.last_row() && other.row() <= self.last_row()
    }
}

impl Place {
    /// Whether the words around it are enough to tell what a value there is.
    pub(crate) fn is_worded(&self) -> bool {
        !matches!(self, Place::FromBottom { .. } | Place::AfterWord { .. })
    }

    pub(crate) fn is_in_a_wording(&self) -> bool {
        matches!(self, Place::FromStart(..) | Place::FromEnd(..) | Place::Gathered(..))
    }
}

impl Column<'_> {
    pub(crate) fn is_echo(&self) -> bool {
        self.echoes != 0
    }

    /// Whether it always counts, from 0 or from 1.
    pub(crate) fn counts(&self) -> bool {
        self.echoes & COUNTS != 0
    }

    /// Whether it always holds the same value, or always the same one of the inputs.
    pub(crate) fn repeats(&self) -> bool {
        self.is_echo() || self.is_fixed()
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.runs > 1 && self.only.is_some()
    }
}

/// Gives each sighting of a page its places among those of its wording.
pub(crate) fn number_off(sightings: &mut [Sighting]) {
    let mut counts = HashMap::<Wording, usize>::new();
    for sighting in sightings.iter_mut() {
        let count = counts.entry(sighting.wording.clone()).or_default();
        sighting.places.push(Place::FromStart(sighting.wording.clone(), *count));
        *count += 1;
    }
    for sighting in sightings {
        let count = counts.entry(sighting.wording.clone()).or_default();
        *count -= 1;
        sighting.places.push(Place::FromEnd(sighting.wording.clone(), *count));
    }
}

/// Where a place comes twice on a page, the last one counts.
pub(crate) fn keep_last_places(sightings: &mut [Sighting]) {
    let mut taken = HashSet::new();
    for sighting in sightings.iter_mut().rev() {
        sighting.places.retain(|place| taken.insert(place.clone()));
    }
}

pub(crate) fn columns(all: &[Vec<Sighting>]) -> HashMap<&Place, Column<'_>> {
    let mut columns = HashMap::new();
    for sighting in all.iter().flatten() {
        for place in &sighting.places {
            let first = Column { runs: 0, echoes: u64::MAX, only: Some(&sighting.datum) };
            let column = columns.entry(place).or_insert(first);
            column.runs += 1;
            column.echoes &= sighting.echoes;
            column.only = column.only.filter(|only| **only == sighting.datum);
        }
    }
    columns
}

/// Tells which sightings are fixed or an echo, and how precise the numbers of each wording are.
pub(crate) fn compare(all: &mut [Vec<Sighting>], pages: &[Page]) {
    all.iter_mut().for_each(|sightings| keep_last_places(sightings));
    let (columns, varies) = (columns(all), vary(pages));
    let is_free = |sighting: &Sighting| {
        let mut own = sighting.places.iter().filter(|place| place.is_in_a_wording());
        let most = sighting.runs(&columns);
        let repeats = |column: &Column| column.repeats() && column.runs >= most.min(ENOUGH_RUNS);
        !varies || !own.any(|place| repeats(&columns[place]))
    };
    let freedom: Vec<bool> = all.iter().flatten().map(is_free).collect();
    let mut precisions = HashMap::<Wording, Precision>::new();
    for sighting in all.iter().flatten() {
        let most = precisions.entry(sighting.wording.clone()).or_default();
        *most = most.max(sighting.precision);
    }
    for (sighting, is_free) in all.iter_mut().flatten().zip(freedom) {
        (sighting.is_free, sighting.precision) = (is_free, precisions[&sighting.wording]);
    }
}
