//! Keeps a model at hand, to answer cases that were not known when its key was made.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::further::{at_its_numbers, for_every_program};
use super::limits::Ask;
use crate::program::Program;
use crate::prove::attempt::Attempt;
use crate::read::model;
use crate::read::page::pages;
use crate::read::sight::Sight;
use crate::spec::key::{Case, Key, Oracle};
use crate::talk::run::{Run, play};
use crate::talk::way::Way;

/// A built model, which all the threads that mark a class may run.
pub trait Model: Send + Sync {
    /// Lets `work` run it.
    fn lend(&self, work: &mut dyn FnMut(&dyn Program));
}

pub(super) struct AtHand {
    /// It has no oracle of its own.
    pub(super) key: Key,
    pub(super) model: Arc<dyn Model>,
    /// The runs of the key's cases, from which the model's way of showing results is known.
    pub(super) runs: Vec<Run>,
    /// The numbers in the model's source.
    pub(super) constants: Vec<f64>,
    /// The further cases of a generator. With none, they are made from the declared inputs.
    pub(super) generated: Option<Vec<Vec<String>>>,
    /// The further cases that every program gets, once one has needed them.
    pub(super) shared: OnceLock<Vec<Case>>,
    /// Every other run so far, since a class asks for the same ones many times.
    pub(super) known: Mutex<BTreeMap<Vec<String>, Run>>,
}

impl fmt::Debug for AtHand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("AtHand")
    }
}

impl AtHand {
    /// Lets `work` run the model on any lines.
    fn with_model<T: Default>(
        &self,
        mut work: impl FnMut(&mut dyn FnMut(&[String]) -> Run) -> T,
    ) -> T {
        let (reads, mut result) = (&self.key.spec.reads, T::default());
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        self.model.lend(&mut |model| {
            result = work(&mut |lines| {
                let run = || play(model, reads, lines, &Way::declared(reads), 0);
                known.entry(lines.into()).or_insert_with(run).clone()
            });
        });
        result
    }

    fn is_usual(&self, run: &Run) -> bool {
        run.ending == self.runs[0].ending
    }

    /// The case of each run, unless the model shows more in them than was declared, or they change
    /// how the key's own cases are read.
    fn cases_of(&self, runs: &[Run]) -> Option<Vec<Case>> {
        let spec = &self.key.spec;
        let found = match spec.shows.is_empty() {
            true => Vec::new(),
            false => model::read(&spec.shows, &pages(spec, runs.iter().chain(&self.runs))).ok()?,
        };
        let is_asked = |show: usize| self.key.cases.iter().any(|case| case.results[show].is_some());
        let case = |(at, run): (usize, &Run)| Case {
            lines: run.lines.clone(),
            results: (0..found.len())
                .map(|show| found[show][at].clone().filter(|_| is_asked(show)))
                .collect(),
            ..Case::default()
        };
        let mut cases: Vec<Case> = runs.iter().chain(&self.runs).enumerate().map(case).collect();
        let again = cases.split_off(runs.len());
        again
            .iter()
            .zip(&self.key.cases)
            .all(|(again, case)| again.results == case.results)
            .then_some(cases)
    }

    /// The new cases among those that `choose` makes. It may ask the model as it goes.
    fn chosen_by(&self, choose: impl Fn(&mut Ask) -> Vec<Vec<String>>) -> Vec<Case> {
        let key = &self.key;
        let mut runs: Vec<Run> = self.with_model(|run| {
            let reply = |run: Run| self.is_usual(&run).then(|| run.results_text(&key.spec));
            let mut lines = BTreeSet::from_iter(choose(&mut |lines| reply(run(lines))));
            lines.retain(|lines| key.cases.iter().all(|case| case.lines != *lines));
            lines.iter().map(|lines| run(lines)).collect()
        });
        runs.retain(|run| self.is_usual(run));
        if runs.is_empty() {
            return Vec::new();
        }
        let Some(cases) = self.cases_of(&runs) else { return Vec::new() };

        // Nobody has looked these over, so only those count that the model itself is read right in.
        let (all_cases, all_runs) =
            ([&key.cases[..], &cases].concat(), [&self.runs[..], &runs].concat());
        let pages = pages(&key.spec, &all_runs);
        let played = Attempt::read(key, &all_cases, all_runs, &pages)
            .played
            .into_iter()
            .skip(key.cases.len());
        let right = played.filter(|played| played.sights.iter().all(Sight::holds));
        right.map(|played| Case { is_hidden: true, ..played.case }).collect()
    }
}

impl Oracle for AtHand {
    fn answer(&self, cases: &[Vec<String>]) -> Option<Vec<Case>> {
        let runs: Vec<Run> = self.with_model(|run| cases.iter().map(|lines| run(lines)).collect());
        self.cases_of(&runs).filter(|_| runs.iter().all(|run| self.is_usual(run)))
    }

    fn further(&self, numbers: &[f64]) -> Vec<Case> {
        let (spec, constants) = (&self.key.spec, &self.constants);
        let shared = self.shared.get_or_init(|| match &self.generated {
            Some(generated) => self.chosen_by(|_| generated.clone()),
            None => self.chosen_by(|ask| for_every_program(spec, constants, ask)),
        });
        if self.generated.is_some() {
            return shared.clone();
        }
        let its_own = self.chosen_by(|ask| {
            let mut lines = at_its_numbers(spec, constants, numbers, ask);
            lines.retain(|lines| shared.iter().all(|case| case.lines != *lines));
            lines
        });
        [shared.clone(), its_own].concat()
    }
}
