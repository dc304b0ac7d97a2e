//! Which decisions count today. Comments and adjustments always do. The others count while the
//! student's files are those that they were given for.

use aula_course::Verdict;

use super::book::Record;
use super::decision::{Decision, Ruling};
use super::findings::Entrant;
use crate::report::Outcome;

/// The decisions on one exercise of a student's, or on their whole mark.
#[derive(Default)]
pub(crate) struct Standing<'a> {
    /// Those that count, the oldest first.
    pub(crate) valid: Vec<&'a Decision>,
    /// Those that were given for other files, and must be asked again.
    pub(crate) lapsed: Vec<&'a Decision>,
}

impl<'a> Standing<'a> {
    /// With a `member`, it has only what was given to them alone.
    pub(crate) fn of(
        student: &Entrant,
        record: &Record<'a>,
        exercise: Option<usize>,
        member: Option<u64>,
    ) -> Standing<'a> {
        let mut standing = Standing::default();
        for &(_, decision) in
            record.iter().filter(|(at, decision)| *at == exercise && decision.member == member)
        {
            // The same files may be paired otherwise today, and a new upload may leave this
            // exercise's as they were. Choosing a file is choosing among all of them.
            let has_its_files = decision.work == student.work
                || !matches!(decision.ruling, Ruling::File(_))
                    && decision.files == student.files(exercise);
            standing.valid.retain(|earlier| !decision.ruling.replaces(&earlier.ruling));
            standing.lapsed.retain(|earlier| !decision.ruling.replaces(&earlier.ruling));
            match (has_its_files, decision.ruling.is_about_the_files()) {
                (true, true) => standing.lapsed.clear(),
                (false, true) if decision.ruling == Ruling::NoPoints => {
                    standing.lapsed.retain(|earlier| earlier.work == decision.work);
                }
                (false, true) => standing.lapsed.push(decision),
                _ => {}
            }
            if has_its_files
                || matches!(decision.ruling, Ruling::Adjustment(..) | Ruling::Comment(_))
            {
                standing.valid.push(decision);
            }
        }
        standing
    }

    fn last<T>(&self, read: impl Fn(&'a Ruling) -> Option<T>) -> Option<T> {
        self.valid.iter().rev().find_map(|decision| read(&decision.ruling))
    }

    /// The share of the points that was given.
    pub(crate) fn points(&self) -> Option<f64> {
        self.last(
            |ruling| if let Ruling::Points(points, of) = ruling { Some(points / of) } else { None },
        )
    }

    /// The share of the points to add.
    pub(crate) fn adjustment(&self) -> f64 {
        let share = |ruling: &Ruling| match ruling {
            Ruling::Adjustment(points, of) => Some(points / of),
            _ => None,
        };
        self.last(share).unwrap_or(0.0)
    }

    pub(crate) fn comment(&self) -> &'a str {
        self.last(|ruling| if let Ruling::Comment(text) = ruling { Some(&**text) } else { None })
            .unwrap_or_default()
    }

    pub(crate) fn file(&self) -> Option<&'a str> {
        self.last(|ruling| if let Ruling::File(title) = ruling { Some(&**title) } else { None })
    }

    /// Whether what has this cause was found right.
    pub(crate) fn holds(&self, cause: &String) -> Option<bool> {
        self.last(|ruling| match ruling {
            Ruling::Right(causes) if causes.contains(cause) => Some(true),
            Ruling::Wrong(causes) if causes.contains(cause) => Some(false),
            _ => None,
        })
    }

    pub(crate) fn has_seen(&self, cause: &String) -> bool {
        let is_it = |decision: &&Decision| matches!(&decision.ruling, Ruling::Seen(all) if all.contains(cause));
        self.valid.iter().any(is_it)
    }

    /// What was `found`, with the instructor's verdicts in place of aula's.
    pub(super) fn overrule(&self, found: &Outcome) -> Outcome {
        let mut outcome = found.clone();
        for check in found.required() {
            if let Some(holds) = check.cause.as_ref().and_then(|cause| self.holds(cause)) {
                outcome.overrule(&[&check.id], holds);
            }
        }
        outcome
    }

    /// The last verdict that was given, if the program no longer does what it was about.
    pub(crate) fn outdated_verdict(&self, found: &Outcome) -> Option<&'a Ruling> {
        let (ruling, causes) = self.last(|ruling| match ruling {
            Ruling::Right(causes) | Ruling::Wrong(causes) => Some((ruling, causes)),
            _ => None,
        })?;
        let now = [found.causes(Verdict::Fail), found.causes(Verdict::Unsure)].concat();
        (self.points().is_none() && causes.iter().all(|cause| !now.contains(cause)))
            .then_some(ruling)
    }
}
