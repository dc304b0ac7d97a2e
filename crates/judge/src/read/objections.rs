//! What keeps a right value from passing. Each rule makes a question, and none a fault.

use super::found::Found;
use super::label::Naming;
use super::layout::Layout;
use super::page::{NEAR, Row, vary};
use super::sight::{Sight, Standing, Unread};
use super::sighting::Spot;
use super::standing::is_right_there;
use crate::spec::datum::Datum;
use crate::text;
use crate::text::vocabulary::everyday;

/// One right value, with all that the rules look at.
struct Right<'a> {
    layout: &'a Layout<'a>,
    page: usize,
    one: &'a Found,
    /// The program's other results.
    others: &'a [&'a Layout<'a>],
    /// The values of its kind that no other result has taken, and that are not right.
    rivals: Vec<&'a Found>,
}

pub(crate) fn objection(
    layout: &Layout,
    page: usize,
    one: &Found,
    others: &[&Layout],
) -> Option<Sight> {
    let mut rivals = layout.left(page, others);
    rivals.retain(|rival| !rival.is_right());
    let right = Right { layout, page, one, others, rivals };
    let unread = if right.is_under_another_name() || right.has_a_namesake() {
        Unread::Mislabelled
    } else if let Some(second) = right.second_value().or_else(|| right.further_item()) {
        let standing = Standing { is_beside_right: true, ..Standing::default() };
        return Some(Sight::Wrong(layout.seen(page, second), standing));
    } else if right.is_as_typed() {
        Unread::AsTyped
    } else if right.is_in_the_working() {
        Unread::InTheWorking
    } else if right.is_in_an_unusual_line() {
        Unread::UnusualLine
    } else {
        return None;
    };
    Some(Sight::Unread(unread))
}

impl Right<'_> {
    fn naming(&self, one: &Found) -> Naming {
        self.layout.naming(self.page, one, self.others)
    }

    fn row(&self, one: &Found) -> &Row {
        &self.layout.pages[self.page].rows[one.sighting.row()]
    }

    fn is_ever_named(&self) -> bool {
        let mut right = self.layout.found[self.page].iter().filter(|one| one.is_right());
        right.any(|one| self.naming(one) > Naming::None)
    }

    /// "Máximo: 3" has the smallest under a word for the largest.
    fn is_under_another_name(&self) -> bool {
        let names_it = |other: &&Layout| {
            other.wanted.dues[self.page] != self.layout.wanted.dues[self.page]
                && other.naming(self.page, self.one, &[self.layout]) > Naming::None
        };
        self.others.iter().any(names_it) && !self.is_ever_named()
    }

    /// "Área: 7" follows a line with the right area. The 10 of "Propina (10%) 4.50" is a part of the label.
    fn has_a_namesake(&self) -> bool {
        let (row, nth) = self.one.sighting.spots[0];
        let is_in_the_label = |(at, other): Spot| at == row && other < nth;
        let is_a_namesake = |one: &Found| {
            one.is_a_number()
                && one.sighting.is_free
                && !one.is_right()
                && !is_in_the_label(one.sighting.spots[0])
                && self.naming(one) == Naming::Plain
        };
        self.layout.found[self.page].iter().any(is_a_namesake) && !self.is_ever_named()
    }

    /// "Son 98.6" and then "Son 1", as where an `else` is missing.
    fn second_value(&self) -> Option<&Found> {
        self.rivals.iter().copied().find(|one| self.is_a_second_value(one))
    }

    fn is_a_second_value(&self, rival: &Found) -> bool {
        let (theirs, ours) = (&rival.sighting, &self.one.sighting);
        if theirs.is_gathered() || !self.layout.is_usual(&theirs.wording) || theirs.overlaps(ours) {
            return false;
        }
        // "Suma de la fila 1" and "Suma de la fila 2" are two things, and so are `a + b` and `a - b`.
        let is_another_thing = theirs.wording == ours.wording
            && self.surroundings(rival) != self.surroundings(self.one);
        let is_bare = theirs.wording.words.is_empty();
        let is_an_extra = rival.is_always_there && (is_bare || !theirs.is_free);
        let is_an_echo_above = is_bare && !theirs.is_free && theirs.row() < ours.row();
        !is_another_thing && !is_an_extra && !is_an_echo_above
    }

    /// What its row has before and after a number.
    fn surroundings(&self, one: &Found) -> Option<(&str, &str)> {
        let row = self.row(one);
        let span = &row.values.get(one.sighting.spots[0].1).filter(|_| one.is_a_number())?.span;
        Some((row.plain[..span.start].trim_end_matches('-'), &row.plain[span.end..]))
    }

    /// The 50 of "Cociente: 7,50", where the 7 is right; or a longer list at the usual place.
    fn further_item(&self) -> Option<&Found> {
        let (at, nth) = self.one.sighting.spots[0];
        let is_beside = |rival: &&Found| {
            let (row, other) = rival.sighting.spots[0];
            row == at
                && other.abs_diff(nth) == 1
                && self.row(rival).gap(other.max(nth)).chars().all(|c| ", ".contains(c))
        };
        let mut free = self.rivals.iter().copied().filter(|rival| rival.sighting.is_free);
        if self.one.is_a_number() {
            return free.find(is_beside);
        }
        let spots = &self.one.sighting.spots;
        let is_longer = |steady: &&Found| {
            !steady.is_right() && spots.iter().all(|spot| steady.sighting.spots.contains(spot))
        };
        self.layout.steady(self.page).filter(is_longer)
    }

    /// Two inputs that should change places are right under any reading, so without their names
    /// only their order shows that they did.
    fn is_as_typed(&self) -> bool {
        let (layout, page) = (self.layout, self.page);
        let Some(input) = input_that_is_due(layout) else { return false };
        self.others.iter().any(|other| {
            input_that_is_due(other).zip(other.steady(page)).is_some_and(|(their_input, theirs)| {
                let typed = input.cmp(&their_input);
                layout.wanted.dues[page] != other.wanted.dues[page]
                    && typed == other.nth.cmp(&layout.nth)
                    && typed == self.one.sighting.spots.cmp(&theirs.sighting.spots)
                    && self.naming(self.one) == Naming::None
                    && other.naming(page, theirs, &[layout]) == Naming::None
            })
        })
    }

    /// "paso 5 -> 120" and then "5! = 720": the last line that changes has no result.
    fn is_in_the_working(&self) -> bool {
        let (page, ours) = (self.page, &self.one.sighting);
        let theirs = self.others.iter().filter_map(|other| other.steady(page));
        let results = self.layout.found[page].iter().chain(theirs).filter(|one| one.is_right());
        let last_result = results.map(|one| one.sighting.last_row()).max();
        let comes_later = |rival: &&Found| {
            rival.sighting.is_free
                && Some(rival.sighting.row()) > last_result
                && rival.sighting.spots.len() == ours.spots.len()
        };
        let is_numeric =
            self.one.is_a_number() || ours.spots.len() > 1 && !matches!(ours.datum, Datum::Text(_));
        is_numeric && self.rivals.iter().any(comes_later) && !self.is_ever_named()
    }

    /// The 0 of "Error: no vale poner 0" is right, in words that have no other result.
    fn is_in_an_unusual_line(&self) -> bool {
        let Layout { wordings, wanted, .. } = self.layout;
        let pages = wordings.get(&self.one.sighting.wording).map_or(&[][..], Vec::as_slice);
        let is_an_error = text::mentions(&self.row(self.one).plain, everyday::ERROR)
            && pages.iter().all(|&page| wanted.dues[page] == wanted.dues[self.page]);
        // A 0 needs no line at all, so any line but an error's may have it.
        let is_rare = pages.len() < 2
            && wordings.values().any(|right| right.len() > 1)
            && !wanted.show.may_be_silent(wanted.dues[self.page])
            && !self.is_ever_named()
            && !(0..wanted.dues.len())
                .any(|page| page != self.page && is_right_there(self.layout, page, self.one));
        self.one.is_a_number() && (is_an_error || is_rare)
    }
}

/// The place of the input that a result always equals, as in a swap.
fn input_that_is_due(Layout { wanted, pages, .. }: &Layout) -> Option<usize> {
    let is_due = |&nth: &usize| {
        pages.iter().zip(&wanted.dues).all(|(page, due)| {
            let typed = page.inputs.get(nth).and_then(|input| input.parse().ok());
            typed.is_some() && typed == due.and_then(Datum::value)
        })
    };
    (0..NEAR).find(is_due).filter(|_| vary(pages))
}
