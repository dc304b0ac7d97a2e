//! A figure is a block of rows of its own symbols, without the rules and labels around it.

use std::collections::BTreeSet;

use crate::read::page::{Page, Row, vary};
use crate::read::sight::Wanted;
use crate::read::sighting::{Cut, Gathering, Place, Sighting, Wording, number_off};
use crate::spec::datum::{Datum, Show};

/// A shorter row is never a rule.
const SHORTEST_RULE: usize = 3;
const TAB: usize = 8;

/// A row of a page, and what it draws.
type Drawn = (usize, String);

/// What is known of the figure before a page is read.
struct Canvas<'a> {
    /// The right ones. There are none while the model is read.
    figures: Vec<&'a Vec<String>>,
    /// Their symbols, if the program draws with those.
    symbols: Option<BTreeSet<char>>,
    /// The length of their longest row.
    width: usize,
    inputs_vary: bool,
}

pub(crate) fn find(wanted: &Wanted, pages: &[Page]) -> Vec<Vec<Sighting>> {
    let canvas = Canvas::new(wanted, pages);
    let find = |page: &Page| {
        let bare = canvas.drawn(page, false);
        let labelled = canvas.drawn(page, !canvas.figures.is_empty());
        let is_next =
            |a: &Drawn, b: &Drawn| a.0 + 1 == b.0 && page.rows[a.0].turn == page.rows[b.0].turn;
        let is_tight = |a: &Drawn, b: &Drawn| is_next(a, b) && !page.rows[b.0].follows_blank;
        let mut found = canvas.without_rules(page, bare.chunk_by(is_tight).collect(), Cut::Plain);
        found.extend(canvas.without_rules(page, bare.chunk_by(is_next).collect(), Cut::Long));
        found.extend(canvas.without_rules(
            page,
            labelled.chunk_by(is_next).collect(),
            Cut::Unlabelled,
        ));
        found.extend(canvas.between_prompts(wanted.show, page, bare, Cut::Plain));
        found.extend(canvas.between_prompts(wanted.show, page, labelled, Cut::Unlabelled));
        found
    };
    pages.iter().map(find).collect()
}

impl<'a> Canvas<'a> {
    fn new(wanted: &Wanted<'a>, pages: &[Page]) -> Canvas<'a> {
        let rows_of =
            |due: &&'a Datum| if let Datum::Figure(rows) = due { Some(rows) } else { None };
        let figures: Vec<&Vec<String>> = wanted.dues.iter().flatten().filter_map(rows_of).collect();
        let rows = || figures.iter().copied().flatten();
        let mut symbols: BTreeSet<char> = rows().flat_map(|row| row.chars()).collect();
        symbols.remove(&' ');
        if symbols.iter().any(|symbol| symbol.is_numeric()) {
            symbols.extend('0'..='9');
        }
        let mut printed = pages.iter().flat_map(|page| &page.rows).filter(|row| !row.is_constant);
        let draws_them = printed.any(|row| row.raw.contains(|c| symbols.contains(&c)));
        let mut canvas = Canvas {
            symbols: draws_them.then_some(symbols),
            width: rows().map(|row| row.trim().len()).max().unwrap_or(usize::MAX),
            inputs_vary: vary(pages),
            figures,
        };
        if canvas.figures.is_empty()
            && pages.iter().all(|page| canvas.drawn(page, false).is_empty())
        {
            canvas.symbols = Some(letters_drawn_with(pages));
        }
        canvas
    }

    fn drawn(&self, page: &Page, has_labels: bool) -> Vec<Drawn> {
        // A letter that was typed alone may be the one to draw with.
        let is_typed = |c: char| page.inputs.iter().any(|input| input.chars().eq([c]));
        let is_symbol = |c: char| match &self.symbols {
            Some(symbols) => symbols.contains(&c),
            None => !c.is_alphabetic() && !c.is_whitespace() || is_typed(c),
        };
        let is_a_banner = |row: &Row| {
            let is_of_a_word = |c: char| c.is_alphabetic() && !is_symbol(c);
            row.is_constant && row.raw.contains(is_of_a_word) && !row.raw.contains(':')
        };
        let rows = page.rows.iter().enumerate().filter(|(_, row)| !is_a_banner(row));
        rows.filter_map(|(at, row)| Some((at, drawing(&row.raw, has_labels, &is_symbol)?)))
            .collect()
    }

    /// Whether a row of symbols may be only a decoration.
    fn is_rule(&self, row: &Row) -> bool {
        let drawn = row.raw.replace(' ', "");
        let has_it = |rows: &&Vec<String>| rows.iter().any(|row| row.replace(' ', "") == drawn);
        let is_in_every_figure = !self.figures.is_empty() && self.figures.iter().all(has_it);
        drawn.len() >= SHORTEST_RULE
            && if self.inputs_vary {
                row.is_constant && !is_in_every_figure
            } else {
                drawn.len() > self.width
            }
    }

    /// Each block as it is, and without a rule above it, below it, or both.
    fn without_rules(&self, page: &Page, blocks: Vec<&[Drawn]>, cut: Cut) -> Vec<Sighting> {
        let mut found = Vec::new();
        for (nth, (top, bottom)) in [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().enumerate() {
            for block in blocks.iter().filter(|block| block.len() > top + bottom) {
                let end = block.len() - bottom;
                if block[..top]
                    .iter()
                    .chain(&block[end..])
                    .all(|(at, _)| self.is_rule(&page.rows[*at]))
                {
                    found.push(figure(&block[top..end], nth, cut));
                }
            }
        }
        number_off(&mut found);
        found
    }

    fn between_prompts(
        &self,
        show: &Show,
        page: &Page,
        mut rows: Vec<Drawn>,
        cut: Cut,
    ) -> Option<Sighting> {
        let counts = |row: &Row| row.typed > 0 && !(row.is_constant && self.is_rule(row));
        rows.retain(|(at, _)| counts(&page.rows[*at]));
        let is_spread =
            show.repeats || show.is_early || rows.iter().any(|(at, _)| *at < page.reply);
        let places = vec![Place::Gathered(Gathering::Rows, Wording { cut, ..Wording::default() })];
        (is_spread && !rows.is_empty())
            .then(|| Sighting { places, ..figure(&rows, 0, Cut::Spread) })
    }
}

/// A model that draws nothing else draws with all that changes in its replies.
fn letters_drawn_with(pages: &[Page]) -> BTreeSet<char> {
    let rows = pages.iter().flat_map(|page| &page.rows[page.reply..]);
    let drawn = rows.filter(|row| !row.is_constant && !row.raw.contains(':'));
    drawn.flat_map(|row| row.raw.chars()).filter(|c| !c.is_whitespace()).collect()
}

fn figure(rows: &[Drawn], nth: usize, cut: Cut) -> Sighting {
    let indents = rows.iter().map(|(_, row)| row.len() - row.trim_start_matches(' ').len());
    let margin = indents.min().unwrap_or(0);
    let datum = Datum::Figure(rows.iter().map(|(_, row)| row[margin..].to_string()).collect());
    let wording = Wording { cut, ..Wording::new("figure", nth) };
    Sighting::new(datum, rows.iter().map(|(at, _)| (*at, 0)).collect(), wording)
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
        return (row.contains(is_symbol)
            && !row.contains(|c: char| c.is_alphabetic() && !is_symbol(c)))
        .then_some(row);
    }
    let row = row.rsplit_once(':').map_or(&*row, |(_, rest)| rest);
    let (first, last) = (row.find(is_symbol)?, row.rfind(is_symbol)?);
    let label = row[..first].trim_end_matches(' ');
    let drawn = &row[label.len()..last + row[last..].chars().next()?.len_utf8()];
    let is_apart = (label.is_empty() || label.len() < first)
        && !row[label.len() + drawn.len()..].starts_with(char::is_alphanumeric);
    (is_apart && !drawn.contains(is_foreign)).then(|| drawn.into())
}
