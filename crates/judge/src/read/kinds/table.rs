//! A table is a block of rows, whatever its separators, brackets, borders and labels.

use crate::read::page::{Page, Row, Value};
use crate::read::sight::Wanted;
use crate::read::sighting::{Cut, Gathering, Place, Sighting, Spot, Wording, number_off};
use crate::spec::datum::Datum;
use crate::text;

/// The cells of one row of a table.
type Cells = Vec<(Spot, Datum)>;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub(crate) fn find(wanted: &Wanted, pages: &[Page]) -> Vec<Vec<Sighting>> {
    let has_words = wanted.has_words();
    let find = |(page, due): (&Page, &Option<&Datum>)| {
        let height = if let Some(Datum::Table(rows)) = due { rows.len() } else { 0 };
        let (tight, loose) = (blocks(page, has_words, true), blocks(page, has_words, false));
        // Two tables may have nothing between them.
        let fits = |block: &&Vec<Cells>| height > 0 && block.len() % height == 0;
        let halves = loose
            .iter()
            .filter(fits)
            .flat_map(|block| block.chunks(height))
            .map(<[Cells]>::to_vec)
            .collect();
        let mut found = Vec::new();
        for (cut, blocks) in
            [(Cut::Plain, tight), (Cut::Long, loose.clone()), (Cut::ByHeight, halves)]
        {
            let mut tables: Vec<Sighting> =
                blocks.iter().map(|block| table(page, block, cut)).collect();
            number_off(&mut tables);
            found.extend(tables);
        }
        if wanted.show.repeats && !loose.is_empty() {
            let places = vec![Place::Gathered(Gathering::Rows, Wording::default())];
            found.push(Sighting { places, ..table(page, &loose.concat(), Cut::Plain) });
        }
        if due.is_some_and(|due| !due.is_nothing()) && !has_words {
            found.extend(in_sentences(page));
        }
        found
    };
    pages.iter().zip(&wanted.dues).map(find).collect()
}

fn table(page: &Page, rows: &[Cells], cut: Cut) -> Sighting {
    let datum = Datum::Table(
        rows.iter().map(|row| row.iter().map(|cell| cell.1.clone()).collect()).collect(),
    );
    let echoes = if datum.items().iter().all(|cell| cell.value().is_some()) {
        page.echoes_of_all(&datum.items())
    } else {
        0
    };
    Sighting {
        echoes,
        ..Sighting::new(
            datum,
            rows.iter().flatten().map(|cell| cell.0).collect(),
            Wording { cut, ..Wording::default() },
        )
    }
}

/// Each stretch of rows of one wording. A border does not end one, and a blank line may.
fn blocks(page: &Page, has_words: bool, ends_at_blank: bool) -> Vec<Vec<Cells>> {
    let (mut blocks, mut last) = (Vec::<Vec<Cells>>::new(), None);
    for (at, row) in
        page.rows.iter().enumerate().filter(|(_, row)| row.raw.contains(char::is_alphanumeric))
    {
        let (label, rows) =
            if has_words { (String::new(), words(at, row)) } else { numbers(at, row) };
        let own = Some((label, row.turn)).filter(|_| !rows.is_empty() && !row.is_prompt);
        let is_nested = rows.len() > 1;
        match blocks.last_mut() {
            _ if own.is_none() => {}
            // A lone number under longer rows may be the next result.
            Some(block)
                if own == last
                    && !is_nested
                    && !(ends_at_blank
                        && (row.follows_blank || rows[0].len() == 1 && block[0].len() > 1)) =>
            {
                block.extend(rows)
            }
            _ => blocks.push(rows),
        }
        last = own.filter(|_| !is_nested);
    }
    blocks
}

/// A row's label, and its numbers after that. In a nested list, the inner brackets are rows.
fn numbers(at: usize, row: &Row) -> (String, Vec<Cells>) {
    let is_label =
        |nth: &usize| row.gap(*nth).contains(|c: char| c.is_alphabetic() || ":=".contains(c));
    let start = (0..row.values.len()).rfind(is_label).filter(|_| !is_an_equation(row)).unwrap_or(0);
    // In "Fila 1 | 4 5", the number after the word is a part of the label.
    let has_index = row.gap(start).trim_end().ends_with(char::is_alphabetic);
    let is_nested = is_nested(&row.plain);
    let mut rows: Vec<Cells> = Vec::new();
    for nth in start + usize::from(has_index)..row.values.len() {
        let cell = ((at, nth), Datum::Number(row.values[nth].number.clone()));
        match rows.last_mut() {
            Some(cells) if !(is_nested && row.gap(nth).contains(CLOSERS)) => cells.push(cell),
            _ => rows.push(vec![cell]),
        }
    }
    // One number among words is a sentence, and no row.
    let is_sentence = rows.concat().len() == 1 && !row.wording.is_empty();
    let label = if is_sentence { format!("{} ", row.wording) } else { text::shape(row.gap(0)) };
    (
        label,
        if is_sentence && row.gap(row.values.len()).contains(char::is_alphabetic) {
            Vec::new()
        } else {
            rows
        },
    )
}

/// Whether a row has a list, a tuple or a set of others.
fn is_nested(row: &str) -> bool {
    row.split(OPENERS).skip(1).any(|between| between.trim().is_empty())
}

/// As `3 x 4 = 12` is. Its signs are no cells.
fn is_an_equation(row: &Row) -> bool {
    row.values.len() > 2
        && row.gap(0).trim_matches([' ', '\t', '-']).is_empty()
        && row.plain.contains('=')
}

/// For each wording, a table of all the numbers in its rows, as those of "3 por 4 son 12".
fn in_sentences(page: &Page) -> Vec<Sighting> {
    let mut tables = std::collections::BTreeMap::<Wording, Vec<Cells>>::new();
    for (at, row) in page.rows.iter().enumerate().filter(|(_, row)| row.values.len() > 1) {
        let cell = |(nth, value): (usize, &Value)| ((at, nth), Datum::Number(value.number.clone()));
        tables
            .entry(Wording::of(row, 0))
            .or_default()
            .push(row.values.iter().enumerate().map(cell).collect());
    }
    let sighting = |(wording, rows): (Wording, Vec<Cells>)| Sighting {
        places: vec![Place::Gathered(Gathering::Column, wording)],
        ..table(page, &rows, Cut::Spread)
    };
    tables.into_iter().filter(|(wording, _)| !wording.words.is_empty()).map(sighting).collect()
}

fn words(at: usize, row: &Row) -> Vec<Cells> {
    let cells = row
        .raw
        .rsplit(':')
        .next()
        .filter(|_| !row.is_constant || row.raw.split_whitespace().all(|word| word.len() == 1));
    let cells = cells.unwrap_or_default();
    let is_nested = is_nested(cells);
    let is_gap = |c: char| c.is_whitespace() || "[]{}()|,;'\"".contains(c);
    let mut nth = 0..;
    let mut cell = |word: &str| ((at, nth.next().unwrap_or(0)), Datum::of(word));
    let rows = cells.split(|c| is_nested && CLOSERS.contains(&c)).map(|row| {
        row.split(is_gap).filter(|word| !word.is_empty()).map(&mut cell).collect::<Cells>()
    });
    rows.filter(|cells| !cells.is_empty()).collect()
}
