//! What a result is: its declaration, and its value in one case.

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::text::numbers::{Reading, numbers_apart};

/// A result that a statement asks for. It is also a check.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Show {
    /// The id of its check.
    pub id: String,
    /// What a label may call it.
    pub name: String,
    /// What kind of result it is.
    pub shape: Shape,
    /// The fewest decimals that a rounded number must show.
    pub decimals: u8,
    /// Whether it is shown as many times as the model shows it.
    pub repeats: bool,
    /// Whether its items may come in any order.
    pub any_order: bool,
    /// Whether the model shows it before the last input.
    pub is_early: bool,
}

/// A kind of result.
#[derive(Debug, Clone, PartialEq, Default)]
pub enum Shape {
    /// One number.
    #[default]
    Number,
    /// Numbers in order.
    List,
    /// A word or a phrase.
    Text {
        /// Whether its case, accents and spaces count.
        is_exact: bool,
    },
    /// Rows of symbols or digits.
    Figure,
    /// Rows of numbers, letters or words.
    Table,
    /// One of these answers, each with its spellings. An empty one is silence.
    Words(Vec<Vec<String>>),
    /// For baseconv: a number in which every digit counts.
    Digits,
    /// For roman: a text in the letters of the numerals.
    Numeral,
    /// For nextdate: three numbers in a row.
    Date,
}

/// The value of a result.
#[derive(Debug, Clone, PartialEq)]
pub enum Datum {
    /// A number, to the digits that were printed.
    Number(Number),
    /// The parts of a text, in order. Any words may stand between them.
    Text(Vec<String>),
    /// An answer in words, by its first spelling.
    Answer(String),
    /// The rows of a figure.
    Figure(Vec<String>),
    /// The items of a list, or each time that a repeated result is shown.
    List(Vec<Datum>),
    /// The cells of a table, row by row.
    Table(Vec<Vec<Datum>>),
}

/// A printed number. `1.500` may stand for two values, and `inf` for none.
#[derive(Debug, Clone, PartialEq)]
pub struct Number {
    /// Its one spelling, which keeps every digit of a long one.
    pub(crate) digits: Arc<str>,
    /// The likeliest first. A number stands in many of the reader's lists, which share these.
    pub(crate) readings: Arc<[Reading]>,
}

impl Show {
    /// Whether it may be spread over the whole run, and not only follow the last input.
    pub(crate) fn is_anywhere(&self) -> bool {
        let has_many_parts = matches!(self.shape, Shape::List | Shape::Figure | Shape::Table);
        has_many_parts || self.repeats || self.is_early
    }

    /// Whether words, or nothing, may stand where this is due. A converter must convert 0 too.
    pub(crate) fn may_be_silent(&self, due: Option<&Datum>) -> bool {
        due.is_none_or(|due| due.is_nothing() && self.shape != Shape::Digits)
    }

    /// The first of its answers in words that is not among these. Silence that repeats is never heard.
    pub(crate) fn answer_not_among(&self, given: &[&Datum]) -> Option<String> {
        let Shape::Words(answers) = &self.shape else { return None };
        let mut spoken = answers
            .iter()
            .map(|answer| answer[0].clone())
            .filter(|answer| !self.repeats || !answer.is_empty());
        spoken.find(|answer| !given.contains(&&Datum::Answer(answer.clone())))
    }

    /// Whether its value is a list of numbers.
    pub fn is_list(&self) -> bool {
        self.shape == Shape::List || self.shape == Shape::Number && self.repeats
    }
}

impl Datum {
    /// A number if the text is one, with a decimal point, and otherwise a text.
    pub fn of(text: &str) -> Datum {
        match &numbers_apart(text)[..] {
            [number] if text.parse::<f64>().is_ok() => {
                let readings = number.readings().into_iter().take(1).collect();
                Datum::Number(Number { digits: number.as_decimal().into(), readings })
            }
            _ => Datum::Text(vec![text.into()]),
        }
    }

    /// Its value, if it is a number.
    pub fn value(&self) -> Option<f64> {
        let Datum::Number(number) = self else { return None };
        number.readings.first().map(|reading| reading.value)
    }

    /// Its items or cells, or else itself.
    pub fn items(&self) -> Vec<&Datum> {
        match self {
            Datum::List(items) => items.iter().collect(),
            Datum::Table(rows) => rows.iter().flatten().collect(),
            _ => vec![self],
        }
    }

    /// Whether words, or nothing, may stand in its place.
    pub(crate) fn is_nothing(&self) -> bool {
        match self {
            Datum::Number(_) => self.value() == Some(0.0),
            Datum::Text(parts) => parts.iter().all(String::is_empty),
            Datum::Answer(answer) => answer.is_empty(),
            Datum::Figure(rows) => rows.is_empty(),
            Datum::List(_) | Datum::Table(_) => self.items().is_empty(),
        }
    }
}

impl Number {
    pub(crate) fn negated(&self) -> Number {
        let negated = |reading: &Reading| Reading { value: -reading.value, ..*reading };
        Number { readings: self.readings.iter().map(negated).collect(), ..self.clone() }
    }
}

/// Whether these are `first` and the whole numbers after it, in order.
pub(crate) fn count_from(first: u32, items: &[&Datum]) -> bool {
    (first..).zip(items).all(|(nth, item)| item.value() == Some(nth.into()))
}

impl Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let texts = |items: &[Datum]| items.iter().map(Datum::to_string).collect::<Vec<_>>();
        match self {
            Datum::Number(number) => number.fmt(f),
            Datum::Text(parts) => f.write_str(&parts.join(" … ")),
            Datum::Answer(answer) => f.write_str(answer),
            Datum::Figure(rows) => f.write_str(&rows.join("\n")),
            Datum::List(items) => {
                let are_numbers = items.iter().all(|item| item.value().is_some());
                f.write_str(&texts(items).join(if are_numbers { " " } else { ", " }))
            }
            Datum::Table(rows) => {
                let rows: Vec<Vec<String>> = rows.iter().map(|row| texts(row)).collect();
                let width = rows.iter().flatten().map(|cell| cell.chars().count()).max();
                let pad = |cell: &String| format!("{cell:>0$}", width.unwrap_or(0));
                let line = |row: &Vec<String>| row.iter().map(pad).collect::<Vec<_>>().join(" ");
                f.write_str(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
            }
        }
    }
}

/// It keeps the zeros at its end, which tell how many decimals its program shows.
impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.readings.first() {
            Some(&Reading { value, decimals: places @ 1..30 }) => {
                write!(f, "{:.*}", places as usize, value + 0.0)
            }
            Some(&Reading { value, decimals: places @ ..=-1 }) => {
                let length = self.digits.trim_start_matches('-').len();
                write!(f, "{value:.*e}", length.saturating_sub(1 + places.unsigned_abs() as usize))
            }
            _ => f.write_str(&self.digits),
        }
    }
}
