//! Keeps what came of each submission, so that a run for corrections alone takes seconds.
//!
//! An entry is named by a hash of all that could change it. Deleting one only costs time.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use aula_course::{Assignment, Kind};
use aula_lms::Work;
use sha2::{Digest, Sha256};

use crate::report::Outcome;

pub(super) const FOLDER: &str = ".aula/cache";

pub(super) struct Cache {
    out: PathBuf,
    /// The hash of all but the submission.
    setting: String,
}

impl Cache {
    pub(super) fn new(out: &Path, assignment: &Assignment, timeout: Duration) -> Cache {
        let build = env::current_exe()
            .and_then(fs::metadata)
            .map(|about| (about.len(), about.modified().ok()))
            .ok();
        let tools: Vec<_> = env::vars_os()
            .filter(|(name, _)| {
                name == "PATH" || name == "JAVA_HOME" || name.to_string_lossy().starts_with("AULA_")
            })
            .collect();
        let mut setting = format!(
            "{build:?} {tools:?} {timeout:?} {} {}",
            assignment.is_sheet,
            aula_console::pick("es", "en")
        );
        for exercise in assignment.exercises() {
            setting += &format!("{:?} {:?}", exercise.checks, exercise.file_words);
            setting += &match &exercise.kind {
                Kind::BuiltIn { rules, .. } => format!("{rules:?}"),
                Kind::Own(own) => format!("{:?}", own.keys),
            };
        }
        Cache { out: out.into(), setting: hash(setting.as_bytes()) }
    }

    pub(super) fn find(&self, work: &Work) -> Option<Vec<Outcome>> {
        serde_json::from_slice(&fs::read(self.out.join(self.name(work))).ok()?).ok()
    }

    /// The name and the contents of an entry, unless installing something would change it.
    pub(super) fn entry(&self, work: &Work, outcomes: &[Outcome]) -> Option<(String, Vec<u8>)> {
        let contents = serde_json::to_vec(outcomes)
            .ok()
            .filter(|_| outcomes.iter().all(|outcome| !outcome.may_change))?;
        Some((self.name(work), contents))
    }

    fn name(&self, work: &Work) -> String {
        format!(
            "{FOLDER}/{}",
            hash(format!("{} {} {:?}", self.setting, hash_of_files(work), work.unread).as_bytes())
        )
    }
}

/// A short sign of what was handed in. It starts with a letter, so no spreadsheet makes it a number.
/// Corrections sheets store it, so it must stay the same in every release.
pub(super) fn fingerprint(work: &Work) -> String {
    let unread: Vec<&str> = work.unread.iter().map(|file| &*file.name).collect();
    format!("h{}", &hash(format!("{} {}", hash_of_files(work), unread.join("\n")).as_bytes())[..8])
}

fn hash_of_files(work: &Work) -> String {
    let files: String =
        work.files.iter().map(|file| format!("{} {}\n", hash(&file.bytes), file.name)).collect();
    hash(files.as_bytes())
}

pub(super) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
