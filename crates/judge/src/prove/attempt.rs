//! A program's runs on some cases, and how each result was read in each.

use crate::program::{Next, Program};
use crate::read::page::{Page, pages};
use crate::read::reader::read;
use crate::read::sight::{Sight, Wanted};
use crate::spec::key::{Case, Key};
use crate::talk::run::{ENDS, Run, play};
use crate::talk::way::Way;

/// A program that hangs or floods on so many cases is not tried on the others.
const MAX_HANGS: usize = 3;

pub(crate) struct Attempt {
    pub(crate) played: Vec<Played>,
}

/// One case.
pub(crate) struct Played {
    pub(crate) case: Case,
    pub(crate) run: Run,
    /// How each result was read.
    pub(crate) sights: Vec<Sight>,
}

/// Plays each case with the seed that `seed` gives its place.
pub(crate) fn play_all(
    program: &dyn Program,
    key: &Key,
    cases: &[Case],
    way: &Way,
    seed: fn(usize) -> u64,
) -> Vec<Run> {
    let (mut runs, mut hangs) = (Vec::new(), 0);
    for (at, case) in cases.iter().enumerate() {
        let run = play(program, &key.spec.reads, &case.lines, way, seed(at));
        hangs += usize::from(run.breakdown().is_some_and(|next| !matches!(next, Next::Crashed(_))));
        runs.push(run);
        if hangs == MAX_HANGS {
            break;
        }
    }
    runs
}

impl Attempt {
    pub(crate) fn play(program: &dyn Program, key: &Key, cases: &[Case], way: &Way) -> Attempt {
        let runs = play_all(program, key, cases, way, |_| 0);
        let pages = pages(&key.spec, &runs);
        Attempt::read(key, &cases[..runs.len()], runs, &pages)
    }

    /// The same attempt with `more` cases. All are read again, since each shows how to read the rest.
    pub(crate) fn with(
        self,
        program: &dyn Program,
        key: &Key,
        more: &[Case],
        way: &Way,
    ) -> Attempt {
        let (mut cases, mut runs): (Vec<Case>, Vec<Run>) =
            self.played.into_iter().map(|played| (played.case, played.run)).unzip();
        cases.extend_from_slice(more);
        runs.extend(play_all(program, key, more, way, |_| 0));
        let pages = pages(&key.spec, &runs);
        Attempt::read(key, &cases[..runs.len()], runs, &pages)
    }

    pub(crate) fn read(key: &Key, cases: &[Case], runs: Vec<Run>, pages: &[Page]) -> Attempt {
        let wanted = |(at, show): (usize, _)| Wanted {
            show,
            dues: cases.iter().map(|case: &Case| Option::as_ref(&case.results[at])).collect(),
            tolerance: key.spec.tolerance,
        };
        let mut sights =
            read(&key.spec.shows.iter().enumerate().map(wanted).collect::<Vec<_>>(), pages);
        for (at, sights) in sights.iter_mut().enumerate() {
            // A result that this model never shows is not asked of the program.
            if key.cases.iter().all(|case| case.results[at].is_none()) {
                sights.fill(Sight::RightlySilent);
            }
        }
        let played = |(nth, (case, run)): (usize, (&Case, Run))| Played {
            case: case.clone(),
            run,
            sights: sights.iter().map(|of_a_result| of_a_result[nth].clone()).collect(),
        };
        Attempt { played: cases.iter().zip(runs).enumerate().map(played).collect() }
    }

    /// How many of its runs and results are not plainly right.
    pub(crate) fn misses(&self) -> usize {
        self.played.iter().map(Played::misses).sum()
    }
}

impl Played {
    pub(crate) fn misses(&self) -> usize {
        let is_off =
            self.run.ending != ENDS && (!self.is_refused() || self.run.breakdown().is_some());
        usize::from(is_off) + self.sights.iter().filter(|sight| !sight.holds()).count()
    }

    pub(crate) fn is_seen_right(&self) -> bool {
        self.sights.iter().any(Sight::is_right)
    }

    /// Where the model leaves a result out, asking again or ending at once is a refusal.
    pub(crate) fn is_refused(&self) -> bool {
        self.case.results.contains(&None)
    }
}
