//! The model's runs, which must take their cases and always say the same.

use std::collections::BTreeMap;

use super::refusal::{Flaw, Refusal};
use crate::program::Program;
use crate::prove::fault::Fault;
use crate::spec::inputs::Read;
use crate::spec::key::{Case, Spec};
use crate::talk::habits::by_name;
use crate::talk::run::{ENDS, Ending, Run, play};
use crate::talk::session::Leaving;
use crate::talk::way::Way;

/// So many cases are run a second time.
const REPEATED: usize = 4;

/// The model's runs, one for each case that has been tried.
pub(super) struct Runs<'a> {
    program: &'a dyn Program,
    reads: &'a [Read],
    pub(super) done: BTreeMap<Vec<String>, Run>,
    refusal: Option<Refusal>,
}

impl<'a> Runs<'a> {
    pub(super) fn new(program: &'a dyn Program, reads: &'a [Read]) -> Runs<'a> {
        Runs { program, reads, done: BTreeMap::new(), refusal: None }
    }

    /// What it says after these lines. A case that the file writes out `may_be_refused`.
    pub(super) fn reply(&mut self, lines: &[String], may_be_refused: bool) -> Option<String> {
        if self.refusal.is_some() {
            return None;
        }
        let run = self.done.entry(lines.to_vec()).or_insert_with(|| {
            play(self.program, self.reads, lines, &Way::declared(self.reads), 0)
        });
        let flaw = match &run.ending {
            Ending::Breaks(next) => Flaw::Breaks(Fault::of_a_stop(next)),
            Ending::Early => Flaw::ReadsFewer,
            Ending::Takes(Leaving::AsksMore) if !may_be_refused || lines.is_empty() => {
                Flaw::ReadsMore
            }
            Ending::Takes(_) => return Some(run.reply()),
        };
        self.refusal = Some(Refusal { flaw, dialogue: run.dialogue.clone() });
        None
    }

    /// The run of each case, if the model takes them all, in their order, and always alike.
    pub(super) fn of(mut self, spec: &Spec, cases: &[Case]) -> Result<Vec<Run>, Refusal> {
        for case in cases {
            self.reply(&case.lines, spec.cases.iter().any(|written| written.lines == case.lines));
        }
        self.refusal.map_or(Ok(()), Err)?;
        let runs: Vec<Run> = cases.iter().map(|case| self.done[&case.lines].clone()).collect();
        let way = Way::declared(self.reads);
        let differs = |run: &&Run| {
            play(self.program, self.reads, &run.lines, &way, 1).dialogue != run.dialogue
        };
        let (order, is_plain) = by_name(self.reads, &way.order, &runs[0]);
        // Where only the stopping counts, or in a generated case, a model that asks on has not ended.
        let asks_on = |run: &&Run| {
            run.ending != ENDS
                && !spec.cases.iter().any(|case| case.lines == run.lines && !spec.shows.is_empty())
                && (spec.shows.is_empty() || spec.reads.is_empty())
        };
        let flawed = runs
            .iter()
            .take(REPEATED)
            .find(differs)
            .map(|run| (run, Flaw::Unrepeatable))
            .or(runs.iter().find(asks_on).map(|run| (run, Flaw::ReadsMore)))
            .or((is_plain && order != way.order).then_some((&runs[0], Flaw::OtherOrder)));
        match flawed {
            Some((run, flaw)) => Err(Refusal { flaw, dialogue: run.dialogue.clone() }),
            None => Ok(runs),
        }
    }
}
