//! Guesses the results from what changes in the model's replies.

use std::collections::BTreeSet;

use super::{as_printed, noun};
use crate::reading::page::Page;
use crate::reading::vocabulary::everyday;
use crate::reading::{model, text};
use crate::{Datum, Shape, Show};

/// More changing numbers than this are a list.
const MAX_NUMBERS: usize = 6;
/// More wordings than this are a text, and not answers.
const MAX_ANSWERS: usize = 14;

/// The fewest results that account for all that changes in the model's replies.
pub(super) fn shows(pages: &[Page]) -> Vec<Show> {
    let of = |shape| Show { shape, decimals: 1, ..Show::default() };
    let read = |shows: &[Show]| {
        model::read(shows, pages).ok().filter(|found| {
            found.iter().all(|own| own.iter().flatten().any(|datum| !datum.is_nothing()))
        })
    };
    let with_numbers = |first: &[Show]| {
        let most = if crate::reading::page::vary(pages) {
            0..=MAX_NUMBERS
        } else {
            usize::from(first.is_empty())..=1
        };
        most.map(|count| [first, &vec![of(Shape::Number); count]].concat())
            .find(|shows| read(shows).is_some())
    };
    // Each kind alone is tried beside as many numbers as it takes.
    let sample = |shape| {
        with_numbers(&[of(shape)])
            .and_then(|shows| read(&shows))
            .map_or(Vec::new(), |mut found| found.swap_remove(0))
    };
    let most = |shape, test: &dyn Fn(&Datum) -> bool| {
        2 * sample(shape).iter().flatten().filter(|datum| test(datum)).count() > pages.len()
    };
    let is_drawn = |datum: &Datum| {
        datum.to_string().contains(|c| "*#@+".contains(c))
            && datum.to_string().lines().count() > 1
            && !datum.to_string().contains(char::is_numeric)
    };
    let is_a_matrix = |datum: &Datum| {
        matches!(datum, Datum::Table(rows) if rows.len() > 1 && rows.iter().all(|row| row.len() > 1 && row.len() == rows[0].len()))
            && datum
                .items()
                .iter()
                .all(|cell| cell.value().is_some() || cell.to_string().chars().count() == 1)
    };
    let is_long = |datum: &Datum| {
        datum.items().len() > 1 && datum.items().iter().all(|item| item.value().is_some())
    };
    let has_figure = most(Shape::Figure, &is_drawn)
        && (pages.len() == 1 || sample(Shape::Figure).windows(2).any(|pair| pair[0] != pair[1]));

    let answers = answers(pages);
    let is_typed_text = pages[0].inputs.iter().any(|input| input.parse::<f64>().is_err());
    let words = answers.map(|answers| of(Shape::Words(answers)));
    let singles = with_numbers(&[]).filter(|shows| {
        pages.len() > 1 && (!shows.is_empty() || words.is_some() || !most(Shape::List, &is_long))
            || !most(Shape::List, &is_long)
    });
    let mut shows = match singles {
        _ if has_figure => with_numbers(&[of(Shape::Figure)]),
        _ if most(Shape::Table, &is_a_matrix) => with_numbers(&[of(Shape::Table)]),
        Some(shows)
            if !(shows.len() > 2
                && most(Shape::List, &|datum| datum.items().len() >= shows.len())
                && sample(Shape::List)
                    .iter()
                    .flatten()
                    .any(|datum| datum.items().len() != shows.len())) =>
        {
            Some(shows)
        }
        _ => with_numbers(&[of(Shape::List)])
            .or_else(|| with_numbers(&[of(Shape::List), of(Shape::List)])),
    }
    .unwrap_or_default();
    let changes_words = pages
        .iter()
        .map(|page| {
            page.rows[page.reply..].iter().map(|row| row.wording.clone()).collect::<Vec<_>>()
        })
        .collect::<BTreeSet<_>>()
        .len()
        > 1;
    if shows.is_empty() && words.is_none() || is_typed_text && changes_words && words.is_none() {
        // Each row that changes is a text, unless there is one for each letter.
        let changing =
            |page: &Page| page.rows[page.reply..].iter().filter(|row| !row.is_constant).count();
        let is_steady =
            shows.is_empty() && pages.iter().all(|page| changing(page) == changing(&pages[0]));
        let texts = |count: usize| {
            [vec![of(Shape::Text { is_exact: false }); count], shows.clone()].concat()
        };
        shows = (2..=changing(&pages[0]).min(MAX_NUMBERS))
            .rev()
            .map(texts)
            .find(|own| is_steady && read(own).is_some())
            .unwrap_or_else(|| texts(1));
    }
    // Wordings that only go with a number are not asked of the student.
    let has_own_rows = pages.iter().all(|page| {
        page.rows[page.reply..].iter().any(|row| !row.is_constant && row.values.is_empty())
    });
    shows.extend(words.filter(|_| shows.is_empty() || has_own_rows));
    let printed: String = pages[0].rows.iter().map(|row| format!("{} ", row.raw)).collect();
    for (at, own) in read(&shows).unwrap_or_default().iter().enumerate() {
        let Some((due, page)) =
            own.iter().zip(pages).find_map(|(due, page)| Some((due.as_ref()?, page)))
        else {
            continue;
        };
        shows[at].name = as_printed(&noun(&model::label(&shows[at], page, due)), &printed);
        shows[at].repeats = model::is_shown_again(&shows[at], page, due);
    }
    shows
}

/// The few wordings among which the replies choose, each cut down to the words that tell it apart.
fn answers(pages: &[Page]) -> Option<Vec<Vec<String>>> {
    let is_in_all = |wording: &str| {
        pages.iter().all(|page| page.rows.iter().any(|row| *row.wording == *wording))
    };
    let own = |page: &'_ Page| {
        page.rows[page.reply..]
            .iter()
            .find(|row| !row.wording.is_empty() && !is_in_all(&row.wording))
            .map(|row| {
                as_printed(&text::shape(&row.plain.replace("/a", "").replace("(a)", "")), &row.raw)
            })
    };
    let said: Vec<String> = pages.iter().map(|page| own(page).unwrap_or_default()).collect();
    let mut distinct: Vec<&String> = said.iter().collect();
    let mut seen = BTreeSet::new();
    distinct.retain(|saying| seen.insert(*saying));
    let typed_texts: BTreeSet<Vec<&String>> = pages
        .iter()
        .map(|page| page.inputs.iter().filter(|input| input.parse::<f64>().is_err()).collect())
        .collect();
    if distinct.len() < 2
        || distinct.len() > MAX_ANSWERS
        || typed_texts.len() > 2 && 2 * distinct.len() > typed_texts.len() + 1
    {
        return None;
    }
    let all: Vec<Vec<&str>> = distinct
        .iter()
        .filter(|saying| !saying.is_empty())
        .map(|saying| saying.split(' ').collect())
        .collect();
    let is_key = |word: &&str| {
        ![everyday::SMALL_WORDS, everyday::IS, everyday::NOT]
            .iter()
            .any(|list| text::is_among(&text::plain(word), list))
    };
    let keys = |words: &Vec<&str>| {
        let is_own = |word: &&str| all.len() == 1 || all.iter().any(|other| !other.contains(word));
        // "No es primo" needs the word that it denies, which "es primo" has too.
        let last = words
            .iter()
            .rposition(|word| is_own(word) && is_key(word))
            .or(words.iter().rposition(is_key))?;
        let first = words
            .iter()
            .position(|word| is_own(word) && (is_key(word) || *word == "no"))
            .filter(|_| all.len() > 1)
            .unwrap_or(last);
        Some(words[first.min(last)..=last].join(" "))
    };
    let short: Option<Vec<String>> = all.iter().map(keys).collect();
    let short = short.filter(|short| short.iter().collect::<BTreeSet<_>>().len() == all.len());
    let spoken = short.unwrap_or_else(|| all.iter().map(|words| words.join(" ")).collect());
    Some(
        spoken
            .into_iter()
            .chain(distinct.iter().filter(|saying| saying.is_empty()).map(|_| String::new()))
            .map(|answer| vec![answer])
            .collect(),
    )
}
