//! The model's single numbers: those that change, in order.

use std::collections::{HashMap, HashSet};

use super::candidates::{Results, ShowsMore, candidates};
use crate::read::label;
use crate::read::label::{Name, Naming, naming};
use crate::read::page::{Page, vary};
use crate::read::sighting::{Column, Place, Sighting, columns};
use crate::spec::datum::Show;
use crate::text;
use crate::text::vocabulary::everyday;

/// Why a number that does not change may be a result all the same, from the best reason down.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    /// It is in a branch that only some cases take, and stands as a result does.
    InABranch,
    Named,
    /// It repeats an input, and the model shows nothing else.
    Echo,
}

struct Numbers<'a> {
    pages: &'a [Page],
    names: Vec<&'a Name>,
    columns: HashMap<&'a Place, Column<'a>>,
    nothing_changes: bool,
}

pub(crate) fn take(shows: &[&Show], pages: &[Page]) -> Result<Vec<Results>, ShowsMore> {
    let any = Show { is_early: shows.iter().any(|show| show.is_early), ..Show::default() };
    let all = candidates(&any, pages, None);
    let names: Vec<Name> = shows.iter().map(|show| Name::new(&show.name)).collect();
    let numbers = Numbers {
        pages,
        names: names.iter().collect(),
        columns: columns(&all),
        nothing_changes: !all.iter().flatten().any(|one| one.is_free),
    };
    let chosen = all.iter().enumerate().map(|(page, sightings)| numbers.on_page(page, sightings));
    Ok(numbers.share_out(&chosen.collect::<Result<Vec<_>, _>>()?))
}

impl Numbers<'_> {
    /// The results among the numbers of one page.
    fn on_page<'s>(&self, at: usize, own: &'s [Sighting]) -> Result<Vec<&'s Sighting>, ShowsMore> {
        let (page, wanted) = (&self.pages[at], self.names.len());
        let is_usable = |one: &&Sighting| {
            one.datum.value().is_some()
                && !self.is_in_a_refusal(page, one)
                && !page.rows[one.row()].is_prompt
        };
        let (mut taken, mut spare): (Vec<&Sighting>, Vec<&Sighting>) =
            own.iter().filter(is_usable).partition(|one| one.is_free);
        if !vary(self.pages) {
            taken.sort_by_key(|one| self.has_a_name(page, one));
            taken.drain(..taken.len().saturating_sub(wanted));
        } else if taken.len() > wanted {
            let values = taken.iter().map(|one| one.datum.to_string()).collect();
            return Err(ShowsMore { page: at, values });
        }
        spare.retain(|one| self.reason(page, one).is_some());
        spare.reverse();
        spare.sort_by_key(|one| self.reason(page, one));
        taken.extend(spare.into_iter().take(wanted - taken.len()));
        taken.sort_by_key(|one| one.spots[0]);
        Ok(taken)
    }

    /// Where some results are left out, the others are known by where they stand when none is.
    fn share_out(&self, chosen: &[Vec<&Sighting>]) -> Vec<Results> {
        let wanted = self.names.len();
        let places = |nth: usize| {
            let whole = chosen.iter().filter(|taken| taken.len() == wanted);
            whole.flat_map(|taken| &taken[nth].places).filter(|place| place.is_worded()).collect()
        };
        let places: Vec<HashSet<&Place>> = (0..wanted).map(places).collect();
        let mut results = vec![vec![None; self.pages.len()]; wanted];
        for (at, (taken, page)) in chosen.iter().zip(self.pages).enumerate() {
            let mut next = 0;
            for (nth, one) in taken.iter().enumerate() {
                let fit = |&result: &usize| {
                    let shared = one.places.iter().filter(|place| places[result].contains(place));
                    (shared.count(), self.is_named(page, one, self.names[result]))
                };
                let open = next..=wanted - (taken.len() - nth);
                let result = open.rev().max_by_key(fit).unwrap_or(next);
                results[result][at] = Some(one.datum.clone());
                next = result + 1;
            }
        }
        results
    }

    fn reason(&self, page: &Page, one: &Sighting) -> Option<Reason> {
        let is_announced = label::is_announced(&page.rows[one.row()], one.spots[0].1);
        let changes_elsewhere = |place: &Place| {
            let column = &self.columns[place];
            !matches!(place, Place::FromBottom { .. })
                && !column.repeats()
                && column.runs > one.runs(&self.columns)
        };
        if one.runs(&self.columns) < self.pages.len()
            && (is_announced || one.places.iter().any(changes_elsewhere))
        {
            Some(Reason::InABranch)
        } else if is_announced && self.has_a_name(page, one) {
            Some(Reason::Named)
        } else {
            (self.nothing_changes && one.echoes != 0).then_some(Reason::Echo)
        }
    }

    /// As the 0 is in "No se puede dividir por 0".
    fn is_in_a_refusal(&self, page: &Page, one: &Sighting) -> bool {
        let row = &page.rows[one.row()];
        let clause = row.gap(one.spots[0].1).rsplit(['.', ',', ';']).next().unwrap_or_default();
        one.runs(&self.columns) < self.pages.len()
            && (!one.is_free || one.runs(&self.columns) == 1)
            && (text::mentions(clause, everyday::NOT)
                || text::mentions(&row.plain, everyday::ERROR))
    }

    fn has_a_name(&self, page: &Page, one: &Sighting) -> bool {
        self.names.iter().any(|name| self.is_named(page, one, name))
    }

    fn is_named(&self, page: &Page, one: &Sighting, name: &Name) -> bool {
        naming(page, one.spots[0], name, &self.names) > Naming::None
    }
}
