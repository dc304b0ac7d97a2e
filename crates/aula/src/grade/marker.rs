//! Examines each student, applies the instructor's word to their marks, and writes their page.

use std::time::Instant;

use aula_console::Console;
use aula_core::text::fold;
use aula_course::corrections::Correction;
use aula_lms::Work;

use super::evidence::Evidence;
use super::ledger::Ledger;
use super::moodle::Moodle;
use super::roll::{Results, Row, Student};
use super::{student_page, words};
use crate::decisions::{self, Decision, Entrant, Ruling, Task, short_hash};
use crate::examine::{self, Examiner};
use crate::failure::Failure;
use crate::parallel;
use crate::report::Outcome;
use crate::score::Score;

pub(super) struct Marker<'a, 'b> {
    pub(super) examiner: Examiner<'b>,
    pub(super) students: &'a [Student<'a>],
    pub(super) tasks: &'b [Task],
    pub(super) corrections: &'b [Correction],
    pub(super) decisions: &'b [Decision],
}

impl<'a> Marker<'a, '_> {
    /// Each page is written as soon as it is known, so that memory does not grow with the class.
    pub(super) fn mark_all(
        &self,
        console: &mut Console,
        jobs: Option<usize>,
        results: &mut Results<'a>,
        ledger: &mut Ledger,
        moodle: &mut Moodle,
    ) -> Result<Vec<Entrant>, Failure> {
        let (start, mut entrants) = (Instant::now(), Vec::new());
        console.progress(&words::progress(0.0, start.elapsed()), 0.0);
        parallel::for_each(
            self.students,
            jobs,
            |student| self.examine(student),
            |at, (work, outcomes)| {
                let (student, mut entrant) =
                    (&self.students[at], self.entrant(at, &work, outcomes));
                Evidence::write(&entrant, &work, ledger)?;
                let decisions = self.decisions_of(student);
                let is_mentioned = decisions
                    .iter()
                    .any(|own| own.ruling != Ruling::Leave || !own.comment.is_empty());
                if student.submission.is_some()
                    || is_mentioned
                    || !self.corrections_of(at).is_empty()
                {
                    let mut row = self.row(at, &entrant, None);
                    let members = entrant
                        .members
                        .iter()
                        .filter(|(id, _)| decisions.iter().any(|own| own.member == Some(*id)));
                    row.members =
                        members.map(|(id, _)| (*id, self.row(at, &entrant, Some(*id)))).collect();
                    ledger.write(
                        &student.page,
                        student_page::page(results, &row, &work).as_bytes(),
                    )?;
                    moodle.add_reports(&row, |row| student_page::page(results, row, &work));
                    row.outcomes.iter_mut().chain(&mut row.found).for_each(Outcome::drop_proofs);
                    results.rows.push(row);
                } else {
                    results.absent.push(student);
                }
                entrant.outcomes.iter_mut().for_each(Outcome::drop_proofs);
                entrants.push(entrant);
                let done = entrants.len() as f64 / self.students.len() as f64;
                console.progress(&words::progress(done, start.elapsed()), done);
                Ok::<(), Failure>(())
            },
        )?;
        results
            .absent
            .sort_by_cached_key(|student| (fold(&student.who.name), student.page.clone()));
        entrants.sort_by_cached_key(|own| (fold(&own.name), own.page.clone()));
        Ok(entrants)
    }

    fn examine(&self, student: &Student) -> (Work, Vec<Outcome>) {
        let Some(submission) = student.submission else {
            return (
                Work::default(),
                self.examiner.assignment.exercises().map(examine::absent).collect(),
            );
        };
        let work = submission.work();
        let picks =
            decisions::picks(&self.decisions_of(student), self.tasks, &student.who.fingerprint);
        let outcomes = self.examiner.work(&work, &picks);
        (work, outcomes)
    }

    fn decisions_of(&self, student: &Student) -> Vec<&Decision> {
        self.decisions.iter().filter(|own| own.is_for(&student.who.name, &student.who.id)).collect()
    }

    fn corrections_of(&self, at: usize) -> Vec<&Correction> {
        self.corrections.iter().filter(|own| own.student == at).collect()
    }

    fn entrant(&self, at: usize, work: &Work, outcomes: Vec<Outcome>) -> Entrant {
        let (student, corrections) = (&self.students[at], self.corrections_of(at));
        let typed: Vec<_> =
            corrections.iter().map(|own| (own.exercise, own.mark, own.adjustment)).collect();
        let members = student.participants.iter().filter(|_| student.is_team);
        Entrant {
            name: student.who.name.clone(),
            id: student.who.id.clone(),
            label: student.label.clone(),
            page: student.page.clone(),
            members: members.map(|member| (member.id, member.name.clone())).collect(),
            fingerprint: student.who.fingerprint.clone(),
            has_documents: !work.unread.is_empty()
                || work.files.iter().any(|file| !file.bytes.trim_ascii().is_empty()),
            seen: outcomes
                .iter()
                .map(|outcome| decisions::seen(outcome, &student.who.fingerprint))
                .collect(),
            outcomes,
            typed: corrections
                .iter()
                .filter(|own| own.mark.is_some())
                .map(|own| own.exercise)
                .collect(),
            inputs: [format!("{typed:?}"), format!("{:?}", self.decisions_of(student))]
                .map(|text| short_hash(&text)),
        }
    }

    fn row(&self, at: usize, entrant: &Entrant, member: Option<u64>) -> Row<'a> {
        let (student, corrections) = (&self.students[at], self.corrections_of(at));
        let mut settled =
            decisions::settle(entrant, self.tasks, &self.decisions_of(student), member);
        let score = Score::new(self.examiner.assignment, &entrant.outcomes, &settled, &corrections);
        score.close_doubts(&mut settled.outcomes);
        let is_stale = |given: &decisions::Given| given.mark.is_some_and(|mark| !mark.is_decided());
        Row {
            student,
            is_outdated: corrections.iter().any(|own| own.is_outdated)
                || settled.exercises.iter().chain([&settled.total]).any(is_stale),
            found: entrant.outcomes.clone(),
            outcomes: settled.outcomes,
            score,
            members: Vec::new(),
        }
    }
}
