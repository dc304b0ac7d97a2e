//! Migrates decisions of format 1. Each has a hash of a program and its verdicts, and the folder's
//! `marking.json` has those verdicts. One that cannot be matched is given no files, and so is asked again.

use aula_console::is_same_person;
use aula_course::Verdict;
use serde::Deserialize;

use super::decision::{Decision, ExerciseName, Ruling};
use super::findings::Entrant;
use super::questions::REQUIREMENT;
use crate::hash::short_hash;
use crate::report::{Outcome, Unrun};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Old {
    step: u32,
    student: String,
    id: String,
    member: Option<u64>,
    /// Its number and title.
    exercise: Option<(usize, String)>,
    cause: String,
    seen: String,
    ruling: OldRuling,
    #[serde(default)]
    comment: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldRuling {
    Right,
    Wrong,
    Points(f64, f64),
    Adjustment(f64, f64),
    File(String),
    Leave,
}

/// What is needed of `marking.json`.
#[derive(Default, Deserialize)]
pub(crate) struct Marking {
    /// Where `grade` was run, and the words of its command.
    pub(crate) folder: std::path::PathBuf,
    pub(crate) words: Vec<String>,
    tasks: Vec<OldTask>,
    students: Vec<OldStudent>,
}

#[derive(Deserialize)]
struct OldTask {
    name: String,
}

#[derive(Deserialize)]
struct OldStudent {
    name: String,
    id: String,
    fingerprint: String,
    seen: Vec<String>,
    outcomes: Vec<OldOutcome>,
}

#[derive(Deserialize)]
struct OldOutcome {
    checks: Vec<OldCheck>,
}

#[derive(Deserialize)]
struct OldCheck {
    id: String,
    is_required: bool,
    verdict: Verdict,
    cause: Option<String>,
}

/// A student as they are today.
pub(crate) struct Today<'a> {
    /// With the sources of their programs.
    pub(crate) student: &'a Entrant,
    /// The sign of their work that format 1 used. It is empty if a PDF or a picture has changed,
    /// which that sign does not show.
    pub(crate) fingerprint: &'a str,
}

impl Old {
    pub(super) fn step_if_out_of_range(&self) -> Option<u32> {
        (!self.plain_ruling().is_in_range()).then_some(self.step)
    }

    /// As a decision that has no files yet, by which its student and exercise are found.
    pub(crate) fn outline(&self) -> Decision {
        let name =
            |(number, title): (usize, String)| ExerciseName { file: String::new(), title, number };
        Decision {
            number: self.step,
            student: self.student.clone(),
            id: self.id.clone(),
            team: self.member.is_some(),
            member: self.member,
            exercise: self.exercise.clone().map(name),
            work: String::new(),
            files: String::new(),
            ruling: match self.plain_ruling() {
                Ruling::NoPoints if !self.comment.is_empty() => {
                    Ruling::Comment(self.comment.clone())
                }
                Ruling::NoPoints => Ruling::Seen(Vec::new()),
                ruling => ruling,
            },
        }
    }

    fn plain_ruling(&self) -> Ruling {
        match &self.ruling {
            OldRuling::Right => Ruling::Right(Vec::new()),
            OldRuling::Wrong => Ruling::Wrong(Vec::new()),
            OldRuling::Points(points, of) => Ruling::Points(*points, *of),
            OldRuling::Adjustment(points, of) => Ruling::Adjustment(*points, *of),
            OldRuling::File(title) => Ruling::File(title.clone()),
            OldRuling::Leave => Ruling::NoPoints,
        }
    }

    /// The program that it chose, if that was among the files that have this `fingerprint`.
    pub(crate) fn pick(&self, fingerprint: &str) -> Option<&str> {
        match &self.ruling {
            OldRuling::File(title) if self.seen == fingerprint => Some(title),
            _ => None,
        }
    }
}

impl Marking {
    /// The rulings that the `old` decisions on one exercise of a student's come to. Each is given
    /// with its decision, and with whether it was taken on today's files.
    pub(crate) fn migrate<'a>(
        &self,
        old: &[&'a Old],
        today: &Today,
        exercise: Option<usize>,
    ) -> Vec<(&'a Old, Ruling, bool)> {
        let found = exercise.map(|at| &today.student.outcomes[at]);
        let is_replaced = |earlier: &Old| {
            old.iter().any(|later| {
                later.step > earlier.step
                    && (&later.cause, later.member) == (&earlier.cause, earlier.member)
            })
        };
        let last: Vec<&Old> = old.iter().copied().filter(|earlier| !is_replaced(earlier)).collect();
        let (mut new, mut comments) = (Vec::new(), Vec::new());
        for &old in &last {
            let is_matched = self.was_taken_on(old, today, found);
            let has_points = last.iter().any(|other| {
                matches!(other.ruling, OldRuling::Points(..))
                    && (&other.seen, other.member) == (&old.seen, old.member)
            });
            let ruling = match (old.plain_ruling(), &*old.cause) {
                (Ruling::Right(_), _) => Some(Ruling::Right(self.causes_today(old, found))),
                (Ruling::Wrong(_), _) => Some(Ruling::Wrong(self.causes_today(old, found))),
                (Ruling::NoPoints, "Requirement") => Some(Ruling::Seen(vec![REQUIREMENT.into()])),
                (Ruling::NoPoints, "Nothing") => {
                    Some(Ruling::Seen(vec![Unrun::NoProgram.cause().into()]))
                }
                (Ruling::NoPoints, cause) if cause == "Adjustment" || has_points => None,
                (ruling, _) => Some(ruling),
            };
            new.extend(ruling.map(|ruling| (old, ruling, is_matched)));
            // Each answer had its own comment, and now a mark has one.
            if !old.comment.is_empty() && !comments.contains(&(old.member, &old.comment)) {
                comments.push((old.member, &old.comment));
                let theirs = comments.iter().filter(|(member, _)| *member == old.member);
                let text = theirs.map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n");
                new.push((old, Ruling::Comment(text), is_matched));
            }
        }
        new
    }

    fn student(&self, own: &Old) -> Option<&OldStudent> {
        self.students.iter().find(|student| {
            (student.id == own.id || student.id.is_empty() || own.id.is_empty())
                && is_same_person(&student.name, &own.student)
        })
    }

    fn place(&self, own: &Old) -> Option<usize> {
        let (number, title) = own.exercise.as_ref()?;
        let namesakes = (0..self.tasks.len()).filter(|&at| self.tasks[at].name == *title);
        namesakes.min_by_key(|at| (at + 1).abs_diff(*number))
    }

    fn checks(&self, own: &Old) -> Option<Vec<&OldCheck>> {
        let checks = &self.student(own)?.outcomes.get(self.place(own)?)?.checks;
        Some(checks.iter().filter(|check| check.is_required).collect())
    }

    fn was_taken_on(&self, own: &Old, today: &Today, found: Option<&Outcome>) -> bool {
        let has_the_same_work = self.student(own).is_some_and(|student| {
            let mut all = student.seen.clone();
            all.sort();
            let whole = short_hash(&format!("{} {all:?}", student.fingerprint));
            let seen = self.place(own).and_then(|at| student.seen.get(at)).unwrap_or(&whole);
            student.fingerprint == today.fingerprint && own.seen == *seen
        });
        has_the_same_work
            || own.pick(today.fingerprint).is_some()
            || found.is_some_and(|found| own.seen == self.seen(own, found, today.fingerprint))
    }

    /// The hash that today's program would have had. Without `marking.json`, it is right only where
    /// the verdicts are the same and had no cause.
    fn seen(&self, own: &Old, found: &Outcome, fingerprint: &str) -> String {
        let line =
            |id: &str, verdict: Verdict, cause: &str| format!("{id} {} {cause}\n", verdict as u8);
        let checks: String = match self.checks(own) {
            Some(checks) => checks
                .iter()
                .map(|check| {
                    line(&check.id, check.verdict, check.cause.as_deref().unwrap_or_default())
                })
                .collect(),
            None => found.required().map(|check| line(&check.id, check.verdict, "")).collect(),
        };
        let lines = found.sources.iter().flat_map(|source| source.text.split_inclusive('\n'));
        let sources: String = lines.filter(|line| found.piece.is_none() || *line != "\n").collect();
        short_hash(&format!(
            "{}\n{checks}",
            if sources.is_empty() { fingerprint } else { &sources }
        ))
    }

    /// Today's causes of the checks that a verdict was about: all the doubts, or the first fault.
    fn causes_today(&self, own: &Old, found: Option<&Outcome>) -> Vec<String> {
        let was_meant = |check: &OldCheck| match own.cause.strip_prefix("Fail: ") {
            Some(cause) => check.cause.as_deref().unwrap_or_default() == cause,
            None => check.verdict == Verdict::Unsure,
        };
        let meant = |id: &str| {
            self.checks(own)
                .is_none_or(|all| all.iter().any(|check| check.id == id && was_meant(check)))
        };
        let checks = found.into_iter().flat_map(Outcome::required);
        let mut causes: Vec<String> = checks
            .filter(|check| meant(&check.id))
            .filter_map(|check| check.cause.clone())
            .collect();
        causes.dedup();
        causes
    }
}
