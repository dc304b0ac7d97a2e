//! Finds the data that a program made: by shape and place, and never by whether the results agree.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::read::model::candidates::candidates;
use crate::read::page;
use crate::read::page::{Notation, Page};
use crate::read::sighting::{Place, Sighting, columns};
use crate::spec::datum::{Datum, Shape, Show, count_from};
use crate::spec::inputs;
use crate::spec::inputs::{Count, Inputs, Read, Repeat, Values, is_a_size};
use crate::talk::run::Run;
use crate::talk::way::Way;
use crate::text::spelling::Spellings;

/// So many runs have the same inputs, which shows what changes with the seed alone.
pub(super) const ALIKE: usize = 6;
/// Fewer values than this, in another size than the declared one, may be anything.
const FEWEST_VALUES: usize = 4;

/// What one run read and made, and its page without what it made.
pub(super) struct Made {
    pub(super) inputs: Inputs,
    pub(super) page: Page,
    pub(super) has_other_size: bool,
    is_broken: bool,
}

/// One input that the program makes.
struct Sought<'a> {
    reads: &'a [Read],
    at: usize,
    /// Whether anything that the program prints changes with the seed.
    uses_chance: bool,
}

fn shape_of(read: &Read) -> Shape {
    match read.repeat {
        Repeat::ONCE => Shape::Number,
        Repeat::Grid(..) => Shape::Table,
        _ => Shape::List,
    }
}

/// The data of each run. One that broke down may have none.
pub(super) fn find(reads: &[Read], way: &Way, runs: &[Run]) -> Option<Vec<Option<Made>>> {
    let uses_chance = runs.iter().take(ALIKE).any(|run| run.dialogue != runs[0].dialogue);
    let is_made =
        |at: &usize| !reads[*at].is_typed && !is_a_size(reads, *at) && !way.order.contains(at);
    let in_notation = |notation| {
        let mut all: Vec<Option<Made>> =
            runs.iter().map(|run| Made::new(reads, way, run, notation)).collect();
        for at in (0..reads.len()).filter(is_made) {
            match &reads[at].values {
                Values::OneOf(options) => take_word(options, at, &mut all)?,
                _ => Sought { reads, at, uses_chance }.take(&mut all)?,
            }
        }
        let is_whole =
            all.iter().flatten().flat_map(|made| &made.inputs).all(|lines| !lines.is_empty());
        (is_whole && all.iter().any(Option::is_some)).then_some(all)
    };
    // A program that puts gaps between its numbers does not run their digits together.
    let has_gaps = || runs[0].page(reads).rows.iter().any(page::Row::is_several_numbers);
    in_notation(None)
        .or_else(|| in_notation(Some(Notation::CommasApart)))
        .or_else(|| if has_gaps() { None } else { in_notation(Some(Notation::DigitsApart)) })
}

impl Made {
    /// With only what was typed.
    fn new(reads: &[Read], way: &Way, run: &Run, notation: Option<Notation>) -> Option<Made> {
        let mut inputs = inputs::split(reads, &run.lines)?;
        // A size that it was not given is the program's to choose.
        for at in (0..reads.len()).filter(|at| is_a_size(reads, *at) && !way.order.contains(at)) {
            inputs[at].clear();
        }
        let typed: Vec<String> =
            inputs::join(reads, &inputs, &way.order).into_iter().map(|(_, line)| line).collect();
        let page = Page::new(&run.dialogue, 0..run.dialogue.len(), run.answered, &typed);
        let page = notation.map(|notation| page.rewritten(notation)).unwrap_or(page);
        Some(Made { inputs, page, has_other_size: false, is_broken: run.breakdown().is_some() })
    }
}

impl Sought<'_> {
    fn read(&self) -> &Read {
        &self.reads[self.at]
    }

    /// Takes it out of the pages, and into the inputs.
    fn take(&self, all: &mut [Option<Made>]) -> Option<()> {
        let show = Show { shape: shape_of(self.read()), is_early: true, ..Show::default() };
        let in_its_shape = |made: &Option<Made>| {
            let Some(made) = made else { return Vec::new() };
            // Two matrices may have nothing between them, so the height of one is given.
            let height = self.read().repeat.counts().first().and_then(|rows| rows.of(&made.inputs));
            let sample = Datum::Table(vec![Vec::new(); height.unwrap_or(0)]);
            candidates(&show, std::slice::from_ref(&made.page), Some(&sample)).concat()
        };
        let mut found: Vec<Vec<Sighting>> = all.iter().map(in_its_shape).collect();
        let mut place = self.place(all, &found);
        // A matrix may be shown as one long list.
        if place.is_none() && show.shape == Shape::Table {
            let page = |made: &Option<Made>| {
                made.as_ref().map_or(Page::default(), |made| made.page.clone())
            };
            let list = Show { shape: Shape::List, ..Show::default() };
            found = candidates(&list, &all.iter().map(page).collect::<Vec<_>>(), None);
            place = self.place(all, &found);
        }
        let place = place?;
        for (made, sightings) in all.iter_mut().zip(&found) {
            let one = sightings.iter().find(|one| one.places.contains(&place));
            *made = made.take().zip(one).and_then(|(made, one)| self.moved(one, made));
        }
        Some(())
    }

    fn moved(&self, one: &Sighting, mut made: Made) -> Option<Made> {
        let (sizes, is_declared) = sizes(self.reads, self.at, &made.inputs, &one.datum)?;
        for (count, size) in self.read().repeat.counts().into_iter().zip(sizes) {
            if let Count::Input(input) = count {
                made.inputs[input] = vec![size.to_string()];
            }
        }
        let line = |item: &Datum| {
            if let Datum::Number(number) = item { number.digits.to_string() } else { String::new() }
        };
        made.inputs[self.at] = one.datum.items().into_iter().map(line).collect();
        let spots: HashSet<_> = one.spots.iter().collect();
        made.page = made.page.without(&|spot| spots.contains(&spot));
        made.has_other_size |= !is_declared;
        Some(made)
    }

    /// The first place that every run has, in the declared shape.
    fn place(&self, all: &[Option<Made>], found: &[Vec<Sighting>]) -> Option<Place> {
        let runs = || {
            all.iter().zip(found).filter_map(|(made, sightings)| Some((made.as_ref()?, sightings)))
        };
        let mut whole: Vec<(&Made, &Vec<Sighting>)> =
            runs().filter(|(made, _)| !made.is_broken).collect();
        if whole.is_empty() {
            whole.push((all[0].as_ref()?, &found[0]));
        }
        let is_lone = self.read().repeat == Repeat::ONCE;
        let is_sized =
            self.read().repeat.counts().iter().all(|count| count.of(&whole[0].0.inputs).is_some());
        let (columns, mut places) = (columns(found), Vec::new());
        for one in whole[0].1 {
            let is_plausible = !is_lone || self.read().values.has(&one.datum.to_string());
            for place in one.places.iter().filter(|place| is_lone || place.is_in_a_wording()) {
                let could_be = self.uses_chance
                    || is_plausible
                        && (!columns[place].is_echo() || is_one_two_three(one, &whole[0].0.page));
                if !could_be {
                    continue;
                }
                if let Some(is_declared) = self.fits(&whole, place) {
                    places.push((
                        is_sized && !is_declared,
                        one.spots[0],
                        Reverse(one.spots.len()),
                        place,
                    ));
                }
            }
        }
        // Among several numbers that never change, nothing tells a lone value from a banner's.
        let is_unclear =
            !self.uses_chance && is_lone && places.iter().any(|place| place.1 != places[0].1);
        let best = places
            .into_iter()
            .min_by_key(|&(has_other_size, spot, longest, _)| (has_other_size, spot, longest));
        best.filter(|_| !is_unclear).map(|(.., place)| place.clone())
    }

    /// If every run has such data at a place, whether they all have the declared size.
    fn fits(&self, runs: &[(&Made, &Vec<Sighting>)], place: &Place) -> Option<bool> {
        let (mut data, mut is_declared) = (Vec::new(), true);
        for (made, sightings) in runs {
            let datum = &sightings.iter().find(|one| one.places.contains(place))?.datum;
            is_declared &= sizes(self.reads, self.at, &made.inputs, datum)?.1;
            data.push(datum);
        }
        let is_drawn = data.iter().take(ALIKE).any(|datum| *datum != data[0]);
        let is_a_series = data.iter().any(|datum| datum.items().len() != 1);
        ((is_drawn || !self.uses_chance) && (is_a_series || self.read().repeat == Repeat::ONCE))
            .then_some(is_declared)
    }
}

/// Fixed data often count from 1. So do the numbers of rows, but those have more beside them.
fn is_one_two_three(one: &Sighting, page: &Page) -> bool {
    let items = one.datum.items();
    let rows: HashSet<usize> = one.spots.iter().map(|spot| spot.0).collect();
    let are_bare = rows.iter().all(|&at| page.rows[at].wording.is_empty())
        && rows.iter().map(|&at| page.rows[at].values.len()).sum::<usize>() == items.len();
    items.len() > 1 && count_from(1, &items) && (rows.len() == 1 || are_bare)
}

/// The sizes of some data, if the model can take them, and whether they are the declared ones.
fn sizes(reads: &[Read], at: usize, inputs: &Inputs, datum: &Datum) -> Option<(Vec<usize>, bool)> {
    let (counts, length) = (reads[at].repeat.counts(), datum.items().len());
    let sizes = match (datum, &counts[..]) {
        (Datum::Table(rows), [height, width]) => {
            let is_even = rows.iter().all(|row| row.len() == rows[0].len())
                && (height != width || rows.len() == rows[0].len());
            Some(vec![rows.len(), rows[0].len()]).filter(|_| is_even)?
        }
        (_, [height, width]) => Some(vec![height.of(inputs)?, width.of(inputs)?])
            .filter(|sizes| sizes[0] * sizes[1] == length)?,
        _ => vec![length],
    };
    let is_declared =
        counts.iter().zip(&sizes).all(|(count, size)| match (count.of(inputs), count) {
            (None, Count::Input(input)) => reads[*input].values.has(&size.to_string()),
            (known, _) => known == Some(*size),
        });
    let is_read = counts
        .iter()
        .zip(&sizes)
        .all(|(count, size)| matches!(count, Count::Input(_)) || *count == Count::Fixed(*size));
    let has_values = datum.items().iter().all(|item| item.value().is_some());
    (has_values && (is_declared || is_read && length >= FEWEST_VALUES))
        .then_some((sizes, is_declared))
}

/// A choice that the program makes is the first one that it names in a row which changes.
fn take_word(options: &[Vec<String>], at: usize, all: &mut [Option<Made>]) -> Option<()> {
    let spellings = Spellings::new(options);
    let rows =
        |made: &Made| made.page.rows.iter().map(|row| row.plain.clone()).collect::<HashSet<_>>();
    let constant = all.iter().flatten().map(rows).reduce(|all, rows| &all & &rows)?;
    for made in all.iter_mut().flatten() {
        let named = |row: &page::Row| {
            Some(spellings.mentions(&row.plain))
                .filter(|mentions| mentions.len() == 1 && !constant.contains(&row.plain))
        };
        let (row, mention) =
            made.page.rows.iter_mut().find_map(|row| named(row).map(|answer| (row, answer)))?;
        made.inputs[at] = vec![options[mention[0].answer][0].clone()];
        row.is_constant = true;
    }
    Some(())
}
