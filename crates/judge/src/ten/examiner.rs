//! Starts the runs of one program, and keeps the results of its checks.

use std::cell::{Cell, RefCell};

use super::claim::{Trust, fail_with};
use super::session::{Session, Witness};
use crate::program::{Draws, Program};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Mistake, Topic};
use crate::prove::finding::{Check, Finding, Outcome, Problem};
use crate::prove::id::Id;
use crate::talk::session::{ROOM, Talk};

/// A check that rests on chance errs less often than this.
const TOLERANCE: f64 = 1e-6;

pub(crate) struct Examiner<'a> {
    program: &'a dyn Program,
    /// Each check that is wanted, with its outcome once it has one.
    checks: RefCell<Vec<(String, Option<Outcome>)>>,
    /// The shortest run that crashed, flooded or hung on valid input.
    breakdown: RefCell<Option<Finding>>,
    seeds_used: Cell<u64>,
    /// Whether its main job was seen to work, at least sometimes.
    has_worked: Cell<bool>,
}

impl<'a> Examiner<'a> {
    pub(crate) fn new(program: &'a dyn Program, ids: &[String]) -> Examiner<'a> {
        Examiner {
            program,
            checks: RefCell::new(ids.iter().map(|id| (id.clone(), None)).collect()),
            breakdown: RefCell::default(),
            seeds_used: Cell::new(0),
            has_worked: Cell::new(false),
        }
    }

    /// The program must get as far as asking for something.
    pub(crate) fn asks_for_input(&self) -> Outcome {
        let session = self.start_with(Draws::Seed(0), Trust::Probing)?;
        let never_asks = Problem::Question(Doubt::OtherInputs, Some(Fault::NeverAsks));
        if session.waits() { Ok(()) } else { Err(Finding::new(never_asks, session.dialogue())) }
    }

    /// Runs a check, unless it is skipped.
    pub(crate) fn check(&self, id: Id, test: impl FnOnce() -> Outcome) {
        let place = self.checks.borrow().iter().position(|(wanted, _)| wanted == id.name());
        if let Some(place) = place {
            let before = (self.seeds_used.get(), self.breakdown.borrow().clone());
            let outcome = test();
            // An extra must not give the later checks other games, and its crashes cost nothing else.
            if id.is_always_an_extra() {
                self.seeds_used.set(before.0);
                self.breakdown.replace(before.1);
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
                breakdown
                    .clone()
                    .or(examination.clone().err().filter(|finding| !finding.is_fault()))
            } else {
                // No check holds by being forgotten.
                outcome.unwrap_or(examination.clone().and(fail_with(Doubt::Unreached, &[]))).err()
            };
            let never_works = finding
                .as_ref()
                .is_some_and(|found| never_works(&id, found, self.has_worked.get()));
            Check { id, finding, never_works }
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
        let witness = Witness { trust, breakdown: &self.breakdown };
        let talk = Talk::open(self.program, draws, ROOM).map_err(|stop| witness.finding(stop))?;
        Ok(Session { talk, witness })
    }

    pub(crate) fn note_that_it_works(&self, works: bool) {
        self.has_worked.set(self.has_worked.get() || works);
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
}

/// Whether the check that does not hold is a main job, and has more than a slip in one corner.
fn never_works(id: &str, finding: &Finding, has_worked: bool) -> bool {
    let id = Id::MAIN_JOBS.into_iter().find(|main| main.name() == id);
    match (id, finding.problem.fault()) {
        (None, _) => false,
        (Some(Id::Hints), Some(Fault::SwappedHints | Fault::Omits(_))) => true,
        (Some(Id::Money), Some(Fault::WrongBalances { rolls: [first, second], .. })) => {
            first != second
        }
        (Some(Id::Serve), Some(Fault::WrongLevel { before, expected, mistake })) => {
            *mistake != Some(Mistake::LastCup) && *before != Some(*expected)
        }
        (Some(Id::Serve), Some(Fault::Omits(Topic::Refusal))) => false,
        _ => !has_worked,
    }
}

/// How many trials it takes before something with this `chance` each time can be ruled out.
pub(crate) fn trials_to_rule_out(chance: f64) -> usize {
    // A tenth of the tolerance, since a check may rule out several things.
    ((TOLERANCE / 10.0).ln() / chance.clamp(1e-9, 0.99).ln()).ceil() as usize
}
