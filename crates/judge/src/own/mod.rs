//! An instructor's own exercise, whose right answers come from runs of their model.
//!
//! [`learn`] turns a [`Spec`] and its model into a [`Key`]: cases with their results. [`examine`]
//! types those cases into a student's program, and finds the results in its own wording.

mod boundaries;
mod cases;
mod draft;
mod learn;
mod order;
mod play;
mod results;
mod verdict;

pub use draft::{Draft, Gap, draft};
pub use learn::{Flaw, Refusal, learn};
pub use verdict::{could_be, examine};

use crate::Line;

/// What an exercise file declares.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spec {
    /// Its inputs, in order.
    pub reads: Vec<Read>,
    /// Its results, in the order in which the model prints them.
    pub shows: Vec<Show>,
    /// The cases that the file writes out.
    pub cases: Vec<Case>,
    /// The relative error allowed in a number.
    pub tolerance: Option<f64>,
}

/// An input.
#[derive(Debug, Clone, PartialEq)]
pub struct Read {
    /// What a prompt may call it.
    pub name: String,
    /// What it may be.
    pub values: Values,
    /// How many times it is read.
    pub repeat: Repeat,
}

/// What an input may be. A range includes its ends.
#[derive(Debug, Clone, PartialEq)]
pub enum Values {
    /// A whole number.
    Whole(i64, i64),
    /// A number with two decimals at most. The ends are in hundredths.
    Decimal(i64, i64),
    /// One of these lines.
    OneOf(Vec<String>),
}

/// How many times an input is read.
#[derive(Debug, Clone, PartialEq)]
pub enum Repeat {
    /// Always so many.
    Times(usize),
    /// As many as the input at this place says.
    AsManyAs(usize),
    /// Until this line ends the series.
    Until(String),
}

/// A result, which is also a check.
#[derive(Debug, Clone, PartialEq)]
pub struct Show {
    /// The id of its check.
    pub id: String,
    /// What a label may call it.
    pub name: String,
    /// What kind of result it is.
    pub shape: Shape,
    /// The fewest decimals that a rounded number must show.
    pub decimals: u8,
    /// Whether the model shows it before the last input.
    pub is_early: bool,
}

/// A kind of result.
#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// One number.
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
    /// One of these answers, each with its spellings.
    Words(Vec<Vec<String>>),
}

/// The inputs of one run, and what is right for them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Case {
    /// What is typed.
    pub lines: Vec<String>,
    /// The id of the check that it belongs to, if it is not one of the ordinary cases.
    pub check: Option<String>,
    /// Each result as text, or `None` where the model leaves it out. The items of a list have
    /// spaces between them, and the rows of a figure line breaks.
    pub results: Vec<Option<String>>,
    /// Whether the students' copy lacks it.
    pub is_hidden: bool,
}

/// All that it takes to judge a program without the model.
#[derive(Debug, Clone, PartialEq)]
pub struct Key {
    /// What the file declares.
    pub spec: Spec,
    /// Every case, the plainest first.
    pub cases: Vec<Case>,
    /// A run of the model.
    pub example: Vec<Line>,
}

impl Values {
    /// A number of hundredths, as it is typed.
    pub fn decimal(hundredths: i64) -> String {
        let sign = if hundredths < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02}", (hundredths / 100).abs(), (hundredths % 100).abs());
        text.trim_end_matches('0').trim_end_matches('.').into()
    }
}

impl Case {
    /// Those of its lines that are numbers.
    fn numbers(&self) -> Vec<f64> {
        self.lines
            .iter()
            .filter_map(|line| line.parse().ok())
            .filter(|number: &f64| number.is_finite())
            .collect()
    }
}
