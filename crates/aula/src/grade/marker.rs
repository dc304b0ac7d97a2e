//! Examines each student, applies the instructor's word to their marks, and writes their page.

use std::path::Path;

use aula_lms::Work;

use super::evidence::Evidence;
use super::ledger::Ledger;
use super::migration::Migration;
use super::moodle::Moodle;
use super::roll::{Results, Row, Student};
use super::student_page;
use crate::examine::{self, Examiner};
use crate::failure::Failure;
use crate::gradebook::{Book, Decision, Entrant, Findings, Record, Ruling, Score, lapsed};
use crate::hash::short_hash;
use crate::parallel;
use crate::report::Outcome;

/// The `students`, the `findings` and the `book` have the class in the same order.
pub(super) struct Marker<'a, 'b> {
    pub(super) examiner: Examiner<'b>,
    pub(super) students: &'a [Student<'a>],
    /// They have no outcomes yet.
    pub(super) findings: &'b Findings,
    pub(super) book: &'b Book<'b>,
    pub(super) migration: Option<&'b Migration<'b>>,
    /// For each student, whether the evidence in the `out` folder still holds.
    pub(super) is_known: &'b [bool],
    pub(super) out: &'b Path,
    pub(super) jobs: Option<usize>,
}

impl<'a> Marker<'a, '_> {
    /// Gives the students with their outcomes, and the decisions that were migrated. Each page is
    /// written as soon as it is known, so that memory does not grow with the class.
    pub(super) fn mark_all(
        &self,
        results: &mut Results<'a>,
        ledger: &mut Ledger,
        moodle: &mut Moodle,
        progress: &mut dyn FnMut(f64),
    ) -> Result<(Vec<Entrant>, Vec<Decision>), Failure> {
        let (mut entrants, mut all_migrated) = (self.findings.students.clone(), Vec::new());
        let places: Vec<usize> = (0..entrants.len()).collect();
        parallel::for_each(
            &places,
            self.jobs,
            |&at| self.examine(at),
            |at, (work, outcomes)| {
                let (student, entrant) = (&self.students[at], &mut entrants[at]);
                entrant.outcomes = outcomes;
                entrant.has_documents = !work.unread.is_empty()
                    || work.files.iter().any(|file| !file.bytes.trim_ascii().is_empty());
                let migrated = self.migration.map(|migration| {
                    let handed_in = (&work, &*student.who.fingerprint);
                    migration.decisions(self.findings, entrant, &self.book.records[at], handed_in)
                });
                let record: Record = match &migrated {
                    Some(migrated) => {
                        migrated.iter().map(|(at, decision)| (*at, decision)).collect()
                    }
                    None => self.book.records[at].clone(),
                };
                entrant.decided = decided(&record);
                let lapsed = self.findings.subjects().flat_map(|at| lapsed(entrant, &record, at));
                let earlier: Vec<&str> = lapsed.map(|decision| &*decision.work).collect();
                Evidence::write(entrant, &work, (&earlier, self.out), ledger)?;
                let is_mentioned =
                    record.iter().any(|(_, decision)| decision.ruling.gives_something());
                if student.submission.is_some() || is_mentioned || !entrant.corrections.is_empty() {
                    let mut row =
                        Row::new(student, entrant, Score::of(self.findings, entrant, &record));
                    let page = student_page::page(results, &row, &work);
                    ledger.write(&student.page, page.as_bytes())?;
                    moodle.add(&row, entrant, &page);
                    row.score
                        .outcomes
                        .iter_mut()
                        .chain(&mut row.found)
                        .for_each(Outcome::drop_proofs);
                    results.rows.push(row);
                } else {
                    results.absent.push(student);
                }
                entrant.outcomes.iter_mut().for_each(Outcome::drop_proofs);
                all_migrated.extend(migrated.into_iter().flatten().map(|(_, decision)| decision));
                progress((results.rows.len() + results.absent.len()) as f64 / places.len() as f64);
                Ok::<(), Failure>(())
            },
        )?;
        Ok((entrants, all_migrated))
    }

    fn examine(&self, at: usize) -> (Work, Vec<Outcome>) {
        let (submission, entrant) = (self.students[at].submission, &self.findings.students[at]);
        let work = submission.map(|submission| submission.work()).unwrap_or_default();
        let known = self.is_known[at].then(|| Evidence::of(entrant, self.out)).flatten();
        let outcomes = match (known, submission) {
            (Some(evidence), _) => evidence.outcomes,
            (None, Some(_)) => self.examiner.work(&work, &entrant.picks),
            (None, None) => self.examiner.assignment.exercises().map(examine::absent).collect(),
        };
        (work, outcomes)
    }
}

/// To look at a fault decides nothing.
fn decided(record: &Record) -> String {
    let given = record.iter().filter(|(_, decision)| !matches!(decision.ruling, Ruling::Seen(_)));
    short_hash(&given.map(|(_, decision)| format!("{} ", decision.number)).collect::<String>())
}
