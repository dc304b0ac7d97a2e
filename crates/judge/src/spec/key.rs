//! An instructor's own exercise: what its file declares, and the cases that its model answers.

use std::fmt::Debug;
use std::sync::Arc;

use super::datum::{Datum, Show};
use super::function::Function;
use super::inputs::{self, Read, Repeat};
use crate::program::Line;

/// What an exercise file declares.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spec {
    /// Its inputs, in order.
    pub reads: Vec<Read>,
    /// Its results, in the order in which the model prints them. With none, when the program stops
    /// is all that counts.
    pub shows: Vec<Show>,
    /// The functions that it demands.
    pub functions: Vec<Function>,
    /// Whether it demands those alone, and no program.
    pub is_only_functions: bool,
    /// The cases that the file writes out.
    pub cases: Vec<Case>,
    /// The ids of the checks that are only advice.
    pub extras: Vec<String>,
    /// The relative error allowed in a number.
    pub tolerance: Option<f64>,
    /// Whether it has several models, each of which may leave a result or an answer out.
    pub has_several_models: bool,
}

/// The inputs of one run, and what is right for them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Case {
    /// What the model reads.
    pub lines: Vec<String>,
    /// The id of the check that it belongs to, if it is not one of the ordinary cases.
    pub check: Option<String>,
    /// Each result, or `None` where the model leaves it out.
    pub results: Vec<Option<Datum>>,
    /// Whether the students' copy lacks it.
    pub is_hidden: bool,
}

/// All that it takes to judge a program against one model.
#[derive(Debug, Clone)]
pub struct Key {
    /// What the file declares.
    pub spec: Spec,
    /// Every case, the plainest first.
    pub cases: Vec<Case>,
    /// The model's run on the first case.
    pub example: Vec<Line>,
    /// The same run as a screen shows it, with the results that each line holds, by their names.
    /// A students' copy has none.
    pub marked: Vec<(String, Vec<(String, String)>)>,
    /// The model itself, for cases that depend on the program. A students' copy has none.
    pub oracle: Option<Arc<dyn Oracle>>,
}

/// A model that stays at hand while a class is marked.
pub trait Oracle: Debug + Send + Sync {
    /// The results for the lines of each of these cases, unless the model refuses one.
    fn answer(&self, cases: &[Vec<String>]) -> Option<Vec<Case>>;

    /// More cases, for a program that has passed the key's. `numbers` are those in its source.
    fn further(&self, numbers: &[f64]) -> Vec<Case>;
}

impl Key {
    /// More cases, for a program that has passed these. A students' copy has none.
    pub(crate) fn further_cases(&self, numbers: &[f64]) -> Vec<Case> {
        self.oracle.as_ref().map_or(Vec::new(), |oracle| oracle.further(numbers))
    }
}

impl Spec {
    /// The lines of a case as a person would write them down: in one row, but for a matrix's.
    pub fn in_rows(&self, lines: &[String]) -> Vec<Vec<String>> {
        let has_a_matrix = self.reads.iter().any(|read| matches!(read.repeat, Repeat::Grid(..)));
        let Some(inputs) = inputs::split(&self.reads, lines).filter(|_| has_a_matrix) else {
            return vec![lines.to_vec()];
        };
        let mut rows: Vec<(Option<usize>, Vec<String>)> = Vec::new();
        for (at, line) in inputs::join(&self.reads, &inputs, &inputs::declared_order(&self.reads)) {
            let columns = if let Repeat::Grid(_, columns) = self.reads[at].repeat {
                columns.of(&inputs)
            } else {
                None
            };
            let matrix = columns.map(|_| at);
            match rows
                .last_mut()
                .filter(|(row_matrix, row)| *row_matrix == matrix && Some(row.len()) != columns)
            {
                Some((_, row)) => row.push(line),
                None => rows.push((matrix, vec![line])),
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// Whether a case counts for the mark.
    pub(crate) fn counts(&self, case: &Case) -> bool {
        case.check.as_ref().is_none_or(|check| !self.extras.contains(check))
    }

    /// Its results, as if each could come before the last input.
    pub(crate) fn early_shows(&self) -> Vec<Show> {
        self.shows.iter().map(|show| Show { is_early: true, ..show.clone() }).collect()
    }

    /// Whether the student's program makes some of the inputs itself.
    pub fn has_own_data(&self) -> bool {
        self.reads.iter().any(|read| !read.is_typed)
    }
}
