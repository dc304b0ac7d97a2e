//! What `grade` leaves for `review` and for its own next run. It is not a stored format.

use std::fs;
use std::path::{Path, PathBuf};

use aula_course::Assignment;
use aula_lms::Work;
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::ledger::read_json;
use super::moodle::Moodle;
use super::roll;
use crate::failure::Failure;
use crate::gradebook::{Entrant, Findings};
use crate::hash::{hash, hash_of_files};

pub(super) const NAME: &str = ".aula/findings.json";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LastRun {
    pub(crate) job: Job,
    /// The files of the models and the generators.
    pub(crate) models: Vec<PathBuf>,
    /// A hash of the exercises and of those files, on which the findings rest.
    pub(super) basis: String,
    pub(crate) findings: Findings,
}

impl LastRun {
    pub(crate) fn read(out: &Path) -> Option<LastRun> {
        read_json(&out.join(NAME))
    }

    /// What a student handed in, read again from the submissions.
    pub(crate) fn work_of(&self, student: &Entrant, out: &Path) -> Result<Option<Work>, Failure> {
        let moodle = Moodle::open(self.job.inputs.worksheet.as_deref(), out)?;
        let class =
            roll::read_class(&self.job, out, &self.models, moodle.worksheet(), &mut Vec::new())?;
        let submission = class
            .submissions
            .iter()
            .find(|submission| roll::page(&submission.slug) == student.page);
        Ok(submission
            .map(|submission| submission.work())
            .filter(|work| roll::hash_of(work) == student.work))
    }
}

/// The `exercises` are as they were read, before their `models` have run.
pub(super) fn basis(exercises: &Assignment, models: &[PathBuf]) -> String {
    let files = models
        .iter()
        .map(|path| format!("{} {}", path.display(), hash(&fs::read(path).unwrap_or_default())));
    hash_of_files(files.chain([format!("{exercises:?}")]))
}
