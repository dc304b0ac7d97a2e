//! An instructor's own exercise, whose right answers come from runs of their model.
//!
//! [`learn`] turns a [`Spec`] and its model into a [`Key`]: cases with their results. [`examine`]
//! types those cases into a student's program, and finds the results in its own wording.

mod attempt;
mod boundaries;
mod cases;
mod choice;
mod data;
mod draft;
pub mod function;
mod habits;
mod inputs;
mod learn;
mod mistakes;
mod near_misses;
mod play;
mod selection;
mod verdict;

use std::fmt;
use std::sync::Arc;

pub use draft::{Draft, Gap, draft};
pub use inputs::{Count, Read, Repeat, Values};
pub use learn::{Flaw, Refusal, Warning, generate, learn};
pub use verdict::{Examination, could_be, examine};

use crate::{Datum, Line, Program, Show};

/// What an exercise file declares.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spec {
    /// Its inputs, in order.
    pub reads: Vec<Read>,
    /// Its results, in the order in which the model prints them. With none, when the program stops
    /// is all that counts.
    pub shows: Vec<Show>,
    /// The functions that it demands.
    pub functions: Vec<function::Function>,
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
    /// The model itself, for a program that makes its own data. A students' copy has none.
    pub oracle: Option<Oracle>,
}

/// A model that stays at hand while a class is marked.
pub trait Model: Send + Sync {
    /// Lets `work` run it.
    fn lend(&self, work: &mut dyn FnMut(&dyn Program));
}

/// A model, with the runs from which its way of showing results is known.
#[derive(Clone)]
pub struct Oracle {
    model: Option<Arc<dyn Model>>,
    runs: Arc<[play::Run]>,
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Oracle")
    }
}

impl Key {
    /// Keeps the model, if programs will make data for it.
    pub fn keep_at_hand(&mut self, model: Arc<dyn Model>) {
        self.oracle.iter_mut().for_each(|oracle| oracle.model = Some(model.clone()));
    }
}

impl Spec {
    /// Its results, as if each could come before the last input.
    fn early_shows(&self) -> Vec<Show> {
        self.shows.iter().map(|show| Show { is_early: true, ..show.clone() }).collect()
    }

    /// Whether the student's program makes some of the inputs itself.
    pub fn has_own_data(&self) -> bool {
        self.reads.iter().any(|read| !read.is_typed)
    }
}
