//! Brings a folder whose decisions have format 1 up to date, while its class is marked.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use aula_lms::Work;
use serde::Deserialize;

use super::evidence;
use super::ledger::read_json;
use crate::failure::Failure;
use crate::gradebook::format1::{Marking, Old, Today};
use crate::gradebook::{Decision, Decisions, Entrant, Findings, Record, file};
use crate::hash::hash;

const MARKING: &str = ".aula/marking.json";
const OLD_COPY: &str = ".aula/decisions-format-1.json";

pub(super) struct Migration<'a> {
    out: &'a Path,
    old: Vec<Old>,
    /// One for each old decision, by which its student and its exercise are found.
    pub(super) outlines: Vec<Decision>,
    marking: Marking,
}

#[derive(Deserialize)]
struct OldEvidence {
    /// Each by its name, with that of its copy, which starts with its hash.
    documents: Vec<(String, String)>,
}

/// What the last `grade` of an earlier release left in a folder.
pub(crate) fn old_marking(out: &Path) -> Option<Marking> {
    read_json(&out.join(MARKING))
}

impl<'a> Migration<'a> {
    pub(super) fn new(out: &'a Path, old: Vec<Old>) -> Migration<'a> {
        let outlines = old.iter().map(Old::outline).collect();
        Migration { out, old, outlines, marking: old_marking(out).unwrap_or_default() }
    }

    /// The old decisions on one exercise, from a `record` of outlines.
    fn old(&self, record: &Record, exercise: Option<usize>) -> Vec<&Old> {
        let is_here = |outline: &Decision| {
            record.iter().any(|&(at, decision)| at == exercise && std::ptr::eq(decision, outline))
        };
        self.old
            .iter()
            .zip(&self.outlines)
            .filter(|(_, outline)| is_here(outline))
            .map(|(old, _)| old)
            .collect()
    }

    pub(super) fn pick(&self, record: &Record, exercise: usize, fingerprint: &str) -> Option<&str> {
        self.old(record, Some(exercise)).into_iter().rev().find_map(|old| old.pick(fingerprint))
    }

    /// A student's decisions in today's format, each with its exercise's place.
    pub(super) fn decisions(
        &self,
        findings: &Findings,
        student: &Entrant,
        record: &Record,
        (work, fingerprint): (&Work, &str),
    ) -> Vec<(Option<usize>, Decision)> {
        let fingerprint = if self.has_its_documents(student, work) { fingerprint } else { "" };
        let (today, mut decisions) = (Today { student, fingerprint }, Vec::new());
        for exercise in findings.subjects() {
            for (old, ruling, is_matched) in
                self.marking.migrate(&self.old(record, exercise), &today, exercise)
            {
                let Decision { number, member, .. } = old.outline();
                let mut new = Decision::new(student, &findings.tasks, exercise, member, ruling);
                if !is_matched {
                    (new.work, new.files) = Default::default();
                }
                decisions.push((exercise, Decision { number, ..new }));
            }
        }
        decisions
    }

    /// Copies were kept only for a student who had a question.
    fn has_its_documents(&self, student: &Entrant, work: &Work) -> bool {
        let today: BTreeSet<String> = work.documents.iter().map(|file| hash(&file.bytes)).collect();
        let are_todays = |OldEvidence { documents }| {
            let stem = |(_, copy): &(String, String)| copy.split('.').next().map(String::from);
            documents.is_empty()
                || documents.iter().filter_map(stem).collect::<BTreeSet<_>>() == today
        };
        today.is_empty()
            || read_json(&self.out.join(evidence::name(student))).is_some_and(are_todays)
    }

    /// Replaces the file, and keeps a copy of the old one.
    pub(super) fn finish(&self, mut all: Vec<Decision>) -> Result<Decisions, Failure> {
        all.sort_by_key(|decision| decision.number);
        let last = self.outlines.iter().map(|decision| decision.number).max().unwrap_or(0);
        let (decisions, path) = (Decisions { last, all }, self.out.join(file::NAME));
        fs::copy(&path, self.out.join(OLD_COPY))
            .and_then(|_| file::write(self.out, &decisions))
            .map_err(|error| Failure::writing(&path, &error))?;
        Ok(decisions)
    }
}
