//! The model's texts: all that changes in its phrase. Words that it always prints are the student's.

use std::collections::BTreeSet;
use std::ops::Range;

use super::model::Results;
use super::page::{Page, Row};
use super::text;
use crate::{Datum, Shape, Show};

/// The texts that `own` declares, among `all` the results. They are blanked out of the pages.
pub(super) fn take(own: &[&Show], all: &[Show], pages: &mut [Page]) -> Vec<Results> {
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
        let rows: Vec<&Row> = pages[0]
            .rows_for(own[0])
            .map(|(_, row)| row)
            .filter(|row| !row.wording.is_empty() && !row.is_prompt)
            .collect();
        let whole = |row: &&Row| {
            let words =
                row.raw.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let text =
                if is_exact { row.raw.trim().into() } else { words.collect::<Vec<_>>().join(" ") };
            vec![Some(Datum::Text(vec![text])); pages.len()]
        };
        let rows: Vec<&Row> =
            rows.into_iter().filter(|row| !has_numbers || row.values.is_empty()).collect();
        return rows[rows.len().saturating_sub(own.len())..].iter().map(whole).collect();
    }
    let mut columns = changing_parts(&phrases, pages, is_exact);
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
        // The rows of the other results have the same few wordings in every case.
        let variety = |nth: &usize| {
            all.iter()
                .filter_map(|rows| Some(text::shape(&rows.get(*nth)?.raw)))
                .collect::<BTreeSet<_>>()
                .len()
        };
        let mut places: Vec<usize> = (0..all.iter().map(Vec::len).max().unwrap_or(0)).collect();
        let is_echo = |nth: &usize| {
            all.iter().all(|rows| {
                rows.get(*nth).map(|row| &row.wording) == all[0].get(*nth).map(|row| &row.wording)
            })
        };
        places.sort_by_key(|nth| (is_echo(nth), std::cmp::Reverse(variety(nth))));
        places.truncate(own.len());
        all = all
            .iter()
            .map(|rows| {
                (0..rows.len()).filter(|nth| places.contains(nth)).map(|nth| rows[nth]).collect()
            })
            .collect();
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
                && !row.plain.split(": ").take(1).any(|own| own.contains('_'))
                && count(&|other| other.raw.starts_with(label) && other.raw != row.raw, &all)
                    > 0 =>
        {
            rest.trim()
        }
        _ => row.raw.trim(),
    };
    all.iter().map(|rows| rows.iter().map(unlabelled).collect()).collect()
}

/// Cuts the phrases at the words and signs that all of them have. Gives each part on each page.
fn changing_parts(phrases: &[String], pages: &[Page], is_exact: bool) -> Vec<Vec<String>> {
    let spans: Vec<Vec<Range<usize>>> = phrases.iter().map(|phrase| tokens(phrase)).collect();
    let word = |page: usize, nth: usize| &phrases[page][spans[page][nth].clone()];
    let filled: Vec<usize> = (0..phrases.len()).filter(|&page| !spans[page].is_empty()).collect();
    let Some(&shortest) = filled.iter().min_by_key(|&&page| spans[page].len()) else {
        return Vec::new();
    };
    let length = spans[shortest].len();
    // With `exact`, a sign that touches what changes is a part of it.
    let is_loose = |nth: usize, next: usize| {
        let [own, other] = [nth, next].map(|nth| spans[shortest].get(nth));
        !is_exact
            || word(shortest, nth).contains(char::is_alphanumeric)
            || own.zip(other).is_none_or(|(a, b)| a.end != b.start && b.end != a.start)
    };
    let mut start = (0..length)
        .take_while(|&nth| filled.iter().all(|&page| word(page, nth) == word(shortest, nth)))
        .count();
    let from_end = |page: usize, nth: usize| word(page, spans[page].len() - 1 - nth);
    let mut end = (0..length - start)
        .take_while(|&nth| {
            filled.iter().all(|&page| from_end(page, nth) == from_end(shortest, nth))
        })
        .count();
    while start > 0 && !is_loose(start - 1, start) {
        start -= 1;
    }
    while end > 0 && length > end && !is_loose(length - end, length - end - 1) {
        end -= 1;
    }
    let mut rests: Vec<Range<usize>> = spans
        .iter()
        .map(|own| if own.is_empty() { 0..0 } else { start..own.len() - end })
        .collect();
    let times = |page: usize, token: &str| {
        rests[page].clone().filter(|&nth| word(page, nth) == token).count()
    };
    let is_typed = |page: usize, token: &str| {
        pages[page].inputs.iter().any(|input| text::plain(input).contains(&text::plain(token)))
    };
    let is_fixed = |nth: &usize| {
        let token = word(shortest, *nth);
        let is_steady = |page: &usize| {
            if token.contains(char::is_alphanumeric) {
                times(*page, token) > 0
            } else {
                times(*page, token) == times(shortest, token)
            }
        };
        filled.iter().all(is_steady)
            && !filled.iter().all(|&page| is_typed(page, token))
            && (token == "\n" || is_loose(*nth, nth + 1) && is_loose(*nth, nth.wrapping_sub(1)))
    };
    let fixed: Vec<usize> = rests[shortest].clone().filter(is_fixed).collect();
    let part = |page: usize, own: Range<usize>| {
        if own.is_empty() {
            String::new()
        } else {
            phrases[page][spans[page][own.start].start..spans[page][own.end - 1].end]
                .trim()
                .to_string()
        }
    };
    let mut columns = Vec::new();
    for joint in fixed.chunk_by(|a, b| a + 1 == *b) {
        let has_joint = |page: usize, at: usize| {
            at + joint.len() <= rests[page].end
                && joint.iter().zip(at..).all(|(&own, at)| word(page, at) == word(shortest, own))
        };
        let find = |page: usize| {
            if spans[page].is_empty() {
                Some(0)
            } else {
                rests[page].clone().find(|&at| has_joint(page, at))
            }
        };
        if let Some(places) = (0..phrases.len()).map(find).collect::<Option<Vec<usize>>>() {
            columns.push(
                places
                    .iter()
                    .enumerate()
                    .map(|(page, &at)| part(page, rests[page].start..at))
                    .collect(),
            );
            rests
                .iter_mut()
                .zip(places)
                .for_each(|(rest, at)| rest.start = (at + joint.len()).min(rest.end));
        }
    }
    columns.push(rests.into_iter().enumerate().map(|(page, rest)| part(page, rest)).collect());
    columns
}

/// Each word, number, sign and line break.
fn tokens(phrase: &str) -> Vec<Range<usize>> {
    let mut tokens: Vec<Range<usize>> = Vec::new();
    for (at, sign) in
        phrase.char_indices().filter(|(_, sign)| *sign == '\n' || !sign.is_whitespace())
    {
        let is_decimal = sign == '.'
            && phrase[..at].ends_with(char::is_numeric)
            && phrase[at + 1..].starts_with(char::is_numeric);
        let goes_on = |last: &&mut Range<usize>| {
            last.end == at
                && phrase[last.start..].starts_with(char::is_alphanumeric)
                && (sign.is_alphanumeric() || is_decimal)
        };
        match tokens.last_mut().filter(goes_on) {
            Some(last) => last.end = at + sign.len_utf8(),
            None => tokens.push(at..at + sign.len_utf8()),
        }
    }
    tokens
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
        .reduce(|all, own| &all & &own)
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
