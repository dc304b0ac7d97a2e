//! Starts the runs of one program, and keeps the results of its checks.

use std::cell::{Cell, RefCell};

use crate::finding::{Outcome, found};
use crate::session::Session;
use crate::{Check, Doubt, Fault, Finding, Id, Luck, Program};

/// A check that rests on chance errs less often than this.
const TOLERANCE: f64 = 1e-6;

pub(crate) struct Examiner<'a> {
    program: &'a dyn Program,
    checks: RefCell<Vec<Check>>,
    /// The first crash, flood or hang on valid input.
    breakdown: RefCell<Option<Finding>>,
    is_understood: Cell<bool>,
    seeds_used: Cell<u64>,
}

impl<'a> Examiner<'a> {
    /// Each check starts out unsure, so that none can pass by being forgotten.
    pub(crate) fn new(program: &'a dyn Program, checks: Vec<(Id, bool)>) -> Examiner<'a> {
        let finding = Some(Finding::new(Doubt::Unreached, &[]));
        let check = |(id, is_required)| Check { id, is_required, finding: finding.clone() };
        Examiner {
            program,
            checks: RefCell::new(checks.into_iter().map(check).collect()),
            breakdown: RefCell::default(),
            is_understood: Cell::new(false),
            seeds_used: Cell::new(0),
        }
    }

    /// Whether the program gets as far as asking. If not, that settles every check.
    pub(crate) fn starts(&self) -> bool {
        let asks = self.start().and_then(|session| {
            if session.waits() { Ok(()) } else { found(Fault::NeverAsks, session.dialogue()) }
        });
        self.check(Id::Runs, || asks.clone());
        self.granted(asks).is_some()
    }

    /// Runs a check, unless it is skipped.
    pub(crate) fn check(&self, id: Id, test: impl FnOnce() -> Outcome) {
        let place = self.checks.borrow().iter().position(|check| check.id == id);
        if let Some(place) = place {
            let finding = test().err();
            self.checks.borrow_mut()[place].finding = finding;
        }
    }

    /// What all the checks still to run rest on. Without it, they share its finding.
    pub(crate) fn granted<T>(&self, premise: Outcome<T>) -> Option<T> {
        let unreached = Some(Finding::new(Doubt::Unreached, &[]));
        let share = |finding: Finding| {
            for check in self.checks.borrow_mut().iter_mut().filter(|it| it.finding == unreached) {
                check.finding = Some(finding.clone());
            }
        };
        premise.map_err(share).ok()
    }

    pub(crate) fn finish(self) -> Vec<Check> {
        let mut checks = self.checks.into_inner();
        if let Some(runs) = checks.iter_mut().find(|check| check.id == Id::Runs) {
            runs.finding = self.breakdown.into_inner().or(runs.finding.take());
        }
        checks
    }

    /// A run, for an exercise that leaves nothing to chance.
    pub(crate) fn start(&self) -> Outcome<Session<'_>> {
        self.start_with(Luck::Seed(0))
    }

    pub(crate) fn start_with(&self, luck: Luck) -> Outcome<Session<'_>> {
        Session::open(self, self.program.start(luck), luck)
    }

    /// A luck that no run has had.
    pub(crate) fn new_luck(&self) -> Luck {
        self.seeds_used.set(self.seeds_used.get() + 1);
        Luck::Seed(self.seeds_used.get())
    }

    /// Like [`Self::new_luck`], and new even to a program that seeds itself from the clock.
    pub(crate) fn independent_luck(&self) -> Luck {
        self.program.let_time_pass();
        self.new_luck()
    }

    pub(crate) fn takes_luck(&self) -> bool {
        self.program.takes_luck()
    }

    /// Notes that the program takes the statement's inputs. From then on, choking on one is a fault.
    pub(crate) fn understood(&self) {
        self.is_understood.set(true);
    }

    pub(crate) fn is_understood(&self) -> bool {
        self.is_understood.get()
    }

    pub(crate) fn note_breakdown(&self, finding: &Finding) {
        let mut first = self.breakdown.borrow_mut();
        if first.as_ref().is_none_or(|first| finding.dialogue.len() < first.dialogue.len()) {
            *first = Some(finding.clone());
        }
    }
}

/// How many trials it takes before something with this `chance` each time can be ruled out.
pub(crate) fn trials_to_rule_out(chance: f64) -> usize {
    // A tenth of the tolerance, since a check may rule out several things.
    ((TOLERANCE / 10.0).ln() / chance.clamp(1e-9, 0.99).ln()).ceil() as usize
}
