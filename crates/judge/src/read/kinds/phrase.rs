//! A text stands inside a frame: the words before and after it, which stay from run to run.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::read::page::{Page, vary};
use crate::read::same::Margin;
use crate::read::sight::Wanted;
use crate::read::sighting::{Cut, Gathering, Place, Sighting, Wording, number_off};
use crate::spec::datum::{Datum, Shape, Show};
use crate::text;

/// Only so many frames are tried, the commonest first.
const MAX_FRAMES: usize = 12;
/// Frames are learned from so many rows of a page, and items of a result.
const MAX_EXAMPLES: usize = 24;
/// Fewer letters than this, run into a text, are a part of it and not its label.
const SHORTEST_LABEL: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Fixed(String),
    /// Any text that was typed.
    Echo,
    Digits,
}

/// What stands before a text in its row, and what stands after it.
type Frame = [Vec<Part>; 2];

/// One row, or several that change and follow each other, as one text.
struct Passage {
    rows: Range<usize>,
    text: String,
}

/// A page as texts are read from it.
struct TextPage<'a> {
    page: &'a Page,
    passages: Vec<Passage>,
    echoes: Vec<&'a str>,
}

pub(crate) fn find<'a>(wanted: &Wanted, pages: &'a [Page]) -> Vec<Vec<Sighting>> {
    let one = |page: &'a Page| TextPage {
        page,
        passages: passages(page, wanted),
        echoes: typed_texts(page),
    };
    let (texts, margin): (Vec<TextPage>, _) =
        (pages.iter().map(one).collect(), Margin::new(wanted));
    let frames = likeliest_frames(&texts, wanted, &margin);
    let find = |one: &TextPage| {
        let in_frame = |(nth, frame)| one.in_frame(nth, frame, wanted.show, &margin);
        frames.iter().enumerate().flat_map(in_frame).collect()
    };
    let mut all: Vec<Vec<Sighting>> = texts.iter().map(find).collect();
    if !vary(pages) {
        all.iter_mut().flatten().for_each(|one| one.echoes = 0);
    }
    all
}

/// The frames in which the right text stands most often.
fn likeliest_frames(texts: &[TextPage], wanted: &Wanted, margin: &Margin) -> Vec<Frame> {
    let mut counts = BTreeMap::<Frame, usize>::new();
    for (one, due) in texts.iter().zip(&wanted.dues) {
        let mut frames = BTreeSet::new();
        for item in due.iter().flat_map(|due| due.items()).take(MAX_EXAMPLES) {
            for passage in one.passages.iter().rev().take(MAX_EXAMPLES) {
                frames.extend(frames_around(item, &passage.text, &one.echoes, margin));
            }
        }
        frames.into_iter().for_each(|frame| *counts.entry(frame).or_default() += 1);
    }
    let mut counts: Vec<(Frame, usize)> =
        counts.into_iter().filter(|(_, count)| *count > 1 || texts.len() <= MAX_FRAMES).collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let mut frames: Vec<Frame> =
        counts.into_iter().take(MAX_FRAMES).map(|(frame, _)| frame).collect();
    // A program that is never right still has a frame: what its last row always has.
    let last_row = |one: &TextPage| {
        let last = one.passages.iter().rfind(|passage| passage.rows.len() == 1)?;
        Some(parts_of(&last.text, &one.echoes))
    };
    let common = common_frame(&texts.iter().filter_map(last_row).collect::<Vec<_>>());
    frames.extend(Some(common).filter(|frame| !frames.contains(frame)));
    frames
}

impl TextPage<'_> {
    /// What stands in the `nth` frame: each text, or one list of them if the result repeats.
    fn in_frame(&self, nth: usize, frame: &Frame, show: &Show, margin: &Margin) -> Vec<Sighting> {
        let is_a_word =
            |part: &Part| matches!(part, Part::Fixed(text) if text.contains(char::is_alphabetic));
        let has_words = frame.iter().flatten().any(is_a_word);
        let wording =
            Wording::new(if has_words { format!("{frame:?}") } else { String::new() }, nth);
        let is_not_roman = |c: char| c.is_alphanumeric() && !"ivxlcdmIVXLCDM".contains(c);
        let sighting = |Passage { rows, text }: &Passage| {
            let inside = inside(frame, text, &self.echoes)
                .filter(|inside| inside.contains(|c| margin.counted(c).is_some()))
                .filter(|inside| show.shape != Shape::Numeral || !inside.contains(is_not_roman))?;
            let repeats = |input: &String| {
                let has_a_label = has_words || inside.len() > input.len() + SHORTEST_LABEL;
                input == inside || has_a_label && text::find_whole(inside, input).is_some()
            };
            let is_echo =
                !self.page.rows[rows.start].raw.is_empty() && self.page.inputs.iter().any(repeats);
            let cut = if rows.len() > 1 { Cut::Long } else { Cut::Plain };
            let spots = rows.clone().map(|row| (row, usize::MAX)).collect();
            let one = Sighting::new(
                Datum::Text(vec![inside.into()]),
                spots,
                Wording { cut, ..wording.clone() },
            );
            Some(Sighting { echoes: is_echo.into(), ..one })
        };
        let mut found: Vec<Sighting> = self.passages.iter().filter_map(sighting).collect();
        number_off(&mut found);
        if !show.repeats || found.is_empty() {
            return found;
        }
        let (items, spots) = found.into_iter().map(|one| (one.datum, one.spots[0])).unzip();
        let places = vec![Place::Gathered(Gathering::Column, wording.clone())];
        vec![Sighting { places, ..Sighting::new(Datum::List(items), spots, wording) }]
    }
}

/// The texts that a page may echo, the longest first.
fn typed_texts(page: &Page) -> Vec<&str> {
    let texts =
        page.inputs.iter().filter(|input| input.parse::<f64>().is_err() && !input.is_empty());
    let mut texts: Vec<&str> =
        texts.map(String::as_str).collect::<BTreeSet<_>>().into_iter().collect();
    texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
    texts
}

fn passages(page: &Page, wanted: &Wanted) -> Vec<Passage> {
    let is_fixed = |row: &str| {
        wanted.dues.iter().all(|due| *due == wanted.dues[0]) || row.trim().chars().count() == 1
    };
    let rows = page.rows_for(wanted.show).filter(|(_, row)| {
        !(row.is_prompt && wanted.show.repeats) && (!row.is_constant || is_fixed(&row.raw))
    });
    let mut passages: Vec<Passage> =
        rows.map(|(at, row)| Passage { rows: at..at + 1, text: row.raw.trim().into() }).collect();
    let is_alike = |a: &Passage, b: &Passage| {
        a.rows.end == b.rows.start && (b.text.chars().count() == 1) >= (a.text.chars().count() == 1)
    };
    let is_letter = |passage: &Passage| passage.text.chars().count() == 1;
    let mut joined = Vec::new();
    for stretch in passages.chunk_by(is_alike).filter(|_| !wanted.show.repeats) {
        // The first row may be a heading or an echo, and the rest a letter each.
        let letters = stretch.iter().position(is_letter).unwrap_or(1);
        for rows in [stretch, &stretch[letters..]]
            .into_iter()
            .take(1 + usize::from(letters > 0))
            .filter(|rows| rows.len() > 1)
        {
            let text = rows.iter().map(|row| &*row.text).collect::<Vec<_>>().join(" ");
            joined.push(Passage { rows: rows[0].rows.start..rows[rows.len() - 1].rows.end, text });
        }
    }
    passages.splice(0..0, joined);
    passages
}

/// The frame of each place at which a row has this text.
fn frames_around(due: &Datum, row: &str, echoes: &[&str], margin: &Margin) -> Vec<Frame> {
    let Datum::Text(parts) = due else { return Vec::new() };
    let counted = |text: &str| -> Vec<(Range<usize>, char)> {
        text.char_indices()
            .filter_map(|(at, c)| Some((at..at + c.len_utf8(), margin.counted(c)?)))
            .collect()
    };
    let signs = counted(row);
    let spans = |part: Option<&String>| -> Vec<Range<usize>> {
        let part: Vec<char> =
            counted(part.map_or("", |part| part.trim())).into_iter().map(|sign| sign.1).collect();
        let windows = signs
            .windows(part.len().max(1))
            .filter(|window| window.iter().map(|sign| &sign.1).eq(&part));
        windows
            .map(|window| window[0].0.start..window[window.len() - 1].0.end)
            .take(MAX_EXAMPLES)
            .collect()
    };
    let mut found = spans(parts.first());
    if parts.len() > 1 {
        let whole = found
            .first()
            .zip(spans(parts.last()).last())
            .map(|(first, last)| first.start..last.end);
        found = whole.into_iter().filter(|span| !span.is_empty()).collect();
    }
    let frame = |span: Range<usize>| {
        let (before, after) = (&row[..span.start], &row[span.end..]);
        let joined = [
            before.rsplit(|c: char| !c.is_alphanumeric()).next(),
            after.split(char::is_whitespace).next().and_then(|joined| {
                joined.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty())
            }),
        ];
        // A letter or two may be inside any word, as the M of 1000 is in "Número".
        let is_label = |word: &str| {
            word.is_empty()
                || word.len().min(span.len()) >= SHORTEST_LABEL
                    && echoes.iter().all(|echo| !echo.contains(word))
        };
        joined
            .into_iter()
            .flatten()
            .all(is_label)
            .then(|| [before, after].map(|side| parts_of(side, echoes)))
    };
    found.into_iter().filter_map(frame).collect()
}

/// Cuts a text into words, signs, numbers and echoes.
fn parts_of(text: &str, echoes: &[&str]) -> Vec<Part> {
    let (mut parts, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let is_whole = |echo: &&&str| {
            rest.strip_prefix(**echo).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let run = |test: fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
        let (part, length) = match echoes.iter().find(is_whole) {
            Some(echo) => (Part::Echo, echo.len()),
            None if first.is_ascii_digit() => (Part::Digits, run(|c| c.is_ascii_digit())),
            None => {
                let length = run(char::is_alphabetic).max(first.len_utf8());
                (Part::Fixed(rest[..length].into()), length)
            }
        };
        parts.push(part);
        rest = rest[length..].trim_start();
    }
    parts
}

/// What all these rows start and end with, short of being the whole of any.
fn common_frame(all: &[Vec<Part>]) -> Frame {
    let Some(first) = all.first().filter(|_| all.len() > 1) else { return Frame::default() };
    let room = all.iter().map(Vec::len).min().unwrap_or(0).saturating_sub(1);
    let start =
        (0..room).take_while(|&nth| all.iter().all(|parts| parts[nth] == first[nth])).count();
    let from_end = |parts: &Vec<Part>, nth: usize| parts[parts.len() - 1 - nth].clone();
    let end = (0..room - start)
        .take_while(|&nth| all.iter().all(|parts| from_end(parts, nth) == from_end(first, nth)))
        .count();
    [first[..start].to_vec(), first[first.len() - end..].to_vec()]
}

/// What a row has inside a frame, if it has that frame.
fn inside<'a>([before, after]: &Frame, row: &'a str, echoes: &[&str]) -> Option<&'a str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest = before.iter().try_fold(row, |rest, part| {
        let rest = rest.trim_start();
        match part {
            Part::Fixed(text) => rest.strip_prefix(&**text),
            Part::Echo => echoes.iter().find_map(|echo| rest.strip_prefix(echo)),
            Part::Digits => rest.starts_with(is_digit).then(|| rest.trim_start_matches(is_digit)),
        }
    })?;
    let rest = after.iter().rev().try_fold(rest, |rest, part| {
        let rest = rest.trim_end();
        match part {
            Part::Fixed(text) => rest.strip_suffix(&**text),
            Part::Echo => echoes.iter().find_map(|echo| rest.strip_suffix(echo)),
            Part::Digits => rest.ends_with(is_digit).then(|| rest.trim_end_matches(is_digit)),
        }
    })?;
    Some(rest.trim())
}
