//! The one reader. It finds each result in a program's replies, and says how it saw it.
//!
//! A `page` is a run, cut into rows. Each module in `kinds` lists what could be a result of its
//! kind there. `layout` learns, from all the runs, which of those is the result.

mod answer;
mod found;
mod kinds;
mod label;
mod layout;
pub(crate) mod model;
pub(crate) mod numbers;
pub(crate) mod page;
pub(crate) mod prompt;
pub(crate) mod same;
pub(crate) mod sighting;
pub(crate) mod spelling;
pub(crate) mod text;
pub(crate) mod vocabulary;

pub(crate) use kinds::number::{by_place, by_word, whole_at};
pub(crate) use kinds::sightings;

use crate::{Datum, Doubt, Shape, Show};
use layout::Layout;
use page::{Notation, Page};

/// A result, with its right value on each page.
pub(crate) struct Wanted<'a> {
    pub(crate) show: &'a Show,
    /// `None` where it is to be left out.
    pub(crate) dues: Vec<Option<&'a Datum>>,
    pub(crate) tolerance: Option<f64>,
    /// Whether the model shows it under its name.
    pub(crate) is_labelled: bool,
}

/// How one result was read on one page.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sight {
    Seen(Seen),
    /// Nothing in the reply could be the result.
    Silent,
    /// The reply is that of this other page, though another result is due there.
    SameAs(usize),
    Unread(Doubt),
}

/// A value at a place that the reader has learned. Only this module can make one.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seen {
    pub(crate) datum: Datum,
    /// All that stands at that place.
    pub(crate) quote: String,
    /// For each of its items, the place in the dialogue of the reply that has it.
    pub(crate) turns: Vec<usize>,
    agreement: Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Agreement {
    Right,
    Wrong,
    /// It is wrong, and the right value stands in the same reply.
    WrongBesideRight,
}

impl Seen {
    pub(crate) fn agreement(&self) -> Agreement {
        self.agreement
    }
}

impl Sight {
    pub(crate) fn is_right(&self) -> bool {
        matches!(self, Sight::Seen(Seen { agreement: Agreement::Right, .. }))
    }
}

/// For each result, how it was read on each page, in the notation that suits it best.
pub(crate) fn read(wanted: &[Wanted], pages: &[Page]) -> Vec<Vec<Sight>> {
    let mut best = read_as_written(wanted, pages);
    let right = |sights: &[Sight]| sights.iter().filter(|sight| sight.is_right()).count();
    for notation in Notation::ALL {
        let is_open = |(one, sights): (&Wanted, &Vec<Sight>)| {
            notation.suits(one.show) && right(sights) < one.dues.iter().flatten().count()
        };
        let open: Vec<bool> = wanted.iter().zip(&best).map(is_open).collect();
        if !open.contains(&true) {
            continue;
        }
        let rewritten: Vec<Page> = pages.iter().map(|page| page.rewritten(notation)).collect();
        let again = read_as_written(wanted, &rewritten);
        for ((sights, other), is_open) in best.iter_mut().zip(again).zip(open) {
            if is_open && right(&other) > right(sights) {
                *sights = other;
            }
        }
    }
    compare_as_pairs(wanted, &mut best);
    best
}

fn read_as_written(wanted: &[Wanted], pages: &[Page]) -> Vec<Vec<Sight>> {
    let layouts: Vec<Layout> =
        wanted.iter().enumerate().map(|(nth, one)| Layout::learn(nth, one, pages)).collect();
    let read_one = |layout: &Layout| match &layout.wanted.show.shape {
        Shape::Words(answers) => answer::read(layout.wanted, answers, pages),
        _ => {
            let others: Vec<&Layout> =
                layouts.iter().filter(|other| other.nth != layout.nth).collect();
            (0..pages.len()).map(|page| layout.read(page, &others)).collect()
        }
    };
    layouts.iter().map(read_one).collect()
}

/// Results that repeat together in any order are the entries of a dictionary, which must not mix.
fn compare_as_pairs(wanted: &[Wanted], sights: &mut [Vec<Sight>]) {
    let is_entry = |(one, _): &(&Wanted, _)| one.show.repeats && one.show.any_order;
    let mut entries = wanted.iter().zip(sights).filter(is_entry);
    let Some((keys, seen_keys)) = entries.next() else { return };
    for (values, seen_values) in entries {
        for (page, sight) in seen_values.iter_mut().enumerate() {
            let dues = keys.dues[page].zip(values.dues[page]);
            if let (Sight::Seen(key), Sight::Seen(value), Some((due_key, due_value))) =
                (&seen_keys[page], sight, dues)
            {
                let margins = [keys, values].map(same::Margin::new);
                let pairs = [[due_key, due_value], [&key.datum, &value.datum]];
                if key.agreement == Agreement::Right && !same::are_same_pairs(pairs, &margins) {
                    value.agreement = Agreement::Wrong;
                }
            }
        }
    }
}
