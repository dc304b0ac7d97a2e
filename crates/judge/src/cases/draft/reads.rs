//! Guesses the inputs from one run's prompts.

use std::collections::BTreeSet;

use super::names::{as_printed, noun};
use crate::program::Line;
use crate::spec::inputs::{Count, Read, Repeat, Values};
use crate::talk::choice::{Menu, menu};
use crate::talk::prompt;
use crate::talk::run::Run;
use crate::text;

/// A record has so many inputs at most.
const MAX_FIELDS: usize = 3;
/// What is tried beside a text that the instructor gave. They differ in length, case and symmetry.
const SPARE_WORDS: [&str; 6] = ["reconocer", "Ventana", "sol", "murcielago", "oso", "programacion"];
const SPARE_PHRASES: [&str; 3] = ["hola mundo", "El gato come pan", "buenos dias a todos"];

/// The same question, asked several times in a row, is a series. Two that alternate are a record.
pub(super) fn reads(run: &Run, takes: &dyn Fn(&[String]) -> bool) -> Vec<Read> {
    let (lines, printed) =
        (&run.lines, run.dialogue.iter().filter_map(Line::printed).collect::<String>());
    let screen = |at: usize| run.dialogue[run.prompts[at].0].printed().unwrap_or_default();
    let nouns: Vec<String> =
        (0..lines.len()).map(|at| noun(prompt::last_line(&text::plain(screen(at))))).collect();
    let (mut reads, mut firsts, mut start) = (Vec::<Read>::new(), Vec::<usize>::new(), 0);
    while start < lines.len() {
        let (width, end) = stretch(&nouns, start);
        let count = (end - start).div_ceil(width);
        let sizes =
            firsts.iter().copied().enumerate().filter(|(at, _)| reads[*at].repeat == Repeat::ONCE);
        let without_its_end = [&lines[..end - 1], &lines[start..=start], &lines[end..]].concat();
        let (repeat, count) = match counted_by(&sizes.collect::<Vec<_>>(), count) {
            Some(repeat) => (repeat, count),
            None if takes(&without_its_end) => (Repeat::Times(Count::Fixed(count)), count),
            None => (Repeat::Until(lines[end - 1].clone()), count - 1),
        };
        for size in repeat.counts() {
            if let Count::Input(at) = size {
                reads[at].values = if matches!(repeat, Repeat::Grid(..)) {
                    Values::Whole(2, 4)
                } else {
                    Values::Whole(1, 8)
                };
            }
        }
        for field in 0..width {
            let typed: Vec<String> =
                lines[start + field..].iter().step_by(width).take(count).cloned().collect();
            let repeat =
                if field == 0 { repeat.clone() } else { Repeat::With(reads.len() - field) };
            let values = values(&typed, screen(start + field));
            reads.push(Read {
                name: as_printed(&nouns[start + field], &printed),
                values,
                repeat,
                is_typed: true,
            });
            firsts.push(typed[0].parse().unwrap_or(0));
        }
        start = end;
    }
    reads
}

/// How many questions take turns from `start` on, and where they end.
fn stretch(nouns: &[String], start: usize) -> (usize, usize) {
    let comes_again = |width: &usize| {
        nouns.get(start + width) == Some(&nouns[start])
            && nouns[start] != nouns[start + 1]
            && nouns.get(start + width + 1) == nouns.get(start + 1)
    };
    let width = (2..=MAX_FIELDS).find(comes_again).unwrap_or(1);
    let is_alike = |at: &usize| {
        let [own, first, last] = [*at, start + (at - start) % width, *at - 1].map(|at| &nouns[at]);
        own == first && !own.is_empty()
            || width == 1 && (own == last && *at > start + 1 || own.is_empty() && !first.is_empty())
    };
    (width, (start + 1..nouns.len()).find(|at| !is_alike(at)).unwrap_or(nouns.len()))
}

/// How a `count` comes of earlier inputs. `sizes` has the place of each, and its value.
fn counted_by(sizes: &[(usize, usize)], count: usize) -> Option<Repeat> {
    if count == 1 {
        return Some(Repeat::ONCE);
    } else if let Some((at, _)) = sizes.iter().find(|(_, size)| *size == count) {
        return Some(Repeat::Times(Count::Input(*at)));
    }
    let pairs = (0..sizes.len())
        .flat_map(|nth| sizes[nth..].iter().map(move |columns| (sizes[nth], *columns)));
    let grids = pairs.filter(|(rows, columns)| rows.1 * columns.1 == count);
    let (rows, columns) = grids.max_by_key(|(rows, columns)| rows.0 != columns.0)?;
    Some(Repeat::Grid(Count::Input(rows.0), Count::Input(columns.0)))
}

/// A range that has the examples in it, and no 0 unless they need it.
fn values(typed: &[String], screen: &str) -> Values {
    let options: Vec<Vec<String>> = (1..=9)
        .take_while(|&option| !prompt::label(&text::plain(screen), option).is_empty())
        .map(|option| vec![option.to_string()])
        .collect();
    if options.len() > 1 && typed.iter().all(|line| options.contains(&vec![line.clone()])) {
        return Values::OneOf(options);
    }
    let numbers: Option<Vec<f64>> = typed
        .iter()
        .map(|line| line.parse().ok().filter(|number: &f64| number.abs() < 1e12))
        .collect();
    let Some(numbers) = numbers else { return texts(typed, screen) };
    let size = numbers
        .iter()
        .fold(100.0, |size: f64, number| size.max(10_f64.powf(number.abs().log10().ceil())))
        as i64;
    let min = if numbers.iter().any(|number| *number < 0.0) {
        -size
    } else {
        i64::from(numbers.iter().all(|number| *number >= 1.0))
    };
    match typed.iter().any(|line| line.contains('.')) {
        true => Values::Decimal(100 * min, 100 * size),
        false => Values::Whole(min, size),
    }
}

/// The texts that were given, and others of their kind unless they are choices from a list.
fn texts(typed: &[String], screen: &str) -> Values {
    let listed =
        screen.split(['(', ')', '[', ']']).find(|part| part.contains('/') && !part.contains(':'));
    let listed: Vec<Vec<String>> = listed
        .into_iter()
        .flat_map(|part| part.split('/'))
        .map(|word| vec![word.trim().into()])
        .collect();
    if matches!(menu(screen, &listed), Menu::Lists(_))
        && listed.iter().any(|spellings| spellings[0].eq_ignore_ascii_case(&typed[0]))
    {
        return Values::OneOf(listed);
    }
    let spare = match &typed[0] {
        text if text.chars().count() == 1 => vec!["a", "e", "s"],
        text if text.contains(' ') => [&SPARE_PHRASES[..], &SPARE_WORDS[..2]].concat(),
        _ => SPARE_WORDS.into(),
    };
    let mut seen = BTreeSet::new();
    // A model may read up to a final full stop.
    let end = if typed[0].ends_with('.') { "." } else { "" };
    let all = typed.iter().cloned().chain(spare.into_iter().map(|text| format!("{text}{end}")));
    Values::OneOf(all.filter(|text| seen.insert(text.clone())).map(|text| vec![text]).collect())
}
