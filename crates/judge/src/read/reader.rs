//! Reads every result on every page, by the rule that suits it.

use super::answer;
use super::found::Found;
use super::label::Naming;
use super::layout::Layout;
use super::objections::objection;
use super::page::{ALL_INPUTS, Notation, Page};
use super::same::{Likeness, Margin, are_same_pairs};
use super::sight::{Sight, Standing, Unread, Wanted};
use super::standing::standing;
use crate::spec::datum::{Datum, Shape};
use crate::text;
use crate::text::vocabulary::everyday;

/// For each result, how it was read on each page, in the notation that suits it best.
pub(crate) fn read(wanted: &[Wanted], pages: &[Page]) -> Vec<Vec<Sight>> {
    let mut best = read_as_written(wanted, pages);
    let right = |sights: &[Sight]| sights.iter().filter(|sight| sight.is_right()).count();
    for notation in Notation::ALL {
        let is_open = |(one, sights): (&Wanted, &Vec<Sight>)| {
            notation.suits(one.show) && !sights.iter().all(Sight::holds)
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
    let read_one = |layout: &Layout| {
        let others: Vec<&Layout> = layouts.iter().filter(|other| other.nth != layout.nth).collect();
        let mut sights = match &layout.wanted.show.shape {
            Shape::Words(answers) => answer::read(layout.wanted, answers, pages),
            _ => (0..pages.len()).map(|page| on_page(layout, page, &others)).collect(),
        };
        note_items_in_other_words(layout.wanted, pages, &mut sights);
        sights
    };
    layouts.iter().map(read_one).collect()
}

/// The `others` are the layouts of the program's other results.
fn on_page(layout: &Layout, page: usize, others: &[&Layout]) -> Sight {
    let (show, due) = (layout.wanted.show, layout.wanted.dues[page]);
    match layout.candidate(page, others) {
        Some(one) if one.is_right() => objection(layout, page, one, others)
            .unwrap_or_else(|| Sight::Right(layout.seen(page, one))),
        _ if show.may_be_silent(due) => where_nothing_is_due(layout, page, others),
        Some(one) => wrong(layout, page, one, others),
        None if layout.pages[page].is_blank(show) => Sight::Unread(Unread::NoReply),
        None => Sight::Unread(Unread::NotFound),
    }
}

fn wrong(layout: &Layout, page: usize, one: &Found, others: &[&Layout]) -> Sight {
    match one.likeness {
        Likeness::Differs => {
            Sight::Wrong(layout.seen(page, one), standing(layout, page, one, others))
        }
        Likeness::Same | Likeness::Unclear => Sight::Unread(Unread::Unclear),
    }
}

/// Words or nothing may stand for a 0 or an empty list, and must where a result is left out.
fn where_nothing_is_due(layout: &Layout, page: usize, others: &[&Layout]) -> Sight {
    let (due, has_error) = (layout.wanted.dues[page], layout.pages[page].has_error());
    let named = layout.named(page, others, Naming::Plain).pop();
    let in_its_words = layout.steady(page).filter(|one| layout.is_usual(&one.sighting.wording));
    let not_a_number = layout.found[page].iter().find(|one| one.is_not_a_number());
    let shown = in_its_words.or(named).or(not_a_number).filter(|one| !says_none(layout, page, one));
    let Some(shown) = shown else {
        let has_another = layout.steady(page).is_some_and(|one| {
            let row = &layout.pages[page].rows[one.sighting.row()].plain;
            one.sighting.is_free
                && !says_none(layout, page, one)
                && !text::mentions(row, everyday::NOT)
        });
        let is_open = due.is_some() && (has_error || has_another);
        return if is_open { Sight::Unread(Unread::Unclear) } else { Sight::RightlySilent };
    };
    // Beside another result, it may be the working that leads to that one.
    let may_be_working =
        named.is_none() && others.iter().any(|other| other.wanted.dues[page].is_some());
    let may_quote_its_inputs = has_error && shown.sighting.echoes & ALL_INPUTS != 0;
    if due.is_none() && (may_be_working || may_quote_its_inputs) {
        return Sight::Unread(Unread::Unclear);
    }
    wrong(layout, page, shown, others)
}

/// Whether what stands where nothing is due is only a way to say so.
fn says_none(layout: &Layout, page: usize, one: &Found) -> bool {
    let (datum, dues) = (&one.sighting.datum, &layout.wanted.dues);
    if let Datum::Text(_) = datum {
        return is_a_message(layout, page, datum);
    }
    // A model that never says 0 of a count has words for it.
    let counts = layout.margin.is_whole && dues.iter().flatten().all(|due| !due.is_nothing());
    datum.items().iter().map(|item| item.value()).eq([Some(0.0)])
        && if dues[page].is_some() { layout.wanted.show.shape == Shape::List } else { counts }
}

/// A message says no, or is the same for other inputs. A text would come of the inputs.
fn is_a_message(layout: &Layout, page: usize, datum: &Datum) -> bool {
    let (pages, plain) = (layout.pages, text::plain(&datum.to_string()));
    let has_it = |other: usize| {
        pages[other].inputs != pages[page].inputs
            && layout.found[other].iter().any(|one| one.sighting.datum == *datum)
    };
    let is_typed = pages[page].inputs.iter().any(|input| text::plain(input) == plain);
    text::words(&plain).count() > 1
        && !is_typed
        && (text::mentions(&plain, everyday::NOT) || (0..pages.len()).any(has_it))
}

/// A list that lacks a 0 may have "El depósito está vacío" for it. So one of another length is
/// only partly read if its page has words that no right page has.
fn note_items_in_other_words(wanted: &Wanted, pages: &[Page], sights: &mut [Sight]) {
    let right = pages.iter().zip(&*sights).filter(|(_, sight)| sight.is_right());
    let known: std::collections::HashSet<&str> =
        right.flat_map(|(page, _)| &page.rows).map(|row| &*row.wording).collect();
    for ((sight, due), page) in sights.iter_mut().zip(&wanted.dues).zip(pages) {
        if let (Sight::Wrong(seen, standing), Some(due @ Datum::List(_))) = (sight, due) {
            standing.is_partial |= seen.datum.items().len() != due.items().len()
                && page.rows.iter().any(|row| !known.contains(&*row.wording));
        }
    }
}

/// Results that repeat together in any order are the entries of a dictionary, which must not mix.
fn compare_as_pairs(wanted: &[Wanted], sights: &mut [Vec<Sight>]) {
    let is_entry = |(one, _): &(&Wanted, _)| one.show.repeats && one.show.any_order;
    let mut entries = wanted.iter().zip(sights).filter(is_entry);
    let Some((keys, seen_keys)) = entries.next() else { return };
    for (values, seen_values) in entries {
        let margins = [keys, values].map(Margin::new);
        for (page, sight) in seen_values.iter_mut().enumerate() {
            let dues = keys.dues[page].zip(values.dues[page]);
            if let (Sight::Right(key), Sight::Right(value), Some((due_key, due_value))) =
                (&seen_keys[page], &*sight, dues)
            {
                if !are_same_pairs([[due_key, due_value], [&key.datum, &value.datum]], &margins) {
                    *sight = Sight::Wrong(value.clone(), Standing::default());
                }
            }
        }
    }
}
