//! A figure is a block of rows of its own symbols, without the rules and labels around it.

use std::collections::BTreeSet;

use crate::Datum;
use crate::reading::Wanted;
use crate::reading::page::{Page, Row, vary};
use crate::reading::sighting::{Gathering, Place, Sighting, number_off};

/// A shorter row is never a rule.
const SHORTEST_RULE: usize = 3;
const TAB: usize = 8;

/// A row of a page, and what it draws.
type Drawn = (usize, String);

pub(super) fn find(wanted: &Wanted, pages: &[Page]) -> Vec<Vec<Sighting>> {
    let figures = wanted
        .dues
        .iter()
        .flatten()
        .filter_map(|due| if let Datum::Figure(rows) = due { Some(rows) } else { None });
    let figures: Vec<&Vec<String>> = figures.collect();
    let mut symbols: BTreeSet<char> =
        figures.iter().copied().flatten().flat_map(|row| row.chars()).collect();
    symbols.extend(
        ('0'..='9').filter(|_| {
            figures.iter().copied().flatten().any(|row| row.contains(char::is_numeric))
        }),
    );
    symbols.remove(&' ');
    // A model's symbols are not known yet, and a program may draw with others.
    let draws_them = pages
        .iter()
        .flat_map(|page| &page.rows)
        .any(|row| !row.is_constant && row.raw.contains(|c| symbols.contains(&c)));
    let is_symbol = |c: char| {
        if draws_them { symbols.contains(&c) } else { !c.is_alphabetic() && !c.is_whitespace() }
    };

    let widest =
        figures.iter().copied().flatten().map(|row| row.trim().len()).max().unwrap_or(usize::MAX);
    let is_rule = |row: &Row| {
        let drawn = row.raw.replace(' ', "");
        let is_in_every_figure = !figures.is_empty()
            && figures.iter().all(|rows| rows.iter().any(|own| own.replace(' ', "") == drawn));
        drawn.len() >= SHORTEST_RULE
            && if vary(pages) {
                row.is_constant && !is_in_every_figure
            } else {
                drawn.len() > widest
            }
    };
    let find = |page: &Page| {
        let drawn = |has_labels: bool| -> Vec<Drawn> {
            let rows = page.rows.iter().enumerate().filter(|(_, row)| {
                !row.is_constant || !row.raw.contains(char::is_alphabetic) || row.raw.contains(':')
            });
            rows.filter_map(|(at, row)| Some((at, drawing(&row.raw, has_labels, &is_symbol)?)))
                .collect()
        };
        let (bare, labelled) = (drawn(false), drawn(!figures.is_empty()));
        let is_next =
            |a: &Drawn, b: &Drawn| a.0 + 1 == b.0 && page.rows[a.0].turn == page.rows[b.0].turn;
        let tight: Vec<&[Drawn]> =
            bare.chunk_by(|a, b| is_next(a, b) && !page.rows[b.0].follows_blank).collect();
        let mut found = Vec::new();
        for (way, blocks) in
            [tight, bare.chunk_by(is_next).collect(), labelled.chunk_by(is_next).collect()]
                .into_iter()
                .enumerate()
        {
            for (top, bottom) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let trim = |block: &&[Drawn]| {
                    let rows = block
                        .get(top..block.len().checked_sub(bottom)?)
                        .filter(|rows| !rows.is_empty())?;
                    let mut cut = block[..top].iter().chain(&block[block.len() - bottom..]);
                    cut.all(|(at, _)| is_rule(&page.rows[*at]))
                        .then(|| figure(rows, 4 * way + 2 * top + bottom))
                };
                let mut figures: Vec<Sighting> = blocks.iter().filter_map(trim).collect();
                number_off(&mut figures);
                found.extend(figures);
            }
        }
        // Its rows may also stand between the prompts.
        for (way, mut rows) in [bare, labelled].into_iter().enumerate() {
            rows.retain(|(at, _)| {
                page.rows[*at].typed > 0
                    && !(page.rows[*at].is_constant && is_rule(&page.rows[*at]))
            });
            let is_spread = wanted.show.repeats
                || wanted.show.is_early
                || rows.iter().any(|(at, _)| *at < page.reply);
            let places = vec![Place::Gathered(Gathering::Rows, ("".into(), way))];
            found.extend(
                (is_spread && !rows.is_empty())
                    .then(|| Sighting { places, ..figure(&rows, usize::MAX) }),
            );
        }
        found
    };
    pages.iter().map(find).collect()
}

fn figure(rows: &[Drawn], way: usize) -> Sighting {
    let margin = rows
        .iter()
        .map(|(_, row)| row.len() - row.trim_start_matches(' ').len())
        .min()
        .unwrap_or(0);
    let datum = Datum::Figure(rows.iter().map(|(_, row)| row[margin..].to_string()).collect());
    Sighting::new(datum, rows.iter().map(|(at, _)| (*at, 0)).collect(), ("figure".into(), way))
}

/// What a row draws, as a screen shows it. A label before it and a note after it may be cut off.
fn drawing(raw: &str, has_labels: bool, is_symbol: &dyn Fn(char) -> bool) -> Option<String> {
    let mut parts = raw.split('\t');
    let start = parts.next().unwrap_or_default().to_string();
    let row = parts.fold(start, |start, part| {
        format!("{start}{}{part}", " ".repeat(TAB - start.chars().count() % TAB))
    });
    let is_foreign = |c: char| !is_symbol(c) && c != ' ';
    if !has_labels {
        return (row.contains(is_symbol) && !row.contains(char::is_alphabetic)).then_some(row);
    }
    let row = row.rsplit_once(':').map_or(&*row, |(_, rest)| rest);
    let (first, last) = (row.find(is_symbol)?, row.rfind(is_symbol)?);
    let label = row[..first].trim_end_matches(' ');
    let drawn = &row[label.len()..last + row[last..].chars().next()?.len_utf8()];
    let is_apart = (label.is_empty() || label.len() < first)
        && !row[label.len() + drawn.len()..].starts_with(char::is_alphanumeric);
    (is_apart && !drawn.contains(is_foreign)).then(|| drawn.into())
}
