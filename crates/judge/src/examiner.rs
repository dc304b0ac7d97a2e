//! Starts the runs of one program, and keeps the results of its checks.

use std::cell::{Cell, RefCell};

use crate::blame::Trust;
use crate::finding::{Outcome, fail_with};
use crate::session::Session;
use crate::{Check, Doubt, Draws, Fault, Finding, Id, Program};

/// A check that rests on chance errs less often than this.
const TOLERANCE: f64 = 1e-6;

pub(crate) struct Examiner<'a> {
    program: &'a dyn Program,
    /// Each check that is wanted, with its outcome once it has one.
    checks: RefCell<Vec<(String, Option<Outcome>)>>,
    /// The shortest run that crashed, flooded or hung on valid input.
    breakdown: RefCell<Option<Finding>>,
    /// Whether an extra is being checked, whose crashes cost nothing else.
    is_in_an_extra: Cell<bool>,
    seeds_used: Cell<u64>,
}

impl<'a> Examiner<'a> {
    pub(crate) fn new(program: &'a dyn Program, ids: &[String]) -> Examiner<'a> {
        Examiner {
            program,
            checks: RefCell::new(ids.iter().map(|id| (id.clone(), None)).collect()),
            breakdown: RefCell::default(),
            is_in_an_extra: Cell::new(false),
            seeds_used: Cell::new(0),
        }
    }

    /// The program must get as far as asking for something.
    pub(crate) fn asks_for_input(&self) -> Outcome {
        let session = self.start_with(Draws::Seed(0), Trust::Probing)?;
        if session.waits() { Ok(()) } else { fail_with(Fault::NeverAsks, session.dialogue()) }
    }

    /// Runs a check, unless it is skipped.
    pub(crate) fn check(&self, id: Id, test: impl FnOnce() -> Outcome) {
        let place = self.checks.borrow().iter().position(|(wanted, _)| wanted == id.name());
        if let Some(place) = place {
            let seeds_used = self.seeds_used.get();
            self.is_in_an_extra.set(id.is_always_an_extra());
            let outcome = test();
            // Skipping an extra must not give the later checks other games.
            if self.is_in_an_extra.take() {
                self.seeds_used.set(seeds_used);
            }
            self.checks.borrow_mut()[place].1 = Some(outcome);
        }
    }

    /// Ends the examination. If it was cut short, the checks that it did not reach share that cause.
    pub(crate) fn finish(self, examination: Outcome) -> Vec<Check> {
        let breakdown = self.breakdown.into_inner();
        let check = |(id, outcome): (String, Option<Outcome>)| {
            let finding = if id == Id::Runs.name() {
                // A program that was never understood has not been seen to take an input and answer.
                let is_about_running = |finding: &Finding| {
                    !finding.is_fault() || finding.problem == Fault::NeverAsks.into()
                };
                breakdown.clone().or(examination.clone().err().filter(is_about_running))
            } else {
                // No check holds by being forgotten.
                outcome.unwrap_or(examination.clone().and(fail_with(Doubt::Unreached, &[]))).err()
            };
            Check { id, finding }
        };
        self.checks.into_inner().into_iter().map(check).collect()
    }

    /// A run of a program that is known to take the statement's inputs, at its first one.
    pub(crate) fn start(&self) -> Outcome<Session<'_>> {
        self.start_with(Draws::Seed(0), Trust::Established)?.introduced()
    }

    /// The same, to find out whether it does.
    pub(crate) fn probe(&self) -> Outcome<Session<'_>> {
        self.start_with(Draws::Seed(0), Trust::Probing)?.introduced()
    }

    pub(crate) fn start_with(&self, draws: Draws, trust: Trust) -> Outcome<Session<'_>> {
        Session::open(self, self.program.start(draws), draws, trust)
    }

    /// A seed that no run has had.
    pub(crate) fn new_seed(&self) -> Draws {
        self.seeds_used.set(self.seeds_used.get() + 1);
        Draws::Seed(self.seeds_used.get())
    }

    /// Like [`Self::new_seed`], and new even to a program that seeds itself from the real clock.
    pub(crate) fn independent_seed(&self) -> Draws {
        self.program.let_time_pass();
        self.new_seed()
    }

    pub(crate) fn can_be_seeded(&self) -> bool {
        self.program.can_be_seeded()
    }

    pub(crate) fn note_breakdown(&self, finding: &Finding) {
        let mut first = self.breakdown.borrow_mut();
        let is_shorter =
            first.as_ref().is_none_or(|first| finding.dialogue.len() < first.dialogue.len());
        if is_shorter && !self.is_in_an_extra.get() {
            *first = Some(finding.clone());
        }
    }
}

/// How many trials it takes before something with this `chance` each time can be ruled out.
pub(crate) fn trials_to_rule_out(chance: f64) -> usize {
    // A tenth of the tolerance, since a check may rule out several things.
    ((TOLERANCE / 10.0).ln() / chance.clamp(1e-9, 0.99).ln()).ceil() as usize
}
