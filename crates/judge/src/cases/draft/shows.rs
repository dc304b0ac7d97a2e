//! Guesses the results from what changes in the model's replies.

use std::collections::BTreeSet;

use super::names::{as_printed, noun};
use crate::read::model;
use crate::read::model::candidates::Results;
use crate::read::page::{Page, vary};
use crate::spec::datum::{Datum, Shape, Show};
use crate::text;
use crate::text::vocabulary::everyday;

/// More changing numbers than this are a list.
const MAX_NUMBERS: usize = 6;
/// More wordings than this are a text, and not answers.
const MAX_ANSWERS: usize = 14;

/// The fewest results that account for all that changes in the model's replies.
pub(super) fn shows(pages: &[Page]) -> Vec<Show> {
    let words = answers(pages).map(|answers| of(Shape::Words(answers)));
    let mut shows = numbers_or_blocks(pages, words.is_some()).unwrap_or_default();
    let is_text_typed = pages[0].inputs.iter().any(|input| input.parse::<f64>().is_err());
    let wordings = |page: &Page| {
        page.rows[page.reply..].iter().map(|row| row.wording.clone()).collect::<Vec<_>>()
    };
    let changes_words = pages.iter().any(|page| wordings(page) != wordings(&pages[0]));
    if words.is_none() && (shows.is_empty() || is_text_typed && changes_words) {
        shows = with_texts(pages, &shows);
    }
    // Wordings that only go with a number are not asked of the student.
    let has_own_row = |page: &Page| {
        page.rows[page.reply..].iter().any(|row| !row.is_constant && row.values.is_empty())
    };
    shows.extend(words.filter(|_| shows.is_empty() || pages.iter().all(has_own_row)));

    let printed: String = pages[0].rows.iter().map(|row| format!("{} ", row.raw)).collect();
    let found = read(&shows, pages).unwrap_or_default();
    for (show, results) in shows.iter_mut().zip(&found) {
        if let Some((due, page)) =
            results.iter().zip(pages).find_map(|(due, page)| Some((due.as_ref()?, page)))
        {
            show.name = as_printed(&noun(&model::label(show, page, due)), &printed);
            show.repeats = model::is_shown_again(show, page, due);
        }
    }
    shows
}

fn of(shape: Shape) -> Show {
    Show { shape, decimals: 1, ..Show::default() }
}

/// The model's results, if it shows each of these and no more.
fn read(shows: &[Show], pages: &[Page]) -> Option<Vec<Results>> {
    let is_shown = |results: &Results| results.iter().flatten().any(|datum| !datum.is_nothing());
    model::read(shows, pages).ok().filter(|found| found.iter().all(is_shown))
}

/// These results, and as many single numbers as it takes.
fn with_numbers(first: &[Shape], pages: &[Page]) -> Option<Vec<Show>> {
    let counts = if vary(pages) { 0..=MAX_NUMBERS } else { usize::from(first.is_empty())..=1 };
    let shows = |count| first.iter().cloned().chain(vec![Shape::Number; count]).map(of).collect();
    counts.map(shows).find(|shows: &Vec<Show>| read(shows, pages).is_some())
}

fn numbers_or_blocks(pages: &[Page], has_words: bool) -> Option<Vec<Show>> {
    let [figures, tables, lists] = [Shape::Figure, Shape::Table, Shape::List].map(|shape| {
        let found = with_numbers(&[shape], pages).and_then(|shows| read(&shows, pages));
        found.map_or(Vec::new(), |mut found| found.swap_remove(0))
    });
    let most = |results: &Results, test: &dyn Fn(&Datum) -> bool| {
        2 * results.iter().flatten().filter(|datum| test(datum)).count() > pages.len()
    };
    if most(&figures, &is_drawn)
        && (pages.len() == 1 || figures.iter().any(|other| *other != figures[0]))
    {
        return with_numbers(&[Shape::Figure], pages);
    } else if most(&tables, &is_a_matrix) {
        return with_numbers(&[Shape::Table], pages);
    }
    let is_long = |list: &Datum| {
        list.items().len() > 1 && list.items().iter().all(|item| item.value().is_some())
    };
    // Several numbers are a list if there are more of them in some cases than in others.
    let lengths: BTreeSet<usize> = lists.iter().flatten().map(|list| list.items().len()).collect();
    let are_a_list =
        |count: usize| count > 2 && lengths.iter().filter(|&&length| length > 1).count() > 1;
    with_numbers(&[], pages)
        .filter(|shows| {
            pages.len() > 1 && (!shows.is_empty() || has_words) || !most(&lists, &is_long)
        })
        .filter(|shows| !are_a_list(shows.len()))
        .or_else(|| with_numbers(&[Shape::List], pages))
        .or_else(|| with_numbers(&[Shape::List, Shape::List], pages))
}

fn is_drawn(figure: &Datum) -> bool {
    let text = figure.to_string();
    text.contains(|c| "*#@+".contains(c))
        && text.lines().count() > 1
        && !text.contains(char::is_numeric)
}

fn is_a_matrix(table: &Datum) -> bool {
    let Datum::Table(rows) = table else { return false };
    let is_a_cell = |cell: &Datum| cell.value().is_some() || cell.to_string().chars().count() == 1;
    rows.len() > 1
        && rows
            .iter()
            .all(|row| row.len() > 1 && row.len() == rows[0].len() && row.iter().all(is_a_cell))
}

/// Each row that changes is a text, unless there is one for each letter.
fn with_texts(pages: &[Page], others: &[Show]) -> Vec<Show> {
    let changing =
        |page: &Page| page.rows[page.reply..].iter().filter(|row| !row.is_constant).count();
    let is_steady =
        others.is_empty() && pages.iter().all(|page| changing(page) == changing(&pages[0]));
    let texts = |count: usize| [&vec![of(Shape::Text { is_exact: false }); count], others].concat();
    let mut several = (2..=changing(&pages[0]).min(MAX_NUMBERS)).rev().map(texts);
    several.find(|shows| is_steady && read(shows, pages).is_some()).unwrap_or_else(|| texts(1))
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
    let (silence, spoken): (Vec<&String>, Vec<&String>) =
        distinct.iter().partition(|saying| saying.is_empty());
    let answers = key_words(&spoken).into_iter().chain(silence.into_iter().cloned());
    Some(answers.map(|answer| vec![answer]).collect())
}

/// Each sentence from the first word that tells it apart to the last, if those are enough.
fn key_words(sentences: &[&String]) -> Vec<String> {
    let all: Vec<Vec<&str>> =
        sentences.iter().map(|sentence| sentence.split(' ').collect()).collect();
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
    short.unwrap_or_else(|| all.iter().map(|words| words.join(" ")).collect())
}
