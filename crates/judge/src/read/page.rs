//! A run as the reader takes it: rows of text, beside the inputs that they may repeat.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use crate::program::{Line, PAUSE};
use crate::spec::datum::{Datum, Number, Shape, Show, count_from};
use crate::spec::inputs;
use crate::spec::inputs::{Read, Repeat};
use crate::spec::key::Spec;
use crate::talk::prompt;
use crate::talk::run::Run;
use crate::text;
use crate::text::numbers::{Reading, numbers};
use crate::text::vocabulary::{everyday, fixed};
use crate::text::without_escapes;

/// An echo is looked for among so many inputs from the first, from the last, and back from a row.
pub(crate) const NEAR: usize = 16;
/// The bits of an echo that stand for single inputs.
pub(crate) const ONE_INPUT: u64 = (1 << (3 * NEAR)) - 1;
/// The bits of an echo that say that several numbers only count, never change, or are all the inputs.
pub(crate) const COUNTS: u64 = 0b11 << (3 * NEAR);
pub(crate) const NEVER_CHANGES: u64 = 1 << 63;
pub(crate) const ALL_INPUTS: u64 = 0b100 << (3 * NEAR);

#[derive(Clone, Default)]
pub(crate) struct Page {
    pub(crate) rows: Vec<Row>,
    /// The first row of the reply in which a result is due.
    pub(crate) reply: usize,
    pub(crate) inputs: Vec<String>,
    /// The numbers of each input that is read several times.
    pub(crate) series: Vec<Vec<f64>>,
}

/// A line that is not blank.
#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) raw: String,
    /// Without capitals or accents, and with `_` for each text that is echoed.
    pub(crate) plain: String,
    /// Its words. `1 vocal` and `2 vocales` have the same.
    pub(crate) wording: Rc<str>,
    pub(crate) values: Vec<Value>,
    /// The place of its reply in the dialogue.
    pub(crate) turn: usize,
    /// How many inputs were typed before it.
    pub(crate) typed: usize,
    pub(crate) follows_blank: bool,
    /// Whether the next input is typed on it, or it asks for that.
    pub(crate) is_prompt: bool,
    /// Whether every run has it.
    pub(crate) is_constant: bool,
}

/// A number in a row.
#[derive(Clone)]
pub(crate) struct Value {
    pub(crate) number: Number,
    /// Its bytes in the plain text, without its sign.
    pub(crate) span: Range<usize>,
}

/// Another way to take the gaps of a reply, which is tried where a result was not read right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    /// The comma of `1,7` stands between two numbers.
    CommasApart,
    /// `362 880`, `1 0 1` and a digit on each line are one number.
    DigitsJoined,
    /// Each digit is a number, as in a matrix that has no gaps.
    DigitsApart,
    /// Each item of `['ana', 'eva']` is a row.
    ItemsApart,
    /// Each word is a row.
    WordsApart,
}

impl Notation {
    pub(crate) const ALL: [Notation; 4] =
        [Notation::CommasApart, Notation::DigitsJoined, Notation::ItemsApart, Notation::WordsApart];

    pub(crate) fn suits(self, show: &Show) -> bool {
        let is_worded = matches!(show.shape, Shape::Text { .. } | Shape::Words(_));
        match self {
            Notation::CommasApart => {
                matches!(show.shape, Shape::Number | Shape::List | Shape::Table)
            }
            Notation::DigitsJoined => matches!(show.shape, Shape::Number | Shape::Digits),
            Notation::DigitsApart => false,
            Notation::ItemsApart => show.repeats,
            Notation::WordsApart => show.repeats && is_worded,
        }
    }

    fn rewrite(self, text: &str) -> Vec<String> {
        let between_digits = |gap: char, with: &str| {
            let parts: Vec<&str> = text.split(gap).collect();
            let joint = |pair: &[&str]| {
                let is_digit = |c: char| c.is_ascii_digit();
                let is_between = pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit);
                format!("{}{}", if is_between { with.into() } else { gap.to_string() }, pair[1])
            };
            vec![parts[0].to_string() + &parts.windows(2).map(joint).collect::<String>()]
        };
        let unquoted = text.replace(['\'', '"'], "");
        match self {
            Notation::CommasApart => between_digits(',', ", "),
            Notation::DigitsJoined if text.contains(", ") => self.rewrite(&text.replace(", ", " ")),
            Notation::DigitsJoined => between_digits(' ', ""),
            Notation::DigitsApart => vec![
                text.chars()
                    .flat_map(|c| [c].into_iter().chain(c.is_ascii_digit().then_some(' ')))
                    .collect(),
            ],
            Notation::ItemsApart => {
                unquoted.split(|c| ",;|[]{}()".contains(c)).map(Into::into).collect()
            }
            Notation::WordsApart => unquoted.split([' ', '\t', ',']).map(Into::into).collect(),
        }
    }
}

impl Page {
    /// The `turns` of a dialogue. A result is due from the turn `answered` on.
    pub(crate) fn new(
        dialogue: &[Line],
        turns: Range<usize>,
        answered: usize,
        inputs: &[String],
    ) -> Page {
        let (mut rows, mut typed) = (Vec::<Row>::new(), 0);
        for turn in turns {
            let Line::Printed(printed) = &dialogue[turn] else {
                typed += usize::from(dialogue[turn].typed() != Some(""));
                continue;
            };
            let text = without_escapes(printed).replace("\r\n", "\n").replace(['\r', PAUSE], "\n");
            let waits = dialogue.get(turn + 1).is_some();
            // PSeInt marks each read with this sign.
            let text = text.strip_suffix("> ").filter(|_| waits).unwrap_or(&text);
            let (first, mut follows_blank) = (rows.len(), false);
            for line in text.split('\n').map(str::trim_end) {
                if !line.is_empty() {
                    let row = Row::new(line.into(), text::plain(line));
                    rows.push(Row { turn, typed, follows_blank, ..row });
                }
                follows_blank = line.is_empty();
            }
            if let Some(last) = rows[first..].last_mut().filter(|_| waits) {
                last.is_prompt = prompt::is_a_question(&last.plain)
                    || !text.ends_with('\n') && last.values.is_empty() && !last.wording.is_empty();
            }
        }
        let reply = rows.partition_point(|row| row.turn < answered);
        Page { rows, reply, inputs: inputs.to_vec(), series: Vec::new() }
    }

    /// The rows in which a result may stand, each with its place.
    pub(crate) fn rows_for(
        &self,
        show: &Show,
    ) -> impl DoubleEndedIterator<Item = (usize, &Row)> + Clone {
        self.rows.iter().enumerate().skip(if show.is_anywhere() { 0 } else { self.reply })
    }

    /// Whether the rows in which a result may stand are all prompts, or in every run.
    pub(crate) fn is_blank(&self, show: &Show) -> bool {
        self.rows_for(show).all(|(_, row)| row.is_constant || row.is_prompt)
    }

    /// Whether the reply has an error message that other runs lack.
    pub(crate) fn has_error(&self) -> bool {
        let mut own = self.rows[self.reply..].iter().filter(|row| !row.is_constant);
        own.any(|row| text::mentions(&row.plain, everyday::ERROR))
    }

    /// A bit for each input that a number in this row repeats, counted in each of three ways.
    pub(crate) fn echoes(&self, row: &Row, number: &Number) -> u64 {
        let before = &self.inputs[..row.typed.min(self.inputs.len())];
        let from_first = (0..NEAR).map(|nth| self.inputs.get(nth));
        let from_last = (0..NEAR).map(|nth| self.inputs.iter().nth_back(nth));
        let from_row = (0..NEAR).map(|nth| before.iter().nth_back(nth));
        let is_it = |input: &String| {
            input.parse().is_ok_and(|input: f64| {
                number.readings.iter().any(|reading| reading.value == input)
            })
        };
        bits(from_first.chain(from_last).chain(from_row).map(|input| input.is_some_and(is_it)))
    }

    /// The same for several numbers, which may repeat a series, all the inputs, or only count.
    pub(crate) fn echoes_of_all(&self, items: &[&Datum]) -> u64 {
        let (numbers, values): (Vec<&Datum>, Vec<f64>) =
            items.iter().filter_map(|&item| Some((item, item.value()?))).unzip();
        let counts_from = |first| count_from(first, &numbers);
        let is_all =
            self.inputs.iter().filter_map(|input| input.parse::<f64>().ok()).eq(values.clone());
        let series = self.series.iter().map(|series| *series == values);
        bits([counts_from(0), counts_from(1), is_all].into_iter().chain(series).take(NEAR - 1))
            << (3 * NEAR)
    }

    /// The page without the numbers at some spots. Its rows keep their places.
    pub(crate) fn without(&self, is_gone: &dyn Fn((usize, usize)) -> bool) -> Page {
        let blanked = |(at, row): (usize, &Row)| {
            let kept = |nth: usize| match row.values.get(nth) {
                Some(_) if is_gone((at, nth)) => format!("{} ", row.gap(nth).trim_end_matches('-')),
                value => format!(
                    "{}{}",
                    row.gap(nth),
                    value.map_or("", |value| &row.plain[value.span.clone()])
                ),
            };
            let plain: String = (0..=row.values.len()).map(kept).collect();
            if plain == row.plain { row.clone() } else { row.with_text(plain.clone(), plain) }
        };
        Page { rows: self.rows.iter().enumerate().map(blanked).collect(), ..self.clone() }
    }

    pub(crate) fn rewritten(&self, notation: Notation) -> Page {
        let mut page = Page { rows: Vec::new(), reply: 0, ..self.clone() };
        let is_digit = |row: &Row| row.plain.trim().len() == 1 && row.values.len() == 1;
        for (at, row) in self.rows.iter().enumerate() {
            let continues = notation == Notation::DigitsJoined && at != self.reply && at > 0;
            if continues && is_digit(row) && is_digit(&self.rows[at - 1]) {
                let digits =
                    page.rows.pop().map_or(String::new(), |last| last.plain) + row.plain.trim();
                page.rows.push(row.with_text(digits.clone(), digits));
            } else {
                let parts =
                    notation.rewrite(&row.raw).into_iter().zip(notation.rewrite(&row.plain));
                let parts = parts.filter(|(raw, _)| !raw.trim().is_empty());
                page.rows.extend(parts.map(|(raw, plain)| row.with_text(raw, plain)));
            }
            if at < self.reply {
                page.reply = page.rows.len();
            }
        }
        page
    }
}

impl Row {
    pub(crate) fn new(raw: String, plain: String) -> Row {
        let value = |span, digits: String, readings: Vec<Reading>| Value {
            number: Number { digits: digits.into(), readings: readings.into() },
            span,
        };
        let mut values: Vec<Value> =
            numbers(&plain).iter().map(|n| value(n.span(), n.as_decimal(), n.readings())).collect();
        for word in text::words(&plain).filter(|word| text::is_among(word, fixed::NOT_A_NUMBER)) {
            let start = word.as_ptr() as usize - plain.as_ptr() as usize;
            values.push(value(start..start + word.len(), word.into(), Vec::new()));
        }
        values.sort_by_key(|value| value.span.start);
        let mut row = Row {
            raw,
            plain,
            wording: "".into(),
            values,
            turn: 0,
            typed: 0,
            follows_blank: false,
            is_prompt: false,
            is_constant: false,
        };
        let words = (0..=row.values.len()).flat_map(|nth| text::words(row.gap(nth)));
        let singular = |word| str::trim_end_matches(word, 's').trim_end_matches('e');
        row.wording = words.map(singular).collect::<Vec<_>>().join(" ").into();
        row
    }

    /// Whether it has two or more, and no word.
    pub(crate) fn is_several_numbers(&self) -> bool {
        self.wording.is_empty() && self.values.len() > 1
    }

    /// The same row of the run, with another text.
    pub(crate) fn with_text(&self, raw: String, plain: String) -> Row {
        let Row { raw, plain, wording, values, .. } = Row::new(raw, plain);
        Row { raw, plain, wording, values, ..*self }
    }

    /// What stands before its `nth` value, since the one before. After the last is one more gap.
    pub(crate) fn gap(&self, nth: usize) -> &str {
        let start = nth.checked_sub(1).map_or(0, |before| self.values[before].span.end);
        let end = self.values.get(nth).map_or(self.plain.len(), |value| value.span.start);
        &self.plain[start.min(end)..end]
    }
}

impl Run {
    pub(crate) fn page(&self, reads: &[Read]) -> Page {
        let numbers = |(_, lines): (&Read, Vec<String>)| {
            lines.iter().filter_map(|line| line.parse().ok()).collect()
        };
        let split = inputs::split(reads, &self.lines).unwrap_or_default();
        let series = reads.iter().zip(split).filter(|(read, _)| read.repeat != Repeat::ONCE);
        let page = Page::new(&self.dialogue, 0..self.dialogue.len(), self.answered, &self.lines);
        Page { series: series.map(numbers).collect(), ..page }
    }
}

/// The pages of one program's runs.
pub(crate) fn pages<'a>(spec: &Spec, runs: impl IntoIterator<Item = &'a Run>) -> Vec<Page> {
    let mut pages: Vec<Page> = runs.into_iter().map(|run| run.page(&spec.reads)).collect();
    compare(&mut pages, &spec.shows);
    pages
}

/// Compares the runs of one program: it hides the texts that they echo, and marks what all have.
pub(crate) fn compare(pages: &mut [Page], shows: &[Show]) {
    let texts = |page: &Page| -> BTreeSet<String> {
        let is_text =
            |input: &&String| input.parse::<f64>().is_err() && input.contains(char::is_alphabetic);
        page.inputs.iter().filter(is_text).map(|input| text::plain(input)).collect()
    };
    let typed: Vec<BTreeSet<String>> = pages.iter().map(texts).collect();
    let answers = shows.iter().flat_map(|show| match &show.shape {
        Shape::Words(answers) => answers.concat(),
        _ => Vec::new(),
    });
    let answers = text::plain(&answers.collect::<Vec<_>>().join("\n"));
    // A word that it also says where nobody typed it is the program's own.
    let is_echo = |input: &&String| {
        let mut others = pages
            .iter()
            .zip(&typed)
            .filter(|(_, typed)| typed.iter().all(|line| !line.contains(*input)));
        let says_it = |row: &Row| text::find_whole(&row.plain, input).is_some();
        text::find_whole(&answers, input).is_none()
            && !others.any(|(page, _)| page.rows.iter().any(says_it))
    };
    let distinct: BTreeSet<&String> = typed.iter().flatten().collect();
    let echoes: BTreeSet<&String> = distinct.into_iter().filter(is_echo).collect();
    for (page, typed) in pages.iter_mut().zip(&typed) {
        let mut own: Vec<&String> = typed.iter().filter(|input| echoes.contains(input)).collect();
        own.sort_by_key(|input| std::cmp::Reverse(input.len()));
        for (row, input) in
            (0..page.rows.len()).flat_map(|row| own.iter().map(move |input| (row, input)))
        {
            let row = &mut page.rows[row];
            while let Some(start) = text::find_whole(&row.plain, input) {
                let plain =
                    format!("{}_{}", &row.plain[..start], &row.plain[start + input.len()..]);
                *row = row.with_text(row.raw.clone(), plain);
            }
        }
    }

    let lines = |page: &Page| page.rows.iter().map(|row| row.raw.clone()).collect::<BTreeSet<_>>();
    let common = pages.iter().map(lines).reduce(|all, of_page| &all & &of_page).unwrap_or_default();
    let varies = vary(pages);
    for row in pages.iter_mut().flat_map(|page| &mut page.rows) {
        row.is_constant = varies && common.contains(&row.raw);
    }
}

/// Whether the runs had different inputs. If not, nothing tells a result from a banner.
pub(crate) fn vary(pages: &[Page]) -> bool {
    pages.iter().any(|page| page.inputs != pages[0].inputs)
}

fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().map(|(bit, is_set)| u64::from(is_set) << bit).sum()
}
