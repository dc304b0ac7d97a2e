//! What else in a reply speaks against a result that was found right.

use super::{Layout, unread};
use crate::reading::found::Found;
use crate::reading::label::Naming;
use crate::reading::page::{NEAR, Page, vary};
use crate::reading::sighting::Sighting;
use crate::reading::{Agreement, Seen, Sight, Wanted};
use crate::{Datum, Doubt};

impl Layout<'_> {
    /// A right value does not excuse a wrong one under the result's name, or in its wording.
    pub(super) fn contradiction(
        &self,
        page: usize,
        right: &Found,
        left: &[&Found],
        others: &[&Layout],
    ) -> Option<Sight> {
        let named = self.named(page, others, Naming::Qualified);
        let is_swapped = |one: &Found| {
            others.iter().any(|other| {
                let is_theirs = other
                    .steady(page)
                    .is_some_and(|theirs| theirs.sighting.spots == one.sighting.spots);
                is_theirs && other.naming(page, one, &[self]) == Naming::None
            }) && others.iter().any(|other| other.naming(page, right, &[self]) > Naming::None)
        };
        let convicts = |one: &&&Found| {
            self.naming(page, one, others) == Naming::Plain && one.sighting.is_free
                || is_swapped(one)
        };
        if let Some(wrong) =
            named.iter().rfind(convicts).filter(|_| !named.iter().any(|one| one.is_right()))
        {
            let doubt = Sight::Unread(Doubt::Mislabelled { name: self.wanted.show.name.clone() });
            return Some(if self.wanted.is_labelled { self.seen(page, wrong) } else { doubt });
        }

        let wrong = left.iter().find(|one| self.is_second_value(page, one, right))?;
        let may_be_working = wrong.sighting.row() < right.sighting.row()
            && !matches!(right.sighting.datum, Datum::Number(_));
        Some(match self.seen(page, wrong) {
            Sight::Seen(seen) if !may_be_working => {
                Sight::Seen(Seen { agreement: Agreement::WrongBesideRight, ..seen })
            }
            _ => unread(),
        })
    }

    /// Two inputs that should change places are right under any reading, so without their names
    /// only their order shows that they did.
    pub(super) fn is_as_typed(&self, page: usize, own: &Found, other: &Layout) -> bool {
        let (Some(input), Some(their_input), Some(theirs)) =
            (self.input, other.input, other.steady(page))
        else {
            return false;
        };
        let typed = input.cmp(&their_input);
        self.wanted.dues[page] != other.wanted.dues[page]
            && typed == other.nth.cmp(&self.nth)
            && typed == own.sighting.spots.cmp(&theirs.sighting.spots)
            && self.naming(page, own, &[other]) == Naming::None
            && other.naming(page, theirs, &[self]) == Naming::None
    }

    fn is_second_value(&self, page: usize, one: &Found, right: &Found) -> bool {
        let (own, theirs) = (&one.sighting, &right.sighting);
        if one.is_right()
            || own.is_gathered()
            || self.is_traced
            || !self.wordings.contains(&own.wording)
        {
            return false;
        }
        // "Suma de la fila 1" and "Suma de la fila 2" are two things, and so are `a + b` and `a - b`.
        let surroundings = |sighting: &Sighting| {
            let (row, nth) = (&self.pages[page].rows[sighting.row()], sighting.spots[0].1);
            let value =
                row.values.get(nth).filter(|_| matches!(sighting.datum, Datum::Number(_)))?;
            Some((
                row.plain[..value.span.start].trim_end_matches('-'),
                &row.plain[value.span.end..],
            ))
        };
        let is_another_thing =
            own.wording == theirs.wording && surroundings(own) != surroundings(theirs);
        let is_bare = own.wording.words.is_empty();
        let is_further_value = one.is_always_there && (is_bare || !own.is_free)
            || is_bare && !own.is_free && own.row() < theirs.row();
        let rows =
            |sighting: &Sighting| sighting.row()..=sighting.spots.last().map_or(0, |spot| spot.0);
        let overlaps = rows(own).contains(&theirs.row()) || rows(theirs).contains(&own.row());
        !is_another_thing && !is_further_value && !overlaps
    }
}

pub(super) fn input_that_is_due(wanted: &Wanted, pages: &[Page]) -> Option<usize> {
    let is_due = |&nth: &usize| {
        pages.iter().zip(&wanted.dues).all(|(page, due)| {
            let typed = page.inputs.get(nth).and_then(|input| input.parse().ok());
            typed.is_some() && typed == due.and_then(Datum::value)
        })
    };
    (0..NEAR).find(is_due).filter(|_| vary(pages))
}
