//! A program's runs on some cases, and how each result was read in each.

use super::habits::Habits;
use super::play::{ENDS, Ending, Run, pages, play};
use super::{Case, Key, mistakes};
use crate::decide::{Trial, decide};
use crate::finding::Outcome;
use crate::reading::page::Page;
use crate::reading::{Sight, Wanted, model, read};
use crate::{Doubt, Fault, Problem, Program, Show, Topic};

/// A program that hangs on so many cases is not tried on the others.
const MAX_HANGS: usize = 3;
/// Of fewer cases, a value may stand in an earlier reply by chance.
const FEW_CASES: usize = 3;

pub(super) struct Attempt {
    pub(super) played: Vec<Played>,
}

/// One case.
pub(super) struct Played {
    pub(super) case: Case,
    pub(super) run: Run,
    /// How each result was read, and what came of that.
    pub(super) results: Vec<(Sight, Outcome)>,
    /// Why a fault in this case would only be a doubt.
    pub(super) excuse: Option<Doubt>,
}

/// Plays each case with the seed that `seed` gives its place.
pub(super) fn play_all(
    program: &dyn Program,
    key: &Key,
    cases: &[Case],
    habits: &Habits,
    seed: fn(usize) -> u64,
) -> Vec<Run> {
    let (mut runs, mut hangs) = (Vec::new(), 0);
    for (at, case) in cases.iter().enumerate() {
        let run = play(program, &key.spec.reads, &case.lines, habits, seed(at));
        let is_slow = |problem: &Problem| {
            matches!(problem, Problem::Fault(Fault::Hangs(_) | Fault::Forks) | Problem::Doubt(_))
        };
        hangs += usize::from(run.breakdown().is_some_and(|finding| is_slow(&finding.problem)));
        runs.push(run);
        if hangs == MAX_HANGS {
            break;
        }
    }
    runs
}

impl Attempt {
    pub(super) fn play(
        program: &dyn Program,
        key: &Key,
        cases: &[Case],
        habits: &Habits,
    ) -> Attempt {
        let runs = play_all(program, key, cases, habits, |_| 0);
        let pages = pages(&key.spec, &runs);
        Attempt::read(key, &cases[..runs.len()], runs, &pages)
    }

    pub(super) fn read(key: &Key, cases: &[Case], runs: Vec<Run>, pages: &[Page]) -> Attempt {
        let mut sights = sights_of(key, &key.spec.shows, cases, pages);
        doubt_what_comes_early(key, cases, pages, &mut sights);
        let mut results = vec![Vec::new(); cases.len()];
        for (at, (show, sights)) in key.spec.shows.iter().zip(&sights).enumerate() {
            let trials = cases.iter().zip(&runs).zip(sights).map(|((case, run), sight)| Trial {
                inputs: &case.lines,
                due: case.results[at].as_ref(),
                sight,
                dialogue: &run.dialogue,
                answered: run.answered,
            });
            let trials: Vec<Trial> = trials.collect();
            let mistake = mistakes::name(&key.spec.reads, show, &trials);
            // A result that this model never shows is not asked of the program.
            let is_asked = key.cases.iter().any(|case| case.results[at].is_some());
            for (nth, own) in results.iter_mut().enumerate() {
                let outcome = if is_asked { decide(show, &trials, nth, mistake) } else { Ok(()) };
                own.push((sights[nth].clone(), outcome));
            }
        }
        let played = |((case, run), results): ((&Case, Run), _)| Played {
            case: case.clone(),
            excuse: run.has_guessed.then_some(Doubt::AfterAGuess),
            run,
            results,
        };
        let mut played: Vec<Played> = cases.iter().zip(runs).zip(results).map(played).collect();
        excuse_choices_never_taken(&mut played);
        Attempt { played }
    }

    /// How many of its runs and results are not plainly right.
    pub(super) fn misses(&self) -> usize {
        self.played.iter().map(Played::misses).sum()
    }
}

impl Played {
    pub(super) fn misses(&self) -> usize {
        let is_off = self.run.ending != ENDS
            && (!self.is_refused() || matches!(self.run.ending, Ending::Breaks(_)));
        usize::from(is_off) + self.results.iter().filter(|(_, outcome)| outcome.is_err()).count()
    }

    pub(super) fn is_seen_right(&self) -> bool {
        self.results.iter().any(|(sight, _)| sight.is_right())
    }

    /// Where the model leaves a result out, asking again or ending at once is a refusal.
    pub(super) fn is_refused(&self) -> bool {
        self.case.results.contains(&None)
    }
}

/// A result may be right, and only shown before the last input.
fn doubt_what_comes_early(key: &Key, cases: &[Case], pages: &[Page], sights: &mut [Vec<Sight>]) {
    let shows = &key.spec.shows;
    let is_mostly_unseen =
        |own: &[Sight]| 2 * own.iter().filter(|sight| sight.is_right()).count() < cases.len();
    let is_lost = |(show, own): (&Show, &Vec<Sight>)| !show.is_anywhere() && is_mostly_unseen(own);
    if cases.len() <= FEW_CASES || !shows.iter().zip(&*sights).any(is_lost) {
        return;
    }
    for (at, anywhere) in sights_of(key, &key.spec.early_shows(), cases, pages).iter().enumerate() {
        let holds = |(sight, case): (&Sight, &Case)| {
            sight.is_right()
                || *sight == Sight::Silent && shows[at].may_be_silent(case.results[at].as_ref())
        };
        if is_mostly_unseen(&sights[at])
            && !is_mostly_unseen(anywhere)
            && anywhere.iter().zip(cases).all(holds)
        {
            sights[at].fill(Sight::Unread(Doubt::Unreadable(Topic::Result)));
        }
    }
}

/// A choice that never gets a result may only be spelled otherwise.
fn excuse_choices_never_taken(played: &mut [Played]) {
    let has_result =
        |own: &&Played| own.results.iter().any(|(sight, _)| matches!(sight, Sight::Seen(_)));
    let taken: Vec<String> =
        played.iter().filter(has_result).filter_map(|own| own.run.unlisted.clone()).collect();
    for own in played {
        if own.run.unlisted.as_ref().is_some_and(|choice| !taken.contains(choice)) {
            own.excuse = Some(Doubt::OtherInputs);
        }
    }
}

fn sights_of(key: &Key, shows: &[Show], cases: &[Case], pages: &[Page]) -> Vec<Vec<Sight>> {
    let example = Page::new(&key.example, 0..key.example.len(), 0, &[]);
    let wanted = |(at, show): (usize, _)| Wanted {
        show,
        dues: cases.iter().map(|case: &Case| Option::as_ref(&case.results[at])).collect(),
        tolerance: key.spec.tolerance,
        is_labelled: key.cases[0].results[at]
            .as_ref()
            .is_some_and(|due| model::is_labelled(show, &example, due)),
    };
    read(&shows.iter().enumerate().map(wanted).collect::<Vec<_>>(), pages)
}
