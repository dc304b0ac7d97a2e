//! The model's texts: all that changes in its phrase. Words that it always prints are the student's.

use std::collections::BTreeSet;
use std::ops::Range;

use super::candidates::Results;
use super::phrases::{changing_parts, tokens};
use crate::read::page::{NEAR, Page, Row};
use crate::spec::datum::{Datum, Shape, Show};
use crate::text;

/// The texts that `own` declares, among `all` the results. They are blanked out of the pages.
pub(crate) fn take(own: &[&Show], all: &[Show], pages: &mut [Page]) -> Vec<Results> {
    let has_numbers = all.iter().any(|show| matches!(show.shape, Shape::Number | Shape::List));
    let answers = all.iter().flat_map(|show| {
        if let Shape::Words(answers) = &show.shape { answers.concat() } else { Vec::new() }
    });
    let answers = text::plain(&answers.collect::<Vec<_>>().join(" "));
    let found = match own[0].repeats {
        true => repeated(own, pages, has_numbers, &answers),
        false => single(own, pages, has_numbers, has_numbers || !answers.is_empty()),
    };
    for (at, page) in pages.iter_mut().enumerate().filter(|_| !own[0].repeats) {
        let parts = found.iter().filter_map(|results| {
            if let Some(Datum::Text(parts)) = &results[at] { Some(parts) } else { None }
        });
        for part in parts
            .flatten()
            .flat_map(|part| part.lines())
            .map(text::plain)
            .filter(|part| !part.is_empty())
        {
            if let Some(row) = page.rows.iter_mut().rfind(|row| row.plain.contains(&part)) {
                *row = row.with_text(row.raw.clone(), row.plain.replacen(&part, "_", 1));
            }
        }
    }
    found
}

fn single(own: &[&Show], pages: &[Page], has_numbers: bool, has_others: bool) -> Vec<Results> {
    let is_exact = own.iter().any(|show| show.shape == Shape::Text { is_exact: true });
    let phrases: Vec<String> =
        rows(own, pages, has_others).iter().map(|rows| rows.join("\n")).collect();
    if phrases.iter().all(|phrase| *phrase == phrases[0]) {
        let lines = whole_lines(own, &pages[0], has_numbers, is_exact).into_iter();
        return lines.map(|line| vec![Some(Datum::Text(vec![line])); pages.len()]).collect();
    }
    let mut columns = changing_parts(&phrases, pages, is_exact);
    if !is_exact {
        columns = columns.into_iter().flat_map(|column| echoes_apart(column, pages)).collect();
    }
    let filled = |column: &'_ [String]| {
        (0..pages.len()).filter(|&page| !column[page].is_empty()).collect::<Vec<_>>()
    };
    let is_echo = |column: &Vec<String>| {
        (0..pages[0].inputs.len()).any(|nth| {
            filled(column)
                .into_iter()
                .all(|page| pages[page].inputs.get(nth) == Some(&column[page]))
        })
    };
    let is_number = |column: &Vec<String>| {
        filled(column).into_iter().all(|page| column[page].parse::<f64>().is_ok())
    };
    columns.retain(|column| {
        !filled(column).is_empty() && (!has_numbers || !is_number(column) || is_echo(column))
    });
    if columns.iter().filter(|column| !is_echo(column)).count() >= own.len() {
        columns.retain(|column| !is_echo(column));
    }
    let result = |nth: usize| {
        let own_columns = &columns[nth..if nth + 1 == own.len() { columns.len() } else { nth + 1 }];
        let parts = |page: usize| {
            own_columns
                .iter()
                .map(|column| column[page].replace('\n', " "))
                .filter(|part| !part.is_empty())
                .collect()
        };
        (0..pages.len()).map(|page| Some(Datum::Text(parts(page)))).collect()
    };
    (0..own.len().min(columns.len())).map(result).collect()
}

/// Where nothing changes, the texts are the last lines.
fn whole_lines(own: &[&Show], page: &Page, has_numbers: bool, is_exact: bool) -> Vec<String> {
    let is_text = |row: &&Row| {
        !row.wording.is_empty() && !row.is_prompt && (!has_numbers || row.values.is_empty())
    };
    let rows: Vec<&Row> = page.rows_for(own[0]).map(|(_, row)| row).filter(is_text).collect();
    let whole = |row: &&Row| {
        let words = row.raw.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        if is_exact { row.raw.trim().into() } else { words.collect::<Vec<_>>().join(" ") }
    };
    rows[rows.len().saturating_sub(own.len())..].iter().map(whole).collect()
}

/// A name and then a surname are two echoes, though only a space parts them.
fn echoes_apart(column: Vec<String>, pages: &[Page]) -> Vec<Vec<String>> {
    let count = pages.iter().map(|page| page.inputs.len()).min().unwrap_or(0).min(NEAR);
    let mut stretches = (0..count).flat_map(|first| (first + 2..=count).map(move |end| first..end));
    let is_it = |stretch: &Range<usize>| {
        pages
            .iter()
            .zip(&column)
            .all(|(page, phrase)| page.inputs[stretch.clone()].join(" ") == *phrase)
    };
    let input = |nth: usize| pages.iter().map(|page| page.inputs[nth].clone()).collect();
    stretches.find(is_it).map_or(vec![column], |stretch| stretch.map(input).collect())
}

/// The rows of each page that hold its texts, without a label that only some cases have.
fn rows<'a>(own: &[&Show], pages: &'a [Page], has_others: bool) -> Vec<Vec<&'a str>> {
    let changing = |page: &'a Page| {
        page.rows_for(own[0])
            .map(|(_, row)| row)
            .filter(|row| {
                !row.raw.is_empty()
                    && !row.is_prompt
                    && (!row.is_constant || row.raw.trim().len() == 1)
            })
            .collect()
    };
    let mut all: Vec<Vec<&Row>> = pages.iter().map(changing).collect();
    let count = |is_it: &dyn Fn(&Row) -> bool, all: &[Vec<&Row>]| {
        all.iter().filter(|rows| rows.iter().any(|row| is_it(row))).count()
    };
    if has_others {
        all = most_varied(&all, own.len());
    } else if all.iter().any(|rows| rows.len() != all[0].len()) {
        let is_echo = |row: &Row| {
            row.plain.contains('_') && count(&|other| other.plain == row.plain, &all) == all.len()
        };
        all = all
            .iter()
            .map(|rows| rows.iter().copied().filter(|row| !is_echo(row)).collect())
            .collect();
    }
    let unlabelled = |row: &&'a Row| match row.raw.split_once(": ") {
        Some((label, rest))
            if label.contains(char::is_alphabetic)
                && !row.plain.split(": ").take(1).any(|label| label.contains('_'))
                && count(&|other| other.raw.starts_with(label) && other.raw != row.raw, &all)
                    > 0 =>
        {
            rest.trim()
        }
        _ => row.raw.trim(),
    };
    all.iter().map(|rows| rows.iter().map(unlabelled).collect()).collect()
}

/// So many rows of each page. Those of the other results have the same few wordings in every case.
fn most_varied<'a>(all: &[Vec<&'a Row>], count: usize) -> Vec<Vec<&'a Row>> {
    let rank = |&nth: &usize| {
        let wording = |rows: &Vec<&'a Row>| rows.get(nth).map(|row| &row.wording);
        let is_echo = all.iter().all(|rows| wording(rows) == wording(&all[0]));
        let shapes = all.iter().filter_map(|rows| Some(text::shape(&rows.get(nth)?.raw)));
        (is_echo, std::cmp::Reverse(shapes.collect::<BTreeSet<_>>().len()))
    };
    let mut places: Vec<usize> = (0..all.iter().map(Vec::len).max().unwrap_or(0)).collect();
    places.sort_by_key(rank);
    places.truncate(count);
    places.sort_unstable();
    all.iter()
        .map(|rows| places.iter().filter_map(|&nth| rows.get(nth).copied()).collect())
        .collect()
}

/// What each row has besides the words that every run has, the numbers and the `answers`.
fn repeated(own: &[&Show], pages: &[Page], has_numbers: bool, answers: &str) -> Vec<Results> {
    let rows = |page: &'_ Page| {
        page.rows
            .iter()
            .filter(|row| !row.is_prompt && (!row.is_constant || row.raw.trim().len() == 1))
            .map(|row| row.raw.clone())
            .collect::<Vec<_>>()
    };
    let words = |page: &Page| {
        rows(page)
            .iter()
            .flat_map(|row| text::words(row).map(String::from).collect::<Vec<_>>())
            .collect::<BTreeSet<_>>()
    };
    let mut fixed = pages
        .iter()
        .map(words)
        .filter(|words| !words.is_empty())
        .reduce(|all, words| &all & &words)
        .unwrap_or_default();
    fixed.retain(|word| {
        !pages.iter().all(|page| page.inputs.iter().any(|input| input.contains(word)))
    });
    let texts = |row: &String| -> Vec<String> {
        let is_text = |span: &Range<usize>| {
            let token = &row[span.clone()];
            token.contains(char::is_alphanumeric)
                && !fixed.contains(token)
                && !(has_numbers && token.parse::<f64>().is_ok())
                && text::find_whole(answers, &text::plain(token)).is_none()
        };
        let all = tokens(row);
        let runs = all.split(|span| !is_text(span)).filter(|run| !run.is_empty());
        let mut texts: Vec<String> =
            runs.map(|run| row[run[0].start..run[run.len() - 1].end].into()).collect();
        // A row's number is no text, and nor is the echo before one.
        if texts.len() > own.len() && !row.contains(',') {
            texts.drain(..texts.len() - own.len());
        }
        texts
    };
    let result = |nth: usize| {
        let list = |page: &Page| {
            rows(page)
                .iter()
                .flat_map(texts)
                .skip(nth)
                .step_by(own.len())
                .map(|text| Datum::Text(vec![text]))
                .collect()
        };
        pages.iter().map(|page| Some(Datum::List(list(page)))).collect()
    };
    (0..own.len()).map(result).collect()
}
