//! Types every case into a student's program, and turns what it showed into checks.

use super::order::{self, Order};
use super::play::{Ending, Transcript, play};
use super::results::{self, Judged};
use super::{Case, Key};
use crate::finding::{Outcome, worst};
use crate::reading::prompt;
use crate::{Check, Doubt, Fault, Finding, Id, Problem, Program};

/// A program that hangs on so many cases is not tried on the others.
const MAX_HANGS: usize = 3;
/// So many cases are enough to rule a program out.
const FEW_CASES: usize = 3;

/// The runs of a program on some cases, and how each result came out in each.
struct Sitting<'a> {
    cases: &'a [Case],
    transcripts: Vec<Transcript>,
    /// For each result, each case.
    judged: Vec<Vec<Judged>>,
}

/// How a program wants to be talked to.
struct Manner {
    is_introduced: bool,
    order: Order,
    /// Whether no other order is possible, or its prompts leave no doubt of this one.
    is_settled: bool,
}

/// Runs the checks that have these `ids`, and gives them in that order.
pub fn examine(program: &dyn Program, key: &Key, ids: &[String]) -> Vec<Check> {
    let manner = Manner::of(program, key);
    let sitting = Sitting::hold(program, key, &key.cases, &manner);
    let mut checks: Vec<Check> = ids
        .iter()
        .map(|id| Check { id: id.clone(), finding: sitting.outcome(key, id).err() })
        .collect();
    let has_fault =
        checks.iter().any(|check| check.finding.as_ref().is_some_and(Finding::is_fault));
    if has_fault
        && manner.others().any(|other| {
            is_right_on(program, key, 1, &other) && is_right_on(program, key, usize::MAX, &other)
        })
    {
        for finding in checks.iter_mut().filter_map(|check| check.finding.as_mut()) {
            finding.problem = Doubt::OtherOrder.into();
        }
    }
    checks
}

/// Whether a program is right on the first few cases, which is quick to find out.
pub fn could_be(program: &dyn Program, key: &Key) -> bool {
    let manner = Manner::of(program, key);
    is_right_on(program, key, 1, &manner) && is_right_on(program, key, FEW_CASES, &manner)
}

fn is_right_on(program: &dyn Program, key: &Key, count: usize, manner: &Manner) -> bool {
    let sitting = Sitting::hold(program, key, &key.cases[..count.min(key.cases.len())], manner);
    let fits = |transcript: &Transcript| {
        !matches!(transcript.ending, Ending::Breaks(_) | Ending::AsksMore)
    };
    sitting.transcripts.iter().all(fits)
        && !sitting.judged.iter().flatten().any(|judged| matches!(judged, Judged::Wrong(..)))
}

impl Manner {
    fn of(program: &dyn Program, key: &Key) -> Manner {
        let (reads, lines) = (&key.spec.reads, &key.cases[0].lines);
        let mut transcript = play(program, lines, false, 0);
        // A name that it asks for is one of the inputs if the case comes out even that way.
        let opening = crate::reading::text::plain(
            transcript.dialogue.first().and_then(crate::Line::printed).unwrap_or_default(),
        );
        let is_introduced =
            transcript.ending != Ending::Ends && prompt::is_introduction(&opening) && {
                let second = play(program, lines, true, 0);
                let is_better = second.ending != Ending::EndsEarly;
                transcript = if is_better { second } else { transcript };
                is_better
            };
        let (order, is_settled) = if order::is_free(reads) {
            order::by_name(reads, &transcript.prompts)
        } else {
            (Vec::new(), true)
        };
        Manner { is_introduced, order, is_settled }
    }

    fn others(&self) -> impl Iterator<Item = Manner> {
        let orders = if self.is_settled { Vec::new() } else { order::others(&self.order) };
        orders.into_iter().map(|order| Manner { order, ..*self })
    }
}

impl<'a> Sitting<'a> {
    fn hold(program: &dyn Program, key: &Key, cases: &'a [Case], manner: &Manner) -> Sitting<'a> {
        let (mut transcripts, mut hangs) = (Vec::new(), 0);
        for case in cases {
            let transcript =
                play(program, &order::applied(&manner.order, &case.lines), manner.is_introduced, 0);
            let is_slow = |finding: &Finding| {
                matches!(
                    finding.problem,
                    Problem::Fault(Fault::Hangs(_) | Fault::Forks) | Problem::Doubt(_)
                )
            };
            hangs += usize::from(
                matches!(&transcript.ending, Ending::Breaks(finding) if is_slow(finding)),
            );
            transcripts.push(transcript);
            if hangs == MAX_HANGS {
                break;
            }
        }
        let cases = &cases[..transcripts.len()];
        Sitting { cases, judged: results::judge(&key.spec, cases, &transcripts), transcripts }
    }

    fn outcome(&self, key: &Key, id: &str) -> Outcome {
        self.takes_the_inputs()?;
        let everything = 0..key.spec.shows.len();
        if id == Id::Runs.name() {
            return self.simplest(|_| true, |at| self.breakdown(at).map_or(Ok(()), Err));
        } else if let Some(show) = key.spec.shows.iter().position(|show| show.id == id) {
            // A file may have no other cases than those of its checks.
            let has_ordinary = self.cases.iter().any(|case| case.check.is_none());
            return self.simplest(
                |case| case.check.is_none() || !has_ordinary,
                |at| self.result(show, at),
            );
        }
        let is_its_own = |case: &Case| case.check.as_deref() == Some(id);
        self.simplest(is_its_own, |at| {
            worst(everything.clone().map(|show| self.result(show, at)))
        })?;
        // Showing nothing where nothing is due proves nothing of a program that is never right.
        match (0..self.cases.len()).any(|at| self.is_seen_right(at)) {
            true => Ok(()),
            false => self.simplest(
                |_| true,
                |at| worst(everything.clone().map(|show| self.result(show, at))),
            ),
        }
    }

    /// The fault of the simplest of some cases, or else its doubt.
    fn simplest(&self, counts: impl Fn(&Case) -> bool, test: impl Fn(usize) -> Outcome) -> Outcome {
        let mut places: Vec<usize> =
            (0..self.cases.len()).filter(|&at| counts(&self.cases[at])).collect();
        if places.is_empty() {
            return Err(Finding::new(Doubt::Unreached, &[]));
        }
        places.sort_by_key(|&at| {
            (
                self.cases[at].is_hidden,
                self.cases[at].lines.len(),
                self.cases[at].lines.concat().len(),
            )
        });
        worst(places.into_iter().map(test))
    }

    fn is_seen_right(&self, at: usize) -> bool {
        let is_due = |show: usize| self.cases[at].results[show].is_some();
        self.judged
            .iter()
            .enumerate()
            .any(|(show, judged)| is_due(show) && judged[at] == Judged::Right)
    }

    fn breakdown(&self, at: usize) -> Option<Finding> {
        if let Ending::Breaks(finding) = &self.transcripts[at].ending {
            Some(finding.clone())
        } else {
            None
        }
    }

    /// Whether the program took this case's inputs, no more and no fewer.
    fn fits(&self, at: usize) -> bool {
        match &self.transcripts[at].ending {
            Ending::Ends => true,
            Ending::EndsEarly | Ending::AsksMore => false,
            // One that goes round again waits after every case, the right ones too.
            Ending::Lingers => (0..self.cases.len())
                .any(|at| self.transcripts[at].ending == Ending::Lingers && self.is_seen_right(at)),
            // A program that expects a number chokes on a word, and C's `scanf` for ever after.
            Ending::Breaks(finding) => match &finding.problem {
                Problem::Fault(Fault::Crashed(crash)) => !crash.is_about_input,
                _ => self.cases[at].lines.iter().all(|line| line.parse::<i64>().is_ok()),
            },
        }
    }

    /// A program that wants other inputs may fit a case or two by chance, but is not right in them.
    fn takes_the_inputs(&self) -> Outcome {
        let due = || {
            (0..self.cases.len()).filter(|&at| self.cases[at].results.iter().any(Option::is_some))
        };
        let fitting = || due().filter(|&at| self.fits(at));
        let first = &self.transcripts[0];
        if 2 * fitting().count() >= due().count() || fitting().any(|at| self.is_seen_right(at)) {
            Ok(())
        } else if first.prompts.is_empty()
            && first.ending == Ending::EndsEarly
            && !self.shows_anything()
        {
            Err(first.finding(Fault::NeverAsks))
        } else {
            Err(self
                .breakdown(0)
                .filter(|finding| !finding.is_fault())
                .unwrap_or_else(|| first.finding(Doubt::OtherInputs)))
        }
    }

    /// A program that asks nothing may still solve the exercise, for values of its own.
    fn shows_anything(&self) -> bool {
        let text = self.transcripts[0].text(true);
        text.contains(|c: char| c.is_ascii_digit()) || text.trim().lines().count() > 1
    }

    fn result(&self, show: usize, at: usize) -> Outcome {
        let (transcript, case) = (&self.transcripts[at], &self.cases[at]);
        let (judged, is_due) = (&self.judged[show][at], case.results[show].is_some());
        // Where the model leaves a result out, asking again or ending at once is a refusal.
        let is_refusal = case.results.contains(&None);
        match (&transcript.ending, judged) {
            (Ending::Breaks(_), Judged::Right) if is_due => Ok(()),
            (Ending::Breaks(finding), _) => Err(finding.clone()),
            (Ending::Lingers | Ending::AsksMore, _)
                if is_refusal
                    && !matches!(
                        judged,
                        Judged::Wrong(Fault::WrongResult { shown: Some(_), .. }, _)
                    ) =>
            {
                Ok(())
            }
            (Ending::EndsEarly, _) if is_refusal => Ok(()),
            (Ending::EndsEarly, _) => Err(transcript.finding(Fault::EndsEarly)),
            _ if !self.fits(at) => Err(transcript.finding(Fault::AsksOn)),
            (_, Judged::Right | Judged::RightlyAbsent) => Ok(()),
            (_, Judged::Unsure(doubt)) => Err(transcript.finding(doubt.clone())),
            (_, Judged::Wrong(fault, other)) => {
                let finding = transcript.finding(fault.clone());
                Err(other.map_or(finding.clone(), |other| {
                    finding.beside(&self.transcripts[other].dialogue)
                }))
            }
        }
    }
}
