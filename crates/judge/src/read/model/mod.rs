//! Reads the model, whose results are all that changes in its replies and is no echo.
//!
//! It uses the same sightings as a student's program. With no right value to go by, it takes the
//! fullest of each kind, and blanks that out so that the next kind does not take it again.

mod blocks;
pub(crate) mod candidates;
mod numbers;
mod phrases;
mod texts;

use super::answer;
use super::label;
use super::page::{Notation, Page, Row};
use super::sighting::Sighting;
use crate::spec::datum::{Datum, Shape, Show};
use crate::text::spelling::Spellings;
use candidates::{Results, ShowsMore, candidates};

/// Each of the `shows`, in order.
pub(crate) fn read(shows: &[Show], pages: &[Page]) -> Result<Vec<Results>, ShowsMore> {
    let mut results = vec![vec![None; pages.len()]; shows.len()];
    let mut rest = in_one_notation(shows, pages);
    let has_numbers = shows.iter().any(|show| show.shape == Shape::Number && !show.repeats);
    let kinds: [fn(&Show) -> bool; 6] = [
        |show| show.shape == Shape::Figure,
        |show| show.shape == Shape::Table,
        |show| matches!(show.shape, Shape::Text { .. }) && show.repeats,
        |show| matches!(show.shape, Shape::Text { .. }) && !show.repeats,
        Show::is_list,
        |show| show.shape == Shape::Number && !show.repeats,
    ];
    for (kind, is_of_kind) in kinds.into_iter().enumerate() {
        let own: Vec<&Show> = shows.iter().filter(|show| is_of_kind(show)).collect();
        let found = match own.first().map(|show| &show.shape) {
            _ if kind + 1 == kinds.len() => numbers::take(&own, &rest)?,
            None => continue,
            Some(Shape::Text { .. }) => texts::take(&own, shows, &mut rest),
            Some(_) => blocks::take(&own, &mut rest, has_numbers),
        };
        let slots = shows.iter().zip(&mut results).filter(|(show, _)| is_of_kind(show));
        slots.zip(found).for_each(|((_, slot), found)| *slot = found);
    }
    for (show, slot) in shows.iter().zip(&mut results) {
        if let Shape::Words(answers) = &show.shape {
            *slot = answer::of_model(show, answers, pages);
        }
    }
    Ok(results)
}

/// A model that writes `4,43,48` means three numbers by `100,100,100` too, and two by `1,7`.
/// A text or a figure must stay as it was printed.
fn in_one_notation(shows: &[Show], pages: &[Page]) -> Vec<Page> {
    let allows =
        |show: &Show| Notation::CommasApart.suits(show) || matches!(show.shape, Shape::Words(_));
    let has_a_bare_comma =
        |row: &Row| !row.is_constant && (1..row.values.len()).any(|nth| row.gap(nth) == ",");
    match shows.iter().all(allows) && pages.iter().flat_map(|page| &page.rows).any(has_a_bare_comma)
    {
        true => pages.iter().map(|page| page.rewritten(Notation::CommasApart)).collect(),
        false => pages.to_vec(),
    }
}

/// The number that the model shows as this result, on this page.
fn sighting_of(show: &Show, page: &Page, due: &Datum) -> Vec<Sighting> {
    let mut all = candidates(show, std::slice::from_ref(page), None).concat();
    all.retain(|one| one.datum.value().is_some() && one.datum.value() == due.value());
    all
}

/// The words before a result.
pub(crate) fn label(show: &Show, page: &Page, due: &Datum) -> String {
    let show =
        Show { shape: Shape::Number, repeats: false, is_early: show.is_anywhere(), ..show.clone() };
    let found = due.items().first().and_then(|first| sighting_of(&show, page, first).pop());
    found.map_or(String::new(), |one| label::of(page, one.spots[0]))
}

/// Whether a single result also stands, in the same words, after earlier inputs.
pub(crate) fn is_shown_again(show: &Show, page: &Page, due: &Datum) -> bool {
    let mut earlier = page.rows[..page.reply].iter().filter(|row| row.typed > 0 && !row.is_prompt);
    match &show.shape {
        _ if show.repeats => false,
        Shape::Words(answers) => {
            let spellings = Spellings::new(answers);
            earlier.any(|row| !spellings.mentions(&row.plain).is_empty())
        }
        Shape::Number => sighting_of(show, page, due).last().is_some_and(|one| {
            earlier.any(|row| {
                row.wording == one.wording.words && !row.values.is_empty() && !row.is_constant
            })
        }),
        _ => false,
    }
}
