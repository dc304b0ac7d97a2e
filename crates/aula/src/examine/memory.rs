//! Keeps what came of each program on each exercise, so that only what changed is run again.
//!
//! An entry is named by a hash of all that could change it, and is written as soon as it is known.
//! Deleting one only costs time.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

use aula_course::{Assignment, Exercise, Kind};
use aula_judge::Shape;
use aula_runner::Project;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::trial::{Fit, Trial};

pub(crate) struct Memory {
    folder: PathBuf,
    /// For each exercise, a hash of all but the spellings of its answers, and those spellings.
    exercises: Vec<(String, BTreeSet<String>)>,
    used: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    spellings: BTreeSet<String>,
    /// There is none where a few cases ruled the program out.
    trial: Option<Trial>,
}

impl Memory {
    pub(crate) fn new(folder: &Path, assignment: &Assignment, timeout: Duration) -> Memory {
        let build = env::current_exe()
            .and_then(fs::metadata)
            .map(|about| (about.len(), about.modified().ok()))
            .ok();
        let is_a_tool =
            |name: &str| name == "PATH" || name == "JAVA_HOME" || name.starts_with("AULA_");
        let tools: Vec<_> =
            env::vars_os().filter(|(name, _)| is_a_tool(&name.to_string_lossy())).collect();
        let setting = format!("{build:?} {tools:?} {timeout:?} {}", aula_console::pick("es", "en"));
        let exercises =
            assignment.exercises().map(|exercise| described(exercise, &setting)).collect();
        Memory { folder: folder.into(), exercises, used: Mutex::default() }
    }

    /// A program that passed still does with more spellings of an answer.
    pub(super) fn find(&self, project: &Project, exercise: usize) -> Option<Option<Trial>> {
        let entry: Entry =
            serde_json::from_slice(&fs::read(self.path(project, exercise)).ok()?).ok()?;
        let (spellings, passed) = (
            &self.exercises[exercise].1,
            entry.trial.as_ref().is_some_and(|trial| trial.fit == Fit::Right),
        );
        (entry.spellings == *spellings || passed && entry.spellings.is_subset(spellings))
            .then_some(entry.trial)
    }

    /// What installing something would change is not kept, and nor is what an interruption cut short.
    pub(super) fn keep(&self, project: &Project, exercise: usize, trial: Option<&Trial>) {
        if !aula_runner::is_interrupted() && trial.is_none_or(|trial| !trial.outcome.may_change) {
            let entry =
                Entry { spellings: self.exercises[exercise].1.clone(), trial: trial.cloned() };
            let contents = serde_json::to_vec(&entry).unwrap_or_default();
            fs::create_dir_all(&self.folder)
                .and_then(|()| fs::write(self.path(project, exercise), contents))
                .ok();
        }
    }

    /// Removes the entries that this run had no use for.
    pub(crate) fn prune(&self) {
        let Ok(used) = self.used.lock() else { return };
        let entries =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|path| !used.contains(path)).for_each(|path| _ = fs::remove_file(path));
    }

    fn path(&self, project: &Project, exercise: usize) -> PathBuf {
        let path = self
            .folder
            .join(hash(format!("{} {project:?}", self.exercises[exercise].0).as_bytes()));
        self.used.lock().iter_mut().for_each(|used| _ = used.insert(path.clone()));
        path
    }
}

fn described(exercise: &Exercise, setting: &str) -> (String, BTreeSet<String>) {
    let mut spellings = BTreeSet::new();
    let rules = match &exercise.kind {
        Kind::BuiltIn { rules, .. } => format!("{rules:?}"),
        Kind::Own(own) => {
            let mut keys = own.keys.clone();
            for show in keys.iter_mut().flat_map(|key| &mut key.spec.shows) {
                let Shape::Words(answers) = &mut show.shape else { continue };
                for answer in answers {
                    let more = answer.split_off(1);
                    spellings
                        .extend(more.iter().map(|one| format!("{} {answer:?} {one}", show.id)));
                }
            }
            format!("{keys:?}")
        }
    };
    (hash(format!("{setting} {:?} {rules}", exercise.checks).as_bytes()), spellings)
}

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
