//! Reads the model, whose results are all that changes in its replies and is no echo.
//!
//! It uses the same sightings as a student's program. With no right value to go by, it takes the
//! fullest of each kind, and blanks that out so that the next kind does not take it again.

use std::collections::{HashMap, HashSet};

use super::label::{self, Naming, naming};
use super::page::{Page, vary};
use super::sighting::{Gathering, Place, Sighting, Spot, columns};
use super::vocabulary::everyday;
use super::{Wanted, answer, model_text, sightings, text};
use crate::{Datum, Shape, Show};

/// One result on each page, or `None` where the model leaves it out.
pub(crate) type Results = Vec<Option<Datum>>;

/// The model shows these changing values on this page, which are more than were declared.
pub(crate) struct ShowsMore {
    pub(crate) page: usize,
    pub(crate) values: Vec<String>,
}

/// Each of the `shows`, in order.
pub(crate) fn read(shows: &[Show], pages: &[Page]) -> Result<Vec<Results>, ShowsMore> {
    let mut results = vec![vec![None; pages.len()]; shows.len()];
    let mut rest = pages.to_vec();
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
            _ if kind + 1 == kinds.len() => numbers(&own, &rest)?,
            None => continue,
            Some(Shape::Text { .. }) => model_text::take(&own, shows, &mut rest),
            Some(_) => take_blocks(&own, &mut rest, has_numbers),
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

/// What could be a result of this kind. A `sample` of it tells a table of words from one of numbers.
pub(crate) fn candidates(
    show: &Show,
    pages: &[Page],
    sample: Option<&Datum>,
) -> Vec<Vec<Sighting>> {
    sightings(
        &Wanted { show, dues: vec![sample; pages.len()], tolerance: None, is_labelled: false },
        pages,
    )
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

pub(crate) fn is_labelled(show: &Show, page: &Page, due: &Datum) -> bool {
    let is_named =
        |one: &Sighting| naming(page, one.spots[0], &show.name, &[&show.name]) > Naming::None;
    show.shape == Shape::Number && sighting_of(show, page, due).iter().any(is_named)
}

/// Whether a single result also stands, in the same words, after earlier inputs.
pub(crate) fn is_shown_again(show: &Show, page: &Page, due: &Datum) -> bool {
    let mut earlier = page.rows[..page.reply].iter().filter(|row| row.typed > 0 && !row.is_prompt);
    match &show.shape {
        _ if show.repeats => false,
        Shape::Words(answers) => {
            let spellings = super::spelling::Spellings::new(answers);
            earlier.any(|row| !spellings.mentions(&row.plain).is_empty())
        }
        Shape::Number => sighting_of(show, page, due).last().is_some_and(|one| {
            earlier.any(|row| {
                row.wording == one.wording.0 && !row.values.is_empty() && !row.is_constant
            })
        }),
        _ => false,
    }
}

/// Figures, tables or lists: the fullest places that share no item, in the order of the page.
fn take_blocks(shows: &[&Show], pages: &mut [Page], has_numbers: bool) -> Vec<Results> {
    let show = shows[0];
    let mut all = candidates(show, pages, None);
    let has_rows = |one: &Sighting| matches!(&one.datum, Datum::Table(rows) if rows.iter().any(|row| row.len() > 1));
    let are_rows_worded = pages.iter().all(|page| {
        page.rows_for(show).any(|(_, row)| {
            !row.is_constant && !row.is_prompt && row.raw.contains(char::is_alphabetic)
        })
    });
    if show.shape == Shape::Table && !all.iter().flatten().any(has_rows) && are_rows_worded {
        all = candidates(show, pages, Some(&Datum::Table(vec![vec![Datum::of("word")]])));
    }
    let is_shared = shows.len() > 1 || has_numbers;
    let has_long_rows = pages
        .iter()
        .any(|page| page.rows.iter().any(|row| row.wording.is_empty() && row.values.len() > 1));
    let is_allowed = |place: &Place| match place {
        Place::Gathered(Gathering::EachRow, (_, way)) => {
            shows.len() == 1 && (*way == 0 && show.repeats || *way == 4 && !is_shared)
        }
        Place::Gathered(Gathering::Rows, (words, _)) => {
            show.repeats || !words.is_empty() || !is_shared
        }
        // The bare rows under a list or a table may be the next result.
        Place::FromStart((_, way), _) | Place::FromEnd((_, way), _)
            if show.shape != Shape::Figure =>
        {
            way % 4 != 1 || !(is_shared && has_long_rows)
        }
        _ => true,
    };
    let mut taken: Vec<HashSet<Spot>> =
        if show.is_list() { row_numbers(&all, pages) } else { vec![HashSet::new(); pages.len()] };
    let mut chosen: Vec<Vec<Option<&Sighting>>> = Vec::new();
    for _ in shows {
        let is_left =
            |page: usize, one: &Sighting| one.spots.iter().all(|spot| !taken[page].contains(spot));
        let (mut sizes, mut order) = (HashMap::<&Place, (usize, usize)>::new(), Vec::new());
        for (page, one) in all
            .iter()
            .enumerate()
            .flat_map(|(page, own)| own.iter().map(move |one| (page, one)))
            .filter(|(page, one)| is_left(*page, one))
        {
            let size = one
                .spots
                .iter()
                .filter(|spot| show.is_list() || !pages[page].rows[spot.0].is_constant)
                .count();
            let is_prompt = one.spots.iter().all(|spot| pages[page].rows[spot.0].is_prompt);
            for place in one.places.iter().filter(|place| is_allowed(place) && !is_prompt) {
                let (free, any) = sizes.entry(place).or_insert_with(|| {
                    order.push(place);
                    (0, 0)
                });
                // Lone numbers are more likely to be results of their own.
                (*free, *any) = (
                    *free
                        + usize::from(one.is_free)
                            * (2 * size).saturating_sub(1)
                            * usize::from(size > 1 || !has_numbers),
                    *any + size + 1,
                );
            }
        }
        let best = order.into_iter().rev().max_by_key(|place| sizes[place]);
        let found: Vec<Option<&Sighting>> = all
            .iter()
            .map(|own| own.iter().find(|one| best.is_some_and(|best| one.places.contains(best))))
            .collect();
        taken
            .iter_mut()
            .zip(&found)
            .for_each(|(taken, one)| taken.extend(one.iter().flat_map(|one| &one.spots)));
        chosen.push(found);
    }
    let fullest = (0..pages.len())
        .rev()
        .max_by_key(|&page| chosen.iter().filter(|found| found[page].is_some()).count())
        .unwrap_or(0);
    chosen.sort_by_key(|found| found[fullest].map_or((usize::MAX, 0), |one| one.spots[0]));
    for (at, (page, taken)) in pages.iter_mut().zip(taken).enumerate() {
        // The other numbers in the rows of a block go with it.
        let is_block = |one: &&Sighting| {
            !show.is_list()
                || one.spots.iter().any(|spot| spot.0 != one.row())
                || one.places.iter().any(|place| {
                    matches!(place, Place::Gathered(Gathering::Column | Gathering::EachRow, _))
                })
        };
        let rows: HashSet<usize> = chosen
            .iter()
            .filter_map(|found| found[at])
            .filter(is_block)
            .flat_map(|one| &one.spots)
            .map(|spot| spot.0)
            .collect();
        *page = page.without(&|spot| taken.contains(&spot) || rows.contains(&spot.0));
        if !show.is_list() {
            page.rows
                .iter_mut()
                .enumerate()
                .filter(|(at, _)| rows.contains(at))
                .for_each(|(_, row)| *row = row.with_text(String::new(), String::new()));
        }
    }
    let empty = show.is_list().then(|| Datum::List(Vec::new()));
    chosen
        .iter()
        .map(|found| {
            found.iter().map(|one| one.map(|one| one.datum.clone()).or(empty.clone())).collect()
        })
        .collect()
}

/// The numbers that only count the rows of a list which has another column.
fn row_numbers(all: &[Vec<Sighting>], pages: &[Page]) -> Vec<HashSet<Spot>> {
    let columns = columns(all);
    let of_page = |(own, page): (&Vec<Sighting>, &Page)| {
        let is_first_column = |place: &Place| {
            matches!(place, Place::Gathered(Gathering::Column, (_, 0)))
                && columns[place].counts()
                && !columns[place].is_fixed()
        };
        let has_more =
            |one: &&Sighting| one.spots.iter().all(|spot| page.rows[spot.0].values.len() > 1);
        let counters = own.iter().filter(|one| {
            one.places.iter().any(is_first_column) && (one.spots.len() > 1 || vary(pages))
        });
        counters.filter(has_more).flat_map(|one| one.spots.clone()).collect()
    };
    all.iter().zip(pages).map(of_page).collect()
}

/// The numbers that change, in order. Where some are lacking, one that comes as a result does will
/// do though it never changes in its branch, or repeats an input.
fn numbers(shows: &[&Show], pages: &[Page]) -> Result<Vec<Results>, ShowsMore> {
    let any = Show { is_early: shows.iter().any(|show| show.is_early), ..Show::default() };
    let all = candidates(&any, pages, None);
    let (columns, names) =
        (columns(&all), shows.iter().map(|show| &*show.name).collect::<Vec<_>>());
    let is_named = |page: usize, one: &Sighting, name: &str| {
        naming(&pages[page], one.spots[0], name, &names) > Naming::None
    };
    let nothing_changes = !all.iter().flatten().any(|one| one.is_free);
    let mut chosen: Vec<Vec<&Sighting>> = Vec::new();
    for (at, (own, page)) in all.iter().zip(pages).enumerate() {
        let has_a_name = |one: &&Sighting| names.iter().any(|name| is_named(at, one, name));
        let runs = |one: &Sighting| {
            one.places
                .iter()
                .filter(|place| place.is_in_a_wording())
                .map(|place| columns[place].runs)
                .max()
                .unwrap_or(0)
        };
        let is_refusal = |one: &Sighting| {
            let row = &page.rows[one.row()];
            let says_no = text::mentions(
                row.gap(one.spots[0].1).rsplit(['.', ',', ';']).next().unwrap_or_default(),
                everyday::NOT,
            );
            runs(one) < pages.len()
                && (!one.is_free || runs(one) == 1)
                && (says_no || text::mentions(&row.plain, everyday::ERROR))
        };
        let is_announced =
            |one: &Sighting| label::is_announced(&page.rows[one.row()], one.spots[0].1);
        let usable = || {
            own.iter().filter(|one| {
                one.datum.value().is_some() && !is_refusal(one) && !page.rows[one.row()].is_prompt
            })
        };
        let mut taken: Vec<&Sighting> = usable().filter(|one| one.is_free).collect();
        if !vary(pages) {
            taken.sort_by_key(has_a_name);
            taken.drain(..taken.len().saturating_sub(names.len()));
        } else if taken.len() > names.len() {
            return Err(ShowsMore {
                page: at,
                values: taken.iter().map(|one| one.datum.to_string()).collect(),
            });
        }
        let changes_elsewhere = |one: &Sighting| {
            let is_wider =
                |place: &Place| !columns[place].repeats() && columns[place].runs > runs(one);
            one.places
                .iter()
                .any(|place| !matches!(place, Place::FromBottom { .. }) && is_wider(place))
        };
        let rank = |one: &&Sighting| match runs(one) < pages.len() {
            true if changes_elsewhere(one) || is_announced(one) => Some(0),
            _ if has_a_name(one) && is_announced(one) => Some(1),
            _ => (nothing_changes && one.echoes != 0).then_some(2),
        };
        let mut spare: Vec<&Sighting> =
            usable().rev().filter(|one| !one.is_free && rank(one).is_some()).collect();
        spare.sort_by_key(rank);
        taken.extend(spare.into_iter().take(names.len() - taken.len()));
        taken.sort_by_key(|one| one.spots[0]);
        chosen.push(taken);
    }

    // Where some are left out, the others are known by where they stand when none is.
    let whole = || chosen.iter().filter(|taken| taken.len() == names.len());
    let places = |nth: usize| {
        whole().flat_map(|taken| &taken[nth].places).filter(|place| place.is_worded()).collect()
    };
    let places: Vec<HashSet<&Place>> = (0..names.len()).map(places).collect();
    let mut results = vec![vec![None; pages.len()]; names.len()];
    for (page, taken) in chosen.iter().enumerate() {
        let mut next = 0;
        for (nth, one) in taken.iter().enumerate() {
            let shared = |result: usize| {
                one.places.iter().filter(|place| places[result].contains(place)).count()
            };
            let open = next..=names.len() - (taken.len() - nth);
            let result = open
                .rev()
                .max_by_key(|&result| (shared(result), is_named(page, one, names[result])))
                .unwrap_or(next);
            results[result][page] = Some(one.datum.clone());
            next = result + 1;
        }
    }
    Ok(results)
}
