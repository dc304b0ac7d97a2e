//! Keeps a model at hand, to answer cases that were not known when its key was made.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::program::Program;
use crate::read::model;
use crate::read::page::pages;
use crate::spec::key::{Case, Oracle, Spec};
use crate::talk::run::{Run, play};
use crate::talk::way::Way;

/// A built model, which all the threads that mark a class may run.
pub trait Model: Send + Sync {
    /// Lets `work` run it.
    fn lend(&self, work: &mut dyn FnMut(&dyn Program));
}

pub(super) struct AtHand {
    pub(super) spec: Spec,
    pub(super) model: Arc<dyn Model>,
    /// The runs from which its way of showing results is known.
    pub(super) runs: Vec<Run>,
}

impl fmt::Debug for AtHand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("AtHand")
    }
}

impl Oracle for AtHand {
    fn answer(&self, cases: &[Vec<String>]) -> Option<Vec<Case>> {
        let (reads, mut runs) = (&self.spec.reads, BTreeMap::new());
        self.model.lend(&mut |model| {
            for lines in cases {
                runs.entry(lines)
                    .or_insert_with(|| play(model, reads, lines, &Way::declared(reads), 0));
            }
        });
        if runs.values().any(|run| run.ending != self.runs[0].ending) {
            return None;
        }
        let all = cases.iter().map(|lines| &runs[lines]).chain(&self.runs);
        let found = model::read(&self.spec.shows, &pages(&self.spec, all)).ok()?;
        let case = |(at, lines): (usize, &Vec<String>)| Case {
            lines: lines.clone(),
            results: found.iter().map(|results| results[at].clone()).collect(),
            ..Case::default()
        };
        Some(cases.iter().enumerate().map(case).collect())
    }
}
