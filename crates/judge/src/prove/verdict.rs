//! Turns a program's cases into the checks of an own exercise, by the model that suits it best.

use super::attempt::{Attempt, Played};
use super::cause::{in_one_spelling, spelled};
use super::decide::decide;
use super::doubt::Doubt;
use super::ending::{breakdown, takes_the_inputs, with_its_ending};
use super::fault::Fault;
use super::finding::{Check, Comparison, Finding, Outcome, worst};
use super::id::Id;
use super::search::best_attempt;
use super::trial::Trial;
use super::{data, mistakes};
use crate::program::{Next, Program};
use crate::read::sight::{Sight, Unread};
use crate::spec::datum::{Datum, Show};
use crate::spec::key::{Case, Key};
use crate::talk::run::ENDS;

/// A check that is wanted.
#[derive(Debug, Clone)]
pub struct Asked {
    /// Which check it is.
    pub id: String,
    /// How much it counts. That of an extra is 0.
    pub weight: f64,
}

/// Runs the `asked` checks, and gives them in that order. There is a key for each model, and the
/// program is judged by one of them throughout. `numbers` are those in its source.
pub fn examine(
    program: &dyn Program,
    keys: &[Key],
    asked: &[Asked],
    numbers: &[f64],
) -> Vec<Check> {
    let misses = |attempt: &Outcome<Attempt>| attempt.as_ref().map_or(usize::MAX, Attempt::misses);
    let mut attempts = Vec::new();
    for key in keys {
        attempts.push(best_attempt(program, key, numbers));
        if attempts.iter().any(|attempt| misses(attempt) == 0) {
            break;
        }
    }
    let by_model = |at: usize| {
        let others = attempts.iter().enumerate().filter(|(other, _)| *other != at);
        let others: Vec<&Attempt> =
            others.filter_map(|(_, attempt)| attempt.as_ref().ok()).collect();
        let checks = checks(attempts[at].as_ref(), &keys[at], &others, asked);
        (checks, misses(&attempts[at]))
    };
    let loss = |(checks, misses): &(Vec<Check>, usize)| {
        let lost = checks.iter().zip(asked).filter(|(check, _)| check.finding.is_some());
        ((1000.0 * lost.map(|(_, asked)| asked.weight).sum::<f64>()) as u64, *misses)
    };
    (0..attempts.len()).map(by_model).min_by_key(loss).unwrap_or_default().0
}

/// How badly a program does, to choose among the ways in which its tool may have been set up.
pub fn shortcomings(checks: &[Check], asked: &[Asked]) -> usize {
    // A setup in which a program does not even run is not the one that it was written for.
    let gravity = |check: &Check| if check.id == Id::Runs.name() { 2 * checks.len() } else { 1 };
    let counted = checks.iter().zip(asked).filter(|(_, asked)| asked.weight > 0.0);
    let of_check = |check: &Check| {
        Some(gravity(check) * (1 + usize::from(check.finding.as_ref()?.is_fault())))
    };
    counted.filter_map(|(check, _)| of_check(check)).sum()
}

fn checks(
    attempt: Result<&Attempt, &Finding>,
    key: &Key,
    others: &[&Attempt],
    asked: &[Asked],
) -> Vec<Check> {
    let hearing =
        attempt.map_err(Clone::clone).and_then(|attempt| Hearing::new(attempt, key, others));
    let outcome = |id: &str| match &hearing {
        // A function is called apart from its program, which takes the source.
        _ if key.spec.functions.iter().any(|function| function.id == id) => {
            Err(Finding::new(Doubt::Unreached, &[]))
        }
        Ok(hearing) => hearing.check(id),
        Err(finding) if id == Id::Runs.name() && has_run(finding) => Ok(()),
        Err(finding) => Err(finding.clone()),
    };
    asked.iter().map(|Asked { id, .. }| Check::new(id, outcome(id).err())).collect()
}

/// Whether a program ran to its end, and only its own data could not be judged.
fn has_run(finding: &Finding) -> bool {
    matches!(finding.problem.doubt(), Some(Doubt::NeedsTheModel | Doubt::Unreadable(_)))
}

/// A program that takes the statement's inputs, with what came of each result in each case.
struct Hearing<'a> {
    attempt: &'a Attempt,
    key: &'a Key,
    /// By the places of the result and of the case.
    results: Vec<Vec<Outcome>>,
}

impl<'a> Hearing<'a> {
    /// The `others` are the same program's attempts by the other models.
    fn new(attempt: &'a Attempt, key: &'a Key, others: &[&Attempt]) -> Outcome<Hearing<'a>> {
        takes_the_inputs(attempt, key)?;
        let of_result = |(at, show): (usize, &Show)| {
            let trials: Vec<Trial> =
                attempt.played.iter().map(|played| trial(played, at, others)).collect();
            let mistake = mistakes::name(&key.spec.reads, show, &trials);
            (0..trials.len()).map(|case| decide(show, &trials, case, mistake)).collect()
        };
        Ok(Hearing {
            attempt,
            key,
            results: key.spec.shows.iter().enumerate().map(of_result).collect(),
        })
    }

    fn check(&self, id: &str) -> Outcome {
        let (spec, played) = (&self.key.spec, &self.attempt.played);
        let all_results: Vec<usize> = (0..spec.shows.len()).collect();
        let is_ordinary = |case: &Case| {
            case.check.is_none() || played.iter().all(|other| other.case.check.is_some())
        };
        if let Some(show) = spec.shows.iter().position(|show| show.id == id) {
            self.on_cases(is_ordinary, &[show])?;
            data::covers(self.attempt, self.key, show)
        } else if id != Id::Runs.name() {
            self.on_cases(|case| case.check.as_deref() == Some(id), &all_results)?;
            // Showing nothing where nothing is due proves nothing of a program that is never right.
            match played.iter().any(Played::is_seen_right) {
                true => Ok(()),
                false => self.on_cases(|_| true, &all_results),
            }
        } else if spec.shows.is_empty() {
            self.on_cases(is_ordinary, &[])
        } else {
            let counts = |case: &Case| spec.counts(case);
            let runs = || played.iter().map(|played| &played.run);
            let broken = self
                .simplest_first(counts)
                .into_iter()
                .filter_map(|at| breakdown(&spec.reads, &played[at].run, runs()));
            worst(broken.map(Err))
        }
    }

    /// The proof in the simplest of some cases, or else its question, about the results at these places.
    fn on_cases(&self, counts: impl Fn(&Case) -> bool, shows: &[usize]) -> Outcome {
        let cases = self.simplest_first(counts);
        if cases.is_empty() {
            return Err(Finding::new(Doubt::Unreached, &[]));
        }
        let outcomes: Vec<Outcome> = cases.iter().map(|&case| self.on_case(case, shows)).collect();
        if outcomes.iter().all(Result::is_ok) {
            return Ok(());
        }
        let compared = |(&case, outcome): (&usize, &Outcome)| {
            comparison(&self.attempt.played[case], self.key, shows, outcome.is_ok())
        };
        let mut cases: Vec<Comparison> = cases.iter().zip(&outcomes).map(compared).collect();
        let (poor, telling): (Vec<_>, Vec<_>) = outcomes
            .into_iter()
            .zip(&cases)
            .partition(|(outcome, case)| looks_right(outcome, case));
        let outcome = worst(telling.into_iter().chain(poor).map(|(outcome, _)| outcome));
        cases.sort_by_key(|case| case.holds);
        outcome.map_err(|finding| Finding { cases: cases.into(), ..finding })
    }

    fn on_case(&self, case: usize, shows: &[usize]) -> Outcome {
        let with_ending = |show, outcome| {
            with_its_ending(self.attempt, self.key, &self.attempt.played[case], show, outcome)
        };
        match shows {
            [] => with_ending(None, Ok(())),
            _ => worst(
                shows.iter().map(|&show| with_ending(Some(show), self.results[show][case].clone())),
            ),
        }
    }

    /// The places of some cases. Those that the students' copy has come before the hidden ones.
    fn simplest_first(&self, counts: impl Fn(&Case) -> bool) -> Vec<usize> {
        let case = |at: usize| &self.attempt.played[at].case;
        let mut places: Vec<usize> =
            (0..self.attempt.played.len()).filter(|&at| counts(case(at))).collect();
        places.sort_by_key(|&at| {
            (case(at).is_hidden, case(at).lines.len(), case(at).lines.concat().len())
        });
        places
    }
}

/// A result was not found, in a reply that happens to have its value. Another case shows more.
fn looks_right(outcome: &Outcome, case: &Comparison) -> bool {
    let doubt = outcome.as_ref().err().and_then(|finding| finding.problem.doubt());
    doubt == Some(&Doubt::Unread(Unread::NotFound))
        && case.reply.split_whitespace().any(|word| word == case.due)
}

fn trial<'a>(
    Played { case, run, sights }: &'a Played,
    show: usize,
    others: &[&Attempt],
) -> Trial<'a> {
    let is_wrong_there = |other: &&Attempt| {
        other
            .played
            .iter()
            .any(|theirs| theirs.case.lines == case.lines && !theirs.sights[show].holds())
    };
    Trial {
        inputs: &case.lines,
        due: case.results[show].as_ref(),
        sight: &sights[show],
        dialogue: &run.dialogue,
        turns: 0..run.dialogue.len(),
        answered: run.answered,
        has_ended: run.ending == ENDS,
        unclean: run.unclean,
        may_suit_another_model: !others.iter().all(is_wrong_there),
    }
}

fn comparison(
    Played { case, run, sights }: &Played,
    key: &Key,
    shows: &[usize],
    holds: bool,
) -> Comparison {
    let is_spread =
        shows.iter().any(|&at| key.spec.shows[at].repeats || key.spec.shows[at].is_early);
    let start = if is_spread { 1 } else { run.answered.min(run.dialogue.len().saturating_sub(1)) };
    let replies = || run.dialogue.iter().skip(start).filter(|line| line.printed().is_some());
    let read = |&at: &usize| match &sights[at] {
        Sight::Wrong(seen, standing) if !standing.is_partial && run.ending == ENDS => {
            Some(in_one_spelling(&seen.datum))
        }
        Sight::Unread(Unread::UnknownAnswer(words)) => Some(words.clone()),
        _ => None,
    };
    let values: Option<Vec<String>> = shows.iter().map(read).collect();
    let dues = shows.iter().filter_map(|&at| case.results[at].as_ref()).map(Datum::to_string);
    let mut reply: String = replies().map(|line| line.text()).collect();
    if let Some(Next::Crashed(crash)) = run.breakdown() {
        reply = format!("{reply}\n{}", crash.message);
    }
    Comparison {
        inputs: case.lines.clone(),
        due: dues.collect::<Vec<_>>().join("\n"),
        reply,
        holds,
        showed: match run.breakdown().and_then(Fault::of_a_stop) {
            Some(fault) => <&str>::from(fault).into(),
            None => values
                .filter(|_| !shows.is_empty())
                .map_or_else(|| spelled(replies()), |values| values.join(";")),
        },
    }
}
